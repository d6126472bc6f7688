import { onTestFinished } from 'vitest';
import { createSandbox } from './sandbox.ts';

export { BIN, createSandbox } from './sandbox.ts';

/** A sandbox that lasts for the current test. */
export function sandbox(settings = {}) {
  const box = createSandbox(settings);
  onTestFinished(box.dispose);
  return box;
}

/** A use-case context on a new SQLite store, for the current test. */
export async function context(settings = {}) {
  return (await sandbox(settings).open()).context;
}

/** For `describe.skipIf`: a suite whose server or browser is missing is skipped loudly, and under CI fails. */
export function lacks(found, what) {
  if (found) return false;
  if (process.env.CI) throw new Error(`CI needs ${what}.`);
  process.stderr.write(`\nSKIPPED: this suite needs ${what}.\n\n`);
  return true;
}
