import { generateId } from 'ai';
import { redirect } from 'next/navigation';
import { connection } from 'next/server';

/** A chat has its address before its first message, so a reload always finds it. */
export default async function Page(): Promise<never> {
  await connection();
  redirect(`/customer/${generateId()}`);
}
