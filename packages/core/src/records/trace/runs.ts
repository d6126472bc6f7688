import type { TraceRecord } from './schema.ts';

const LOGGED = ' logged';

/** Whether its caller reported the step, as against a transcript or a hook. */
export function isLoggedStep({ run }: Pick<TraceRecord, 'run'>): boolean {
  return run === '' || run.endsWith(LOGGED);
}

/** The run for a step that is logged when this one is its task's latest. It sorts before any that starts later. */
export function loggedRunAfter(run: string): string {
  return isLoggedStep({ run }) ? run : run + LOGGED;
}
