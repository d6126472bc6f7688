import { type ChangeLineage, changeLineages } from '../lineage/index.ts';
import type { Revision } from '../lines/index.ts';
import { type Commit, type CommitMessage, type Context, getMap, type ShareLevel, together } from '../ports/index.ts';
import type { TestRun } from '../queries/index.ts';
import type { Reason } from '../reasons/index.ts';
import type { ArtifactRow, Change, GoalRow } from '../records/index.ts';
import type { BranchWork, Part } from './branch.ts';
import { type Hunk, hunksOf } from './hunks.ts';
import { groupReasons } from './reasons.ts';
import { runsSince } from './runs.ts';
import { ownCommits, titleOf } from './title.ts';

/** Each costs some reads. The largest groups get reasons. */
const MAX_WITH_REASONS = 12;

export interface ReviewFile {
  path: string;
  previousPath: string | null;
  change: Change;
  generated: boolean;
  /** This group's lines. */
  added: number;
  removed: number;
  /** None for a binary file, a bare rename, or an edit that was recorded without its text. */
  hunks: Hunk[];
  /** Its changed lines, where it is too long for a review to show. It then has no hunks. */
  omittedLines: number;
  /** This group's edits that the diff shows, oldest first. */
  revisions: Revision[];
  /** What those edits serve. */
  lineage: ChangeLineage | null;
}

export interface ReviewGroup {
  id: string;
  kind: 'goal' | 'task' | 'unexplained';
  goal: GoalRow | null;
  taskIds: string[];
  title: string;
  /** The person's opening words. */
  request: string | null;
  reasons: Reason[];
  requirements: ArtifactRow[];
  /** From its first edit on, in order. */
  testRuns: TestRun[];
  /** Those that hold its lines, oldest first. */
  commits: CommitMessage[];
  /** Those of them that are more its own than any other group's, the one that speaks best for it first. */
  ownCommits: string[];
  agentIds: string[];
  files: ReviewFile[];
  added: number;
  removed: number;
}

export interface Surroundings {
  work: BranchWork;
  level: ShareLevel;
  generated: ReadonlySet<string>;
  messages: readonly CommitMessage[];
  runs: readonly TestRun[];
}

/** The parts in the order that they were worked on, and then whatever no record explains. */
export async function groupsOf(ctx: Context, around: Surroundings): Promise<ReviewGroup[]> {
  const { work, level } = around;
  const owned = ownCommits(work);
  const groups = [...work.parts, null]
    .map((part) => groupOf(part, owned.get(part) ?? [], around))
    .filter(({ files }) => files.length > 0);
  const recorded = groups.filter(({ kind }) => kind !== 'unexplained');
  const files = recorded.flatMap((group) => group.files);
  const [lineages, openers] = await Promise.all([
    changeLineages(
      ctx,
      files.map(({ path, revisions, hunks }) => ({ path, revisions, commits: shasOf(hunks) })),
    ),
    getMap(
      ctx.store,
      'trace',
      recorded.flatMap(({ goal }) => goal?.id ?? []),
    ),
  ]);
  for (const [i, file] of files.entries()) file.lineage = heldTo(level, lineages[i] as ChangeLineage);
  const largest = new Set(recorded.toSorted((a, b) => b.added - a.added).slice(0, MAX_WITH_REASONS));
  await together(ctx, recorded, async (shared, group) => {
    const served = group.files.flatMap(({ lineage }) => lineage?.requirements ?? []);
    group.requirements = [...new Map(served.map((each) => [each.id, each])).values()];
    group.request = level === 'prompts' ? (openers.get(group.id)?.prompt ?? null) : null;
    if (largest.has(group)) group.reasons = await groupReasons(shared, group, work.branch.files, level);
  });
  return groups;
}

function groupOf(
  part: Part | null,
  own: readonly Commit[],
  { work, level, generated, messages, runs }: Surroundings,
): ReviewGroup {
  const edits = new Set(part?.revisions);
  const shas = new Set<string>();
  const files = work.files.flatMap((file): ReviewFile[] => {
    const { path, previousPath, change } = file.diff;
    const hunks = hunksOf(file, part);
    const revisions = file.revisions.filter((each) => edits.has(each));
    if (hunks.length === 0 && (part ? revisions.length === 0 : file.revisions.length > 0)) return [];
    for (const sha of hunks.length > 0 ? shasOf(hunks) : file.commits.map((commit) => commit.sha)) shas.add(sha);
    return [
      {
        path,
        previousPath,
        change,
        generated: generated.has(path),
        ...sizeOf(hunks),
        hunks,
        omittedLines: 0,
        revisions,
        lineage: null,
      },
    ];
  });
  const turns = new Set(part?.turnIds);
  const isOwn = ({ trace }: TestRun): boolean =>
    part?.goal ? turns.has(trace.turn_id ?? '') : Boolean(part?.taskIds.includes(trace.task_id));
  const commits = messages.filter(({ commit }) => shas.has(commit.sha));
  return {
    id: part?.id ?? 'unexplained',
    kind: part ? (part.goal ? 'goal' : 'task') : 'unexplained',
    goal: part?.goal ?? null,
    taskIds: part?.taskIds ?? [],
    title: part ? titleOf(part, own, level) : 'No record explains these changes',
    request: null,
    reasons: [],
    requirements: [],
    testRuns: runsSince(part?.revisions[0], runs.filter(isOwn), level),
    commits,
    ownCommits: own.map(({ sha }) => sha),
    agentIds: [...new Set(part?.revisions.flatMap(({ source_agent_id }) => source_agent_id ?? []))],
    files,
    ...sizeOf(files),
  };
}

function sizeOf(parts: readonly { added: number; removed: number }[]): { added: number; removed: number } {
  return {
    added: parts.reduce((sum, { added }) => sum + added, 0),
    removed: parts.reduce((sum, { removed }) => sum + removed, 0),
  };
}

/** A brace or a blank line is in many commits, so only lines with words tell. */
function shasOf(hunks: readonly Hunk[]): string[] {
  const own = hunks.flatMap(({ lines }) => lines.filter(({ elsewhere, commit }) => commit && !elsewhere));
  const telling = own.filter(({ text }) => /\w/.test(text));
  return [...new Set(telling.flatMap(({ commit }) => commit ?? []))];
}

/** An artifact without a path is a request, or a plan that a prompt may have pasted. */
export function heldTo<L extends { chain: ArtifactRow[] }>(level: ShareLevel, lineage: L): L {
  if (level === 'prompts') return lineage;
  return { ...lineage, chain: lineage.chain.map((each) => (each.path === null ? { ...each, title: null } : each)) };
}
