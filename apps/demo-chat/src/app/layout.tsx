import '@fontsource-variable/inter';
import '@fontsource-variable/jetbrains-mono';
import './theme.css';
import type { Metadata, Viewport } from 'next';
import { connection } from 'next/server';
import type { ReactNode } from 'react';
import { Shell } from '../components/shell/shell.tsx';
import { chooseModel } from '../model/choose-model.ts';

export const metadata: Metadata = {
  title: 'Support desk',
  description: "A coffee shop's support desk, on Beddel agents.",
};

export const viewport: Viewport = { colorScheme: 'light dark', interactiveWidget: 'resizes-content' };

export default async function Layout({ children }: { children: ReactNode }): Promise<ReactNode> {
  // The model depends on the running server's environment, so the label must not be fixed at build time.
  await connection();
  return (
    <html lang="en">
      <body>
        <Shell modelLabel={chooseModel().label}>{children}</Shell>
      </body>
    </html>
  );
}
