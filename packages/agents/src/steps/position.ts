import { citationsIn, citedTask, locatedCitations } from '@throughline/core/citations';
import type { Rules } from '@throughline/core/ports';
import type { Citations } from '@throughline/core/records';
import { type Filing, type FilingOptions, type Said, taskFiler } from './filing.ts';
import { isBareFollowUp } from './follow-up.ts';
import { agentId, traceId } from './ids.ts';
import type { Step } from './model.ts';
import type { Locate } from './roots.ts';

/** A session and an agent in it. Two of them may have been given the same ids. */
export function ownerOf(session: string | null, agent: string | null): string {
  return `${session} ${agent}`;
}

/** Whose steps a step's references name. */
export interface Owners {
  parent: string;
  prompt: string;
  turn: string;
}

/** Where a step stands in its session, and what it hands on to the next. */
export interface Position extends Filing {
  traceId: string;
  parentTraceId: string | null;
  promptTraceId: string | null;
  owner: string;
  owners: Owners;
  sessionId: string;
  timestamp: string;
  run: string;
  stepNumber: number;
  turnId: string | null;
  /** False for a subagent that was read without its session, and so stands in a turn of its own. */
  inSession: boolean;
  said: Said;
  /** What the turn's prompt cites. */
  cited: Citations;
  /** What the turn has read by the end of this step. The recorder fills in the step's own. */
  documentsRead: readonly string[];
  /** Hashes of the lines of plans that this run has already declared. The recorder fills in the step's own. */
  planned: readonly string[];
}

export interface PositionOptions extends FilingOptions {
  locate: Locate;
  repository: string;
  rules: Rules;
  /** Set where a step comes again only as a copy in another file, which may then go its own way. */
  repeatsAreCopies?: boolean;
  /** Where the session isn't given from its first step: the step of its main thread that came last before. */
  after?: { stepId: string; position: Position } | undefined;
}

interface Track {
  /** By the step's id. */
  positions: Map<string, Position>;
  earlier: Map<string, string | null>;
  /** The step that a new one follows. */
  last: string | null;
}

const NOTHING_CITED: Citations = { ids: [], paths: [] };
const NOTHING_SAID: Said = { declared: null, cited: { taskId: null, epicId: null } };

/** Places one session's steps. A step that comes again, having grown, is placed again from the one before it. */
export function stepPlacer(options: PositionOptions, redact: (text: string) => string): (step: Step) => Position {
  const file = taskFiler(options);
  const tracks = new Map<string | null, Track>();
  /** By the id of a call, and by the id of the subagent that it started. */
  const starters = new Map<string, Position>();

  if (options.after) {
    const { stepId, position } = options.after;
    tracks.set(null, { positions: new Map([[stepId, position]]), earlier: new Map(), last: stepId });
  }

  function mainStepAt(time: string): Position | undefined {
    return [...(tracks.get(null)?.positions.values() ?? [])].findLast(({ timestamp }) => timestamp <= time);
  }

  return (step) => {
    const { subagent, sessionId } = step.thread;
    const track: Track = tracks.get(subagent?.id ?? null) ?? { positions: new Map(), earlier: new Map(), last: null };
    tracks.set(subagent?.id ?? null, track);
    const isNew = !track.earlier.has(step.id);
    if (isNew) track.earlier.set(step.id, track.last);
    if (isNew || options.repeatsAreCopies) track.last = step.id;
    const before = track.positions.get(track.earlier.get(step.id) ?? '');
    const starter = subagent && !before ? (starters.get(subagent.startedBy ?? '') ?? starters.get(subagent.id)) : null;
    const { rewoundTo } = step;
    const origin = rewoundTo
      ? [...track.positions.values()].findLast(({ timestamp }) => timestamp < rewoundTo)
      : (before ?? starter ?? (subagent ? mainStepAt(step.timestamp) : undefined));

    const id = traceId(options.repository, step.knownBy ?? step.id);
    const opensTurn = step.prompt !== null && (!origin?.turnId || (!subagent && !isBareFollowUp(step.prompt)));
    // Citations are stored as they are, so they must come from the redacted words.
    const written = opensTurn
      ? citationsIn(redact(step.prompt ?? ''), options.rules)
      : (origin?.cited ?? NOTHING_CITED);
    const said = saidIn(step, origin?.said ?? NOTHING_SAID);
    if (opensTurn) said.cited = citedTask(written, options.rules, step.gitBranch);
    const cited = locatedCitations(written, (path) => options.locate(path, step.cwd));
    // A subagent in a worktree of its own is on another branch, but still on its parent's task.
    const { taskId, epicId } = subagent && origin && said.declared === origin.said.declared ? origin : file(step, said);
    const sameRun = before?.taskId === taskId && before.sessionId === sessionId;

    const owner = ownerOf(sessionId, agentId(step.thread));
    const position: Position = {
      taskId,
      epicId,
      traceId: id,
      parentTraceId: (before ?? starter)?.traceId ?? null,
      promptTraceId: step.prompt === null ? (origin?.promptTraceId ?? null) : id,
      owner,
      owners: {
        parent: (before ?? starter)?.owner ?? owner,
        prompt: (step.prompt === null ? origin?.owners.prompt : null) ?? owner,
        turn: (opensTurn ? null : origin?.owners.turn) ?? owner,
      },
      sessionId,
      timestamp: step.timestamp,
      run: sameRun ? before.run : `${step.timestamp} ${id.slice(0, 8)}`,
      stepNumber: sameRun ? before.stepNumber + 1 : 1,
      turnId: opensTurn ? id : (origin?.turnId ?? null),
      inSession: !subagent || (origin?.inSession ?? false),
      said,
      cited,
      documentsRead: opensTurn ? [] : (origin?.documentsRead ?? []),
      planned: sameRun ? before.planned : [],
    };
    track.positions.set(step.id, position);
    for (const call of step.calls) {
      starters.set(call.id, position);
      if (call.startedAgent) starters.set(call.startedAgent, position);
    }
    return position;
  };
}

function saidIn(step: Step, earlier: Said): Said {
  const said = { ...earlier };
  for (const { statements } of step.calls) {
    for (const statement of statements) {
      if (statement.kind === 'start') said.declared = { taskId: statement.taskId, epicId: statement.epicId };
      else if (statement.kind === 'end') said.declared = null;
    }
  }
  return said;
}
