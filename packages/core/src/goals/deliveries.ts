import { callsOf, type TraceRecord } from '../records/index.ts';
import { SHARED_BRANCHES } from './turn-records.ts';

const QUOTED = `(?:"((?:[^"\\\\]|\\\\.)+)"|'([^']+)')`;
/** Quoted text is matched only to be passed over, since a search for "git commit" commits nothing. */
const COMMIT = new RegExp(`${QUOTED}|""|''|\\bgit (?:-[Cc] \\S+ |--[\\w-]+(?:=\\S+)? )*commit\\b`, 'g');
const MESSAGE = new RegExp(`^(?: (?:-[\\w-]+))* (?:-[a-z]*m|--message)[ =]?${QUOTED}`);
const PULL_REQUEST = new RegExp(`\\b(?:gh pr|glab mr) create\\b[^|;&]*? (?:--title|-t)[ =]${QUOTED}`);
const HOUSEKEEPING =
  /^(?:wip\b|fixup!|squash!|merge (?:branch|remote|pull|origin|main|master)|revert\b|style[:(]|address|(?:\w+(?:\(.*\))?: )?(?:fix |apply )?(?:lint|gofmt|format|typo|review))/i;
const SUPPORTING = /^(?:docs?|tests?)\b|\b(?:diagnostics?|debug(?:ging)?|logging)\b|(?:\b|_)trac(?:e|ing)\b/i;

function commandsOf(trace: TraceRecord): string[] {
  return callsOf(trace).flatMap(({ command, outcome }) =>
    typeof command === 'string' && outcome !== 'failed' && outcome !== 'rejected' ? command : [],
  );
}

function quotedIn(match: RegExpExecArray | null): string | null {
  const text = match?.[1]?.replace(/\\(.)/g, '$1') ?? match?.[2];
  return text && !text.startsWith('$') ? text : null;
}

/** The commits that a step made. A record that doesn't list them has only its commands to go by. */
export function commitsOf(trace: TraceRecord): { sha: string | null; subject: string | null }[] {
  if (trace.commits.length > 0) return trace.commits.map(({ sha, subject }) => ({ sha, subject: subject || null }));
  return commandsOf(trace).flatMap((command) =>
    commitArguments(command).map((rest) => ({ sha: null, subject: quotedIn(MESSAGE.exec(rest)) })),
  );
}

/** What follows each `git commit` in a command. */
function commitArguments(command: string): string[] {
  return [...command.matchAll(COMMIT)].flatMap(({ 0: words, index }) =>
    words.startsWith('git') ? command.slice(index + words.length) : [],
  );
}

/** Whether a step is known to have run `git commit` to its end. */
export function ranCommit(trace: TraceRecord): boolean {
  return callsOf(trace).some(
    ({ command, outcome }) => outcome === 'succeeded' && commitArguments(`${command}`).length > 0,
  );
}

/** Whether a commit's subject tells of tidying up after other work, and so names none. */
export const isHousekeeping = (subject: string): boolean => HOUSEKEEPING.test(subject);

/** Logging, tests and documents often come first, to find a fault or to pin it, and are seldom what the work is for. */
export const isSupporting = (subject: string): boolean => SUPPORTING.test(subject);

/** The titles of the pull requests that a step opened for this repository. */
export function pullRequestsOf(trace: TraceRecord): string[] {
  return commandsOf(trace).flatMap((command) =>
    isElsewhere(command, trace) ? [] : (quotedIn(PULL_REQUEST.exec(command)) ?? []),
  );
}

/** Whether a command goes to another folder, and there names a branch other than the one that the step is on. */
function isElsewhere(command: string, { git_branch }: TraceRecord): boolean {
  const head = /^cd .* --head[ =](?:[\w-]+:)?(\S+)/.exec(command)?.[1];
  return Boolean(head && git_branch && head !== git_branch && !SHARED_BRANCHES.test(git_branch));
}
