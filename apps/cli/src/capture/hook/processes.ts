import { markDrainer, runningDrainer } from '@throughline/agents/spool';
import type { Target } from './targets.ts';

/** Loaded on demand: it takes a sixth of Node's own start-up, and an edit's hook seldom needs it. */
const childProcess = () => process.getBuiltinModule('node:child_process');

/** A program's output, or null where it fails or outlasts `timeoutMs`. */
export function outputOf(program: string, args: string[], cwd: string, timeoutMs: number): string | null {
  if (timeoutMs < 1) return null;
  const { status, stdout } = childProcess().spawnSync(program, args, {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: Math.ceil(timeoutMs),
    killSignal: 'SIGKILL',
    maxBuffer: 4_000_000,
    windowsHide: true,
  });
  return status === 0 ? stdout : null;
}

export function ownCommand(...args: string[]): string[] {
  return [process.argv[1] ?? '', ...args];
}

/** The drainer has its own session and no pipes, so the agent neither waits for it nor ends it. */
export function ensureDrainer({ root, spool }: Target): void {
  if (runningDrainer(spool)) return;
  const { pid } = childProcess().spawn(process.execPath, ownCommand('drain', '--linger'), {
    cwd: root,
    detached: true,
    stdio: 'ignore',
    windowsHide: true,
  });
  if (pid) markDrainer(spool, pid);
}
