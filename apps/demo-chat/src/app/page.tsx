import { connection } from 'next/server';
import type { ReactNode } from 'react';
import { Desk } from '../components/desk.tsx';
import { chooseModel } from '../model/choose-model.ts';

export default async function Page(): Promise<ReactNode> {
  // The model depends on the running server's environment, so the label must not be fixed at build time.
  await connection();
  const { label, ruleBased } = chooseModel();
  return <Desk modelLabel={label} ruleBased={ruleBased} />;
}
