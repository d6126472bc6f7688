import type { Context } from '../ports/index.ts';
import { artifactName } from '../queries/index.ts';
import { candidatesFor, cautionsAmong, type Reason, stepsBehind } from '../reasons/index.ts';
import type { ArtifactRow } from '../records/index.ts';
import { gist } from '../text/index.ts';
import { byGoal } from './contributions.ts';
import type { Grade } from './grade.ts';
import { readFor, type WhyQuestion } from './question.ts';
import { examine } from './why.ts';

/** With the keys around them, these keep a briefing near 2 KB. */
const MOST = { goals: 4, requirements: 3, title: 90, reasons: 600, cautions: 2 };

export interface Quotation {
  text: string;
  /** Who said it, and as what, such as "person, asked". */
  by: string;
  /** The step or the commit that holds it. */
  step?: string;
  commit?: string;
}

/** What to know before changing a file or some of its lines. */
export interface Briefing {
  path: string;
  grade: Grade;
  /** Largest first. */
  goals: { title: string; lines: number }[];
  moreGoals: number;
  requirements: string[];
  /** For lines: those that only their file is linked to. */
  fileRequirements: string[];
  reasons: Quotation[];
  constraints: Quotation[];
  triedAndDropped: Quotation[];
}

export async function briefing(ctx: Context, question: WhyQuestion): Promise<Briefing> {
  const reading = await readFor(ctx, question);
  const { why, subject, candidates } = await examine({ ...question, room: MOST.reasons }, reading);
  const shares = byGoal(why.contributions);
  const goals = shares.flatMap(({ goal, lines }) => (goal ? { title: goal.title, lines } : []));
  if (shares.length === 0 && why.goal) goals.push({ title: why.goal.title, lines: why.line === null ? 0 : 1 });
  // What must hold may have been said for any of the goals, and not only in the largest turns.
  const steps = stepsBehind(shares).map(({ id }) => ({ id, weight: 1 }));
  const said = shares.length > 1 ? await candidatesFor(ctx, { ...subject, steps }) : candidates;
  const { constraints, dropped } = cautionsAmong(said, why.reasons, MOST.cautions);
  const named = (artifacts: readonly ArtifactRow[]): string[] =>
    artifacts
      .slice(0, MOST.requirements)
      .map((each) => `${artifactName(each)} ${gist(each.title ?? '', MOST.title)}`.trim());
  return {
    path: why.path,
    grade: why.grade,
    goals: goals.slice(0, MOST.goals).map(({ title, lines }) => ({ title: gist(title, MOST.title), lines })),
    moreGoals: Math.max(0, goals.length - MOST.goals),
    requirements: named(why.lineage.requirements),
    fileRequirements: named(why.lineage.fileLinks.filter(({ type }) => type === 'requirement')),
    reasons: why.reasons.filter(({ kind }) => kind !== 'rejected').map(quotation),
    constraints: constraints.map(quotation),
    triedAndDropped: dropped.map(quotation),
  };
}

function quotation({ text, role, kind, traceId, commit }: Reason): Quotation {
  return { text, by: `${role}, ${kind}`, ...(traceId ? { step: traceId } : { commit: commit?.slice(0, 12) ?? '' }) };
}
