import { ThroughlineError } from '../errors/index.ts';
import { type CheckedOutFile, checkedOutFile, requireCommit, requireWorkspace } from '../lines/index.ts';
import type { Commit, CommitMessage, Context, LineSpan } from '../ports/index.ts';
import { messagesOf } from '../reasons/index.ts';
import { counted } from '../text/index.ts';

export interface WhyQuestion {
  path: string;
  /** Null where the question is about the whole file. */
  line?: number | null | undefined;
  /** For a range, its last line. */
  endLine?: number | null | undefined;
  /** A commit's name, to ask about the file as it was then. */
  at?: string | null | undefined;
  /** How many characters the reasons may have together. */
  room?: number | undefined;
}

/** What git knows of a question. It needs no records, so it can be read while they are brought up to date. */
export interface Reading {
  /** Its workspace is that of `at`. */
  ctx: Context;
  at: Commit | null;
  /** Null for a whole file that is deleted, binary or not on this machine. `refusal` then says which. */
  file: CheckedOutFile | null;
  refusal?: ThroughlineError;
  /** Begun early, for one line. */
  messages?: Promise<CommitMessage[]>;
}

export async function readFor(given: Context, { path, line, endLine, at: ref }: WhyQuestion): Promise<Reading> {
  const at = ref ? await requireCommit(given, ref) : null;
  const ctx = at ? { ...given, workspace: requireWorkspace(given).at(at.sha) } : given;
  try {
    const file = await checkedOutFile(ctx, path);
    const commit = line && !endLine && file.origins.find((origin) => origin.endLine >= line)?.commit;
    if (!commit) return { ctx, at, file };
    const messages = messagesOf(ctx, [commit]);
    messages.catch(() => {});
    return { ctx, at, file, messages };
  } catch (error) {
    if (!(error instanceof ThroughlineError) || error.code === 'FORBIDDEN') throw error;
    if (at && error.code === 'NOT_FOUND') {
      const advice = 'It may have had another name then: `git log --follow` shows its earlier ones.';
      throw new ThroughlineError('NOT_FOUND', `Commit ${at.sha.slice(0, 7)} has no file ${path}. ${advice}`);
    }
    if ((line ?? endLine ?? null) !== null) throw error;
    return { ctx, at, file: null, refusal: error };
  }
}

/** Null for the whole file. */
export function spanOf({ line = null, endLine = null }: WhyQuestion, { path, lines }: CheckedOutFile): LineSpan | null {
  if (line === null && endLine === null) return null;
  const span = { startLine: line ?? 1, endLine: endLine ?? line ?? 1 };
  const beyond = [span.startLine, span.endLine].find(
    (each) => !Number.isInteger(each) || each < 1 || each > lines.length,
  );
  if (beyond !== undefined) {
    const has = `${path} has ${counted(lines.length, 'line')}`;
    throw new ThroughlineError('BAD_INPUT', `${has}, so there is no line ${beyond}. Lines count from 1.`);
  }
  if (span.endLine >= span.startLine) return span;
  throw new ThroughlineError(
    'BAD_INPUT',
    `The range ${line}-${endLine} ends before it starts. Give its first line first.`,
  );
}
