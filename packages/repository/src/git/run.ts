import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { ThroughlineError } from '@throughline/core/errors';

export interface GitOptions {
  input?: string | Uint8Array;
  env?: Record<string, string>;
  timeoutMs?: number;
  /** Git is stopped, and has failed, once it prints more than this. */
  maxMegabytes?: number;
}

export interface GitResult {
  status: number;
  stdout: Buffer;
  stderr: string;
}

/** A user's own choice of these would change output that we parse. */
const PINNED = [
  'core.quotePath=false',
  'color.ui=false',
  'i18n.logOutputEncoding=UTF-8',
  'log.showSignature=false',
  'log.showRoot=true',
  'log.follow=false',
  'diff.relative=false',
  'diff.suppressBlankEmpty=false',
].flatMap((setting) => ['-c', setting]);

/** Starts git without a shell, a prompt or optional locks, so it never gets in the way of the user's own git. */
export function startGit(cwd: string, args: readonly string[], options: GitOptions): ChildProcessWithoutNullStreams {
  const env = {
    ...process.env,
    GIT_OPTIONAL_LOCKS: '0',
    GIT_TERMINAL_PROMPT: '0',
    GIT_LITERAL_PATHSPECS: '1',
    LC_ALL: 'C',
    ...options.env,
  };
  return spawn('git', [...PINNED, ...args], { cwd, env, windowsHide: true, timeout: options.timeoutMs });
}

export function runGit(cwd: string, args: readonly string[], options: GitOptions = {}): Promise<GitResult> {
  return new Promise((resolve, reject) => {
    const child = startGit(cwd, args, options);
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    let room = (options.maxMegabytes ?? Number.POSITIVE_INFINITY) * 2 ** 20;
    child.stdout.on('data', (chunk: Buffer) => {
      room -= chunk.length;
      if (room >= 0) return void stdout.push(chunk);
      child.kill();
      resolve({ status: 1, stdout: Buffer.alloc(0), stderr: `it printed over ${options.maxMegabytes} MB` });
    });
    child.stderr.on('data', (chunk: Buffer) => stderr.push(chunk));
    child.on('error', (cause) =>
      reject(
        new ThroughlineError(
          'NO_CHECKOUT',
          `Could not run git in ${cwd} (${cause.message}). Install git and put it on PATH.`,
          { cause },
        ),
      ),
    );
    child.on('close', (status) =>
      resolve({ status: status ?? 1, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() }),
    );
    // Git may exit without reading its input. Its status tells what happened.
    child.stdin.on('error', () => {});
    child.stdin.end(options.input);
  });
}

/** Git's output, or null where it fails: for questions whose answer may be "there is none". */
export async function tryGit(cwd: string, args: readonly string[], options?: GitOptions): Promise<string | null> {
  const { status, stdout } = await runGit(cwd, args, options);
  return status === 0 ? stdout.toString() : null;
}

/** Git's output. A failure is an error that quotes git. */
export async function git(cwd: string, args: readonly string[], options?: GitOptions): Promise<string> {
  const { status, stdout, stderr } = await runGit(cwd, args, options);
  if (status !== 0) throw new ThroughlineError('BAD_INPUT', `git ${args[0]} failed: ${stderr.trim()}`);
  return stdout.toString();
}

/** Fails where git won't work in a checkout at all, which `tryGit` can't tell from "there is none". */
export async function requireUsable(root: string): Promise<void> {
  const { status, stderr } = await runGit(root, ['rev-parse', '--git-dir']);
  if (status === 0) return;
  const cure = stderr.includes('safe.directory')
    ? `If you trust its owner, run \`git config --global --add safe.directory ${JSON.stringify(root)}\`.`
    : 'Mend what git reports.';
  throw new ThroughlineError('NO_CHECKOUT', `git refuses to work here (${stderr.split('\n')[0]}). ${cure}`);
}
