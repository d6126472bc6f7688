import type { AttestedShare } from '../attestations/index.ts';
import { goalsOfTurns } from '../goals/index.ts';
import { type CommitCredit, creditCommit, type DiffCredit, type Revision, tracesBehind } from '../lines/index.ts';
import { type OriginNote, originNotes } from '../origins/index.ts';
import type { Context, FileDiff } from '../ports/index.ts';
import { diffClues, messagesOf, type Reason, reasonsFor, SCREEN, stepsBehind, turnOf } from '../reasons/index.ts';
import type { GoalRow } from '../records/index.ts';
import { commitAttestations } from './attested.ts';
import { type Grade, NO_TESTIMONY, testimonyOn } from './grade.ts';
import { type Removal, removalsIn } from './removals.ts';
import type { Trace } from './words.ts';

const MAX_GOALS_WITH_REASONS = 8;
/** Goals share the room by their lines, and the smallest still gets a quotation. */
const LEAST_ROOM = 250;

/** One goal's part of a commit. */
export interface CommitGoal {
  goal: GoalRow | null;
  grade: Grade;
  reasons: Reason[];
  /** The added lines that it wrote. */
  lines: number;
  /** The steps that wrote them, or the one that made the commit. */
  traces: Trace[];
}

export interface CommitWhy extends CommitCredit {
  traces: Trace[];
  /** Largest first. */
  goals: CommitGoal[];
  /** Those of the largest goal, or the commit's own words where it has none. */
  reasons: Reason[];
  removed: Removal[];
  origins: OriginNote[];
  /** What other tools say of the added lines that no edit holds, and how many those are in each file. */
  attestations: AttestedShare[];
  attestedLines: Map<string, number>;
}

export async function whyCommit(ctx: Context, ref: string, room: number = SCREEN): Promise<CommitWhy> {
  const credit = await creditCommit(ctx, ref);
  const attested = await commitAttestations(ctx, credit);
  const [traces, { goals, reasons }, removed] = await Promise.all([
    tracesBehind(ctx, credit.revisions),
    commitGoals(ctx, credit, room, attested.attestations),
    removalsIn(ctx, credit),
  ]);
  const quoted = [reasons, ...goals.map((goal) => goal.reasons)].flat().map(({ traceId }) => traceId);
  const origins = await originNotes(ctx, {
    revision: credit.revisions.map(({ id }) => id),
    trace: [...traces.map(({ id }) => id), ...quoted],
  });
  return { ...credit, ...attested, traces, goals, reasons, removed, origins };
}

/** A commit's changes, grouped by the goals that made them. */
export async function commitGoals(
  ctx: Context,
  { commit, files, revisions }: CommitCredit,
  room: number = SCREEN,
  attestations?: readonly AttestedShare[],
): Promise<Pick<CommitWhy, 'goals' | 'reasons'>> {
  const [commits, goals] = await Promise.all([messagesOf(ctx, [commit]), goalsOfTurns(ctx, revisions.map(turnOf))]);
  const groups = new Map<string, Revision[]>();
  for (const revision of revisions) {
    const id = goals.get(turnOf(revision))?.id ?? turnOf(revision);
    groups.set(id, [...(groups.get(id) ?? []), revision]);
  }
  const parts = [...groups.values()].map((own) => partOf(own, files)).sort((a, b) => b.lines - a.lines);
  const total = parts.reduce((sum, { lines }) => sum + Math.max(1, lines), 0);
  const explained = await Promise.all(
    parts.map(async ({ own, lines, shares, diffs }, i): Promise<CommitGoal> => {
      const subject = { steps: stepsBehind(shares), paths: diffs.map(({ path }) => path), clues: diffClues(diffs) };
      const options = { room: Math.max(LEAST_ROOM, (room * Math.max(1, lines)) / total) };
      return {
        goal: goals.get(turnOf(own[0] as Revision)) ?? null,
        grade: 'written',
        // The message speaks of the whole commit, so it is quoted once.
        reasons:
          i < MAX_GOALS_WITH_REASONS
            ? await reasonsFor(ctx, { ...subject, commits: i === 0 ? commits : [] }, options)
            : [],
        lines,
        traces: await tracesBehind(ctx, own),
      };
    }),
  );
  if (explained[0]) return { goals: explained, reasons: explained[0].reasons };

  const paths = files.map(({ file }) => file.path);
  const [largest] = attestations ?? (await commitAttestations(ctx, { commit, files, revisions })).attestations;
  const { grade, witness, brief, bystander } = commits[0]
    ? await testimonyOn(ctx, paths, commits[0], largest?.attestation)
    : NO_TESTIMONY;
  const steps = witness && !bystander ? [{ id: witness.id, weight: 1 }] : [];
  const clues = diffClues(files.map(({ file }) => file));
  const reasons = await reasonsFor(ctx, { steps, commits, brief, paths, clues }, { room });
  if (!witness) return { goals: [], reasons };
  const turn = bystander ? null : witness.turn_id;
  const goal = turn ? ((await goalsOfTurns(ctx, [turn])).get(turn) ?? null) : null;
  return { goals: [{ goal, grade, reasons, lines: 0, traces: [witness] }], reasons };
}

interface Part {
  own: Revision[];
  lines: number;
  shares: { revision: Revision; lines: number }[];
  diffs: FileDiff[];
}

function partOf(own: Revision[], files: readonly DiffCredit[]): Part {
  const sizes = new Map(own.map((revision) => [revision.id, 0]));
  for (const { revision } of files.flatMap(({ credits }) => credits)) {
    if (sizes.has(revision.id)) sizes.set(revision.id, (sizes.get(revision.id) as number) + 1);
  }
  return {
    own,
    lines: [...sizes.values()].reduce((a, b) => a + b, 0),
    shares: own.map((revision) => ({ revision, lines: sizes.get(revision.id) || 1 })),
    diffs: files.filter(({ revisions }) => revisions.some(({ id }) => sizes.has(id))).map(({ file }) => file),
  };
}
