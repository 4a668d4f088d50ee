import type { IconName } from './icon.tsx';

export type Outcome =
  'running' | 'waiting' | 'done' | 'denied' | 'refused' | 'failed' | 'skipped' | 'stopped';

/** theme.css gives each its colours. */
export const LOOKS: Record<Outcome, { icon: IconName; word: string }> = {
  running: { icon: 'spinner', word: 'Running' },
  waiting: { icon: 'clock', word: 'Waiting' },
  done: { icon: 'check', word: 'Done' },
  denied: { icon: 'lock', word: 'Denied' },
  refused: { icon: 'close', word: 'Not approved' },
  failed: { icon: 'warning', word: 'Failed' },
  skipped: { icon: 'chevron', word: 'Skipped' },
  // The reply ended first. The call may or may not have taken effect.
  stopped: { icon: 'stop', word: 'No result' },
};

export function outcomeOfError(code: string | undefined): Outcome {
  if (code === 'ACL_DENIED') return 'denied';
  if (code === 'APPROVAL_DENIED') return 'refused';
  return code === 'CANCELLED' ? 'stopped' : 'failed';
}
