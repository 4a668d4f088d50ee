import { readdir, readFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { loadYaml } from 'beddel';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { ChatLoader } from '../../../components/chat/chat-loader.tsx';
import type { Agents } from '../../../components/trace/trace.tsx';
import { files } from '../../../files.ts';
import { chooseModel } from '../../../model/choose-model.ts';
import { asRole } from '../../../roles.ts';

export default async function Page({ params }: PageProps<'/[role]/[chatId]'>): Promise<ReactNode> {
  const { role, chatId } = await params;
  if (!asRole(role) || !/^[\w-]{1,64}$/.test(chatId)) notFound();
  return <ChatLoader chatId={chatId} agents={await readAgents()} ruleBased={chooseModel().ruleBased} />;
}

/** The trace quotes the agents' files, prompts included. */
async function readAgents(): Promise<Agents> {
  const pathOf = (name: string): string => join(/* turbopackIgnore: true */ files.agentsPath, name);
  const sources: Record<string, string> = {};
  for (const name of await readdir(pathOf('.'))) {
    if (name.endsWith('.yaml')) sources[parse(name).name] = await readFile(pathOf(name), 'utf8');
  }
  return { sources, tokenBudget: (await loadYaml(pathOf('assistant.yaml'))).budget?.tokens };
}
