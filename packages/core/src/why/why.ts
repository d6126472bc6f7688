import { type AttestedShare, attestedShares } from '../attestations/index.ts';
import { goalsOfTurns } from '../goals/index.ts';
import type { ChangeLineage } from '../lineage/index.ts';
import {
  type BlameRange,
  blameFile,
  type CheckedOutFile,
  fileHistory,
  type LineMatch,
  type Revision,
  withAttestations,
} from '../lines/index.ts';
import { declarationsBehind, type OriginNote, originNotes } from '../origins/index.ts';
import { requirePath } from '../paths/index.ts';
import { type Commit, type Context, countRows, type LineSpan } from '../ports/index.ts';
import { servedTraces } from '../queries/index.ts';
import {
  type Candidate,
  candidatesFor,
  chooseAmong,
  codeClues,
  fileClues,
  messagesOf,
  type Reason,
  SCREEN,
  type Subject,
  stepsBehind,
} from '../reasons/index.ts';
import { artifactId, type GoalRow } from '../records/index.ts';
import { claimsAbout } from './attested.ts';
import { authorOf, byGoal, type Contribution, commitsOf, contributionsTo, rangesWithin } from './contributions.ts';
import { type Grade, NO_TESTIMONY, testimonyOn } from './grade.ts';
import { lineageOfLines } from './lineage.ts';
import { type Reading, readFor, spanOf, type WhyQuestion } from './question.ts';
import { type StepWords, stepWordsOf, type Trace } from './words.ts';

/** Words of a step that only committed a line, or sent a subagent, say less of it than those of one that wrote it. */
const WITNESS_WEIGHT = 0.8;

export interface Why extends StepWords {
  path: string;
  line: number | null;
  /** Null but for a range. */
  endLine: number | null;
  at: Commit | null;
  goal: GoalRow | null;
  /** Best first. */
  reasons: Reason[];
  grade: Grade;
  /** Where no edit holds the lines: a step of the attested session, or the one that sent a subagent or committed. */
  witness: Trace | null;
  /** What other tools say of the lines that no edit holds, largest first. */
  attestations: AttestedShare[];
  /** For a line that has a revision. */
  match: LineMatch | null;
  /** What wrote the line, or most of the range or file. Null means that no recorded edit did. */
  revision: Revision | null;
  commit: Commit | null;
  /** What the lines' own change served, with the file's other links apart. For a whole file, the file's. */
  lineage: ChangeLineage;
  /** For a range or a file, largest first. */
  contributions: Contribution[];
  /** Whose account it is, where that isn't this machine's, and who disputes it. */
  origins: OriginNote[];
  /** Null where the file can't be read here. */
  lineCount: number | null;
}

export async function why(ctx: Context, question: WhyQuestion): Promise<Why> {
  return explain(question, await readFor(ctx, question));
}

export async function explain(question: WhyQuestion, reading: Reading): Promise<Why> {
  return (await examine(question, reading)).why;
}

