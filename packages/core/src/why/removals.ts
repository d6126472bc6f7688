import { type Attestation, claimsOn } from '../attestations/index.ts';
import { ThroughlineError } from '../errors/index.ts';
import { goalsOfTurns } from '../goals/index.ts';
import {
  blameFile,
  type CommitCredit,
  checkedOutFile,
  type Revision,
  requireWorkspace,
  tracesBehind,
  withAttestations,
} from '../lines/index.ts';
import type { Commit, Context, FileDiff, LineSpan } from '../ports/index.ts';
import { turnOf } from '../reasons/index.ts';
import type { GoalRow } from '../records/index.ts';
import { authorOf } from './contributions.ts';
import type { Trace } from './words.ts';

/** Each costs a run of `git blame`. Those that lose the most lines are looked into. */
const MAX_FILES = 20;

/** Lines that a commit took out, and where they had come from. */
export interface Removal extends LineSpan {
  /** As they stood in the commit's parent. */
  path: string;
  /** The first of them. */
  text: string;
  commit: Commit | null;
  revision: Revision | null;
  attestation: Attestation | null;
  trace: Trace | null;
  goal: GoalRow | null;
}

/** Who had written the lines that a commit removed. For a fix, that is the change that brought the fault in. */
export async function removalsIn(ctx: Context, { commit, files }: CommitCredit): Promise<Removal[]> {
  const workspace = requireWorkspace(ctx);
  const parent = await workspace.commit(`${commit.sha}^`);
  if (!parent) return [];
  const before = { ...ctx, workspace: workspace.at(parent.sha) };
  const losing = files
    .map(({ file }) => file)
    .filter(({ removed }) => removed.length > 0)
    .sort((a, b) => b.removed.length - a.removed.length)
    .slice(0, MAX_FILES);
  const found: Omit<Removal, 'trace' | 'goal'>[] = [];
  for (const diff of losing) found.push(...(await removedFrom(before, diff)));
  const revisions = found.flatMap(({ revision }) => revision ?? []);
  const [traces, goals] = await Promise.all([tracesBehind(ctx, revisions), goalsOfTurns(ctx, revisions.map(turnOf))]);
  return found.map((removal) => ({
    ...removal,
    trace: traces.find(({ id }) => id === removal.revision?.cot_trace_id) ?? null,
    goal: (removal.revision && goals.get(turnOf(removal.revision))) ?? null,
  }));
}

async function removedFrom(before: Context, diff: FileDiff): Promise<Omit<Removal, 'trace' | 'goal'>[]> {
  const file = await checkedOutFile(before, diff.previousPath ?? diff.path).catch((error: unknown) => {
    // A submodule, a link or a very large file has no lines to ask about.
    if (error instanceof ThroughlineError) return null;
    throw error;
  });
  if (!file) return [];
  const [blamed, claims] = await Promise.all([blameFile(before, file), claimsOn(before, file.path, file.origins)]);
  const ranges = withAttestations(blamed.ranges, claims);
  const kept = new Set(diff.hunks.flat().flatMap(({ text, added }) => (added ? text.trim() : [])));
  const found = new Map<unknown, Omit<Removal, 'trace' | 'goal'>>();
  let run = 0;
  for (const [i, { line }] of diff.removedAt.entries()) {
    const text = diff.removed[i]?.trim() ?? '';
    if (line !== (diff.removedAt[i - 1]?.line ?? 0) + 1) run++;
    const range = ranges.find(({ endLine }) => endLine >= line);
    // A brace says nothing, and a line that is added again was only moved or indented.
    if (!range || !/\w/.test(text) || kept.has(text)) continue;
    const key = `${run} ${range.startLine}`;
    const { commit, attestation = null } = range;
    const first = { path: file.path, startLine: line, text, commit, revision: authorOf(range), attestation };
    found.set(key, { ...(found.get(key) ?? first), endLine: line });
  }
  return [...found.values()];
}
