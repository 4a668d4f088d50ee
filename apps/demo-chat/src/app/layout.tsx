import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import './theme.css';

export const metadata: Metadata = {
  title: 'Shop desk',
  description: 'A chat on a Beddel agent.',
};

export const viewport: Viewport = { colorScheme: 'light dark', interactiveWidget: 'resizes-content' };

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
