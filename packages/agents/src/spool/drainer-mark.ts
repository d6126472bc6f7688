import { readFileSync, statSync } from 'node:fs';
import type { Spool } from './layout.ts';
import { writePrivately } from './private-files.ts';

/** A drainer renews its mark as it works. An older one names a process id that may have been given out again. */
const MARK_LIFE_MS = 120_000;

/** The process id of the running drainer. Two at once do no harm, so this needs no lock. */
export function runningDrainer(spool: Spool): number | null {
  try {
    if (Date.now() - statSync(spool.drainer).mtimeMs > MARK_LIFE_MS) return null;
    const pid = Number(readFileSync(spool.drainer, 'utf8'));
    return pid > 0 && process.kill(pid, 0) ? pid : null;
  } catch {
    return null;
  }
}

export function markDrainer(spool: Spool, pid: number): void {
  writePrivately(spool.drainer, String(pid));
}
