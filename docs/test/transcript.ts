import { expect } from 'vitest';
import type { installedApp } from './page-app.ts';

const ID = /[\da-f]{8}-[\da-f-]{27}/g;

const steady = (text: string) =>
  text
    .replace(ID, 'ID')
    .replace(/\d{4}-\S+Z/g, 'DATE')
    .replace(/ +[\d.]+(ms|s|m|h)\b */g, ' TIME');

/** Types the `beddel` commands of `console` blocks as a reader would, with the ids that this reader was shown. */
export function reader({ beddel }: ReturnType<typeof installedApp>) {
  const ids = new Map<string, string>();

  return async function follow(transcript: string) {
    for (const step of transcript.split(/^\$ /m).slice(1)) {
      const [line = '', ...lines] = step.split('\n');
      const shown = lines.join('\n');
      const [command, ...words] = line.replace(ID, (id) => ids.get(id) ?? id).match(/'.*?'|\S+/g)!;
      expect(command).toBe('beddel');
      const { stdout, stderr } = await beddel(...words.map((word) => word.replaceAll("'", '')));
      expect(steady(stderr + stdout), line).toBe(steady(shown));
      const real = (stderr + stdout).match(ID) ?? [];
      for (const [index, id] of (shown.match(ID) ?? []).entries()) ids.set(id, real[index]!);
    }
  };
}
