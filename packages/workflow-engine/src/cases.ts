export { isCaseFile } from './cases/case-file.ts';
export type { Difference } from './cases/compare.ts';
export { optionsForRecording, recordCase } from './cases/record.ts';
export { CasePlayer, type CaseReport } from './cases/replay.ts';