/** The answer, the subject that its reasons were chosen for, and the passages that they were chosen among. */
export async function examine(
  question: WhyQuestion,
  reading: Reading,
): Promise<{ why: Why; subject: Subject; candidates: Candidate[] }> {
  const { ctx, file } = reading;
  const path = file?.path ?? requirePath(question.path, ctx.workspace?.root);
  if (!file && !(await isRecorded(ctx, path))) throw reading.refusal;
  const asked = file && spanOf(question, file);
  const isLine = asked !== null && asked.startLine === asked.endLine;
  const blamed = file ? (await blameFile(ctx, file, isLine ? asked.startLine : null)).ranges : [];
  const within = asked ? rangesWithin(blamed, asked) : blamed;
  const claims = await claimsAbout(ctx, within.every(({ revision }) => revision) ? null : file, asked);
  const ranges = withAttestations(within, claims);
  const attestations = attestedShares(ranges);
  const contributions = await contributionsTo(ctx, { ranges });
  // Most of a file may be one goal's though another's turn wrote more than any of its own.
  const [largest] = byGoal(contributions);
  const author = largest?.revision ?? (asked ? null : await originOf(ctx, path, file !== null));
  const revision = isLine ? (ranges[0]?.revision ?? null) : (contributions[0]?.revision ?? author);
  const attested = author ? undefined : attestations[0]?.attestation;
  const main = ranges.filter((range) => authorOf(range) === author && range.attestation === attested);
  const commits = commitsOf(main).slice(0, asked ? 2 : 1);
  // Where the history is cut, the commit may have nothing to do with the lines, so it is no evidence about them.
  const cut = commits.some(({ historyCut }) => historyCut);
  const messages = cut ? [] : await (reading.messages ?? messagesOf(ctx, commits));

  const claim = attested ?? (isLine ? claims.get(asked.startLine) : null);
  const testimony =
    author || (cut && !attested)
      ? NO_TESTIMONY
      : await testimonyOn(ctx, namesOf(file, asked, path), messages[0] ?? null, claim);
  const { witness, brief } = testimony;
  const speaker = testimony.bystander ? null : witness;
  // The reasons stand under one goal's title, so other goals' are left to a question about their own lines.
  const own = contributions.filter(({ goal }) => goal?.id === largest?.goal?.id);
  const shares = own.length > 0 ? own : author ? [{ revision: author, lines: 1 }] : [];
  const subject: Subject = {
    steps: speaker ? [{ id: speaker.id, weight: WITNESS_WEIGHT }] : stepsBehind(shares),
    commits: messages,
    brief,
    paths: [path],
    clues:
      file && asked
        ? codeClues(path, file.lines, asked, writtenWith(blamed, asked))
        : [...fileClues(path, file?.lines), [largest?.goal?.title ?? '', 1]],
  };
  const turn = (author ?? speaker)?.turn_id;
  const [candidates, words, goals, lineage, witnesses] = await Promise.all([
    candidatesFor(ctx, subject),
    stepWordsOf(ctx, revision),
    goalsOfTurns(ctx, turn ? [turn] : []),
    lineageOfLines(ctx, path, file && asked ? { lines: file.lines, ranges, blamed } : null),
    witness ? servedTraces(ctx, [witness]) : [],
  ]);
  const reasons = chooseAmong(candidates, question.room ?? SCREEN);
  const match = isLine ? (ranges[0]?.match ?? null) : null;
  const why: Why = {
    path,
    line: asked?.startLine ?? null,
    endLine: asked && !isLine ? asked.endLine : null,
    at: reading.at,
    goal: goals.get(turn ?? '') ?? null,
    reasons,
    grade: match ?? (author ? (main[0]?.match ?? 'written') : testimony.grade),
    witness: witnesses[0] ?? null,
    attestations,
    match,
    revision,
    commit: (revision ? ranges.find((range) => range.revision === revision)?.commit : commits[0]) ?? null,
    ...words,
    lineage,
    contributions: isLine ? [] : contributions,
    lineCount: file?.lines.length ?? null,
    origins: await originNotes(ctx, {
      declaration: await declarationsBehind(ctx, [{ path, lineage }]),
      revision: [revision?.id, ...contributions.map((each) => each.revision.id)],
      trace: [words.trace?.id, words.reasoningTrace?.id, witness?.id, ...reasons.map(({ traceId }) => traceId)],
    }),
  };
  return { why, subject, candidates };
}

/** The tasks in which the answer's goal did this work. */
export function tasksOf({ goal, contributions, witness, revision }: Why): (string | null | undefined)[] {
  const own = contributions.filter((each) => each.goal?.id === goal?.id).map((each) => each.revision.task_id);
  return own.length > 0 ? own : [(witness ?? revision)?.task_id];
}

/** The asked lines, with the neighbours that came with them. */
function writtenWith(blamed: readonly BlameRange[], asked: LineSpan): LineSpan {
  const touched = blamed.filter((range) => range.endLine >= asked.startLine && range.startLine <= asked.endLine);
  return { startLine: touched[0]?.startLine ?? asked.startLine, endLine: touched.at(-1)?.endLine ?? asked.endLine };
}

/** The file's name now, and in the commit of the asked lines. */
function namesOf(file: CheckedOutFile | null, asked: LineSpan | null, path: string): string[] {
  return [path, ...(file?.origins.find(({ endLine }) => endLine >= (asked?.startLine ?? 1))?.paths ?? [])];
}

/** A deleted or binary file, or one on a server without a checkout, still has its records to speak for it. */
async function isRecorded(ctx: Context, path: string): Promise<boolean> {
  const artifact_id = artifactId(path);
  const [artifact] = await ctx.store.get('artifact', [artifact_id]);
  return Boolean(artifact) || (await countRows(ctx.store, 'revision', { artifact_id })) > 0;
}

/** Where no line is credited: the file's creation, unless its lines could be compared and none of them is left. */
async function originOf(ctx: Context, path: string, compared: boolean): Promise<Revision | null> {
  const history = (await fileHistory(ctx, [path])).filter((revision) => !compared || !revision.fingerprints);
  return history.findLast(({ change }) => change === 'created') ?? history.at(-1) ?? null;
}
