import { constants } from 'node:os';
import type { GateRun } from '@throughline/core/records';
import spawn from 'cross-spawn';

export interface GateLimits {
  timeoutSeconds?: number | undefined;
  /** How long it may go without output. */
  stallSeconds?: number | undefined;
}

export type GateEnding = Omit<GateRun, 'invocation'> & { exit_code: number };

/** The statuses that `timeout` and the shells use. */
const STOPPED = 124;
const NOT_EXECUTABLE = 126;
const NOT_FOUND = 127;
const GRACE_MS = 2_000;
const PASSED_ON = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** A command as one could type it again. */
export function invocationOf(command: readonly string[]): string {
  return command.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(' ');
}

/** Runs a command without a shell, with its output going where ours goes. */
export function runGate(
  [program = '', ...args]: readonly string[],
  { timeoutSeconds, stallSeconds }: GateLimits,
): Promise<GateEnding> {
  const start = performance.now();
  // A limit must stop the command's children too, so it gets a process group. Without one it keeps the terminal.
  const grouped = Boolean(timeoutSeconds || stallSeconds) && process.platform !== 'win32';
  const output = stallSeconds ? 'pipe' : 'inherit';
  const child = spawn(program, args, { stdio: ['inherit', output, output], detached: grouped });
  const timers: NodeJS.Timeout[] = [];
  let stopReason: string | null = null;

  function send(signal: NodeJS.Signals): void {
    try {
      if (grouped && child.pid) process.kill(-child.pid, signal);
      else child.kill(signal);
    } catch {
      // It has ended already.
    }
  }
  function stopAfter(seconds: number, reason: string): NodeJS.Timeout {
    const timer = setTimeout(() => {
      stopReason ??= reason;
      send('SIGTERM');
      timers.push(setTimeout(send, GRACE_MS, 'SIGKILL'));
    }, seconds * 1000);
    timers.push(timer);
    return timer;
  }
  if (timeoutSeconds) stopAfter(timeoutSeconds, 'timeout');
  if (stallSeconds) {
    const silence = stopAfter(stallSeconds, 'stall');
    child.stdout?.on('data', () => silence.refresh()).pipe(process.stdout);
    child.stderr?.on('data', () => silence.refresh()).pipe(process.stderr);
  }
  for (const signal of PASSED_ON) process.on(signal, send);

  return new Promise((resolve) => {
    function end(status: GateRun['status'], exit_code: number, stop_reason: string | null): void {
      for (const timer of timers) clearTimeout(timer);
      for (const signal of PASSED_ON) process.off(signal, send);
      resolve({ status, exit_code, stop_reason, elapsed_seconds: Math.round(performance.now() - start) / 1000 });
    }
    child.on('error', ({ code }: NodeJS.ErrnoException) =>
      end('fault', code === 'ENOENT' ? NOT_FOUND : NOT_EXECUTABLE, 'env_missing'),
    );
    child.on('close', (code, signal) => {
      if (stopReason) {
        send('SIGKILL');
        end('fault', STOPPED, stopReason);
      } else if (signal) end('fault', 128 + constants.signals[signal], null);
      else end(code === 0 ? 'pass' : 'fail', code ?? 1, null);
    });
  });
}
