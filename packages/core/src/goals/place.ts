import type { Placement, Tie, TurnDigest, TurnRow } from '../records/index.ts';
import { PLAN_LANE, taskLane } from './digest.ts';
import {
  citesOtherwise,
  cohesion,
  HOUR,
  has,
  interrupts,
  leaves,
  minutesBetween,
  sharedFiles,
  sharedWords,
  tends,
  workplace,
  works,
} from './evidence.ts';
import { MIN_PROPOSAL_LENGTH } from './proposals.ts';

/** How many turns each way, in each of its lanes, can bear on where a turn goes. It bounds the cost of a new step. */
export const REACH = 12;

/** A turn's neighbours, in order. Those after it are not placed yet. */
export interface Neighbours {
  before(lane: string): readonly TurnRow[];
  after(lane: string): readonly TurnDigest[];
}

/** The cohesion that keeps talk in a goal: while nothing is built, once something is, and once that is committed. */
const HOLDS = { talking: 0.2, building: 0.25, delivered: 0.33 };
const BRANCH_LIFE = 14 * 24 * HOUR;

export function opening({ id, agreed }: TurnDigest): Placement {
  return {
    goal_id: id,
    tie: null,
    accepted: agreed && { trace_id: agreed.trace_id, kind: agreed.kind },
    resumes: null,
  };
}

/** Decides which goal a turn belongs to. In doubt it opens a new one. */
export function placeTurn(turn: TurnDigest, neighbours: Neighbours): Placement {
  const [session = ''] = turn.lanes;
  const before = neighbours.before(session);
  const previous = before.at(-1);
  const own = opening(turn);
  const joining = ({ goal_id }: TurnRow, tie: Tie): Placement => ({ ...own, goal_id, tie });

  const planner = turn.agreed?.pasted ? plannerOf(turn, neighbours.before(PLAN_LANE)) : undefined;
  if (planner?.offered) {
    const { trace_id, heading } = planner.offered;
    return { ...joining(planner, 'plan'), ...(heading !== null && { accepted: { trace_id, kind: 'plan' } }) };
  }
  if (previous && interrupts(previous, turn)) {
    const resumes = previous.resumes ?? { turn_id: previous.id, cited: previous.cited };
    return { ...joining(previous, 'aside'), accepted: own.accepted ?? previous.accepted, resumes };
  }
  own.accepted ??= previous ? acceptedBy(turn, previous) : null;
  const ahead = [turn, ...neighbours.after(session)];
  if (previous && goesOn(turn, before, ahead)) return joining(previous, works(turn) ? 'work' : 'talk');
  const earlier = returnsTo(turn, ahead, neighbours);
  return earlier ? joining(earlier, 'branch') : own;
}

/** The turn that drew up the plan that this one opens with. Old records lack its words, so there time must tell. */
function plannerOf(turn: TurnDigest, planners: readonly TurnRow[]): TurnRow | undefined {
  return planners.findLast((each) => {
    if (each.offered?.heading) return each.offered.heading === turn.agreed?.heading;
    const samePlace = each.branches.at(-1) === turn.branches[0];
    return each.offered !== null && each.cut_short && samePlace && Math.abs(minutesBetween(each, turn)) < 30;
  });
}

function acceptedBy(turn: TurnDigest, previous: TurnRow): Placement['accepted'] {
  const { reply, offered } = previous;
  if (turn.paths.length === 0) return null;
  const brief =
    (turn.prompt?.length ?? Number.POSITIVE_INFINITY) <= 80 && !has(turn, 'upkeep') && !has(turn, 'command');
  const agrees = (has(turn, 'assent') && !isLong(turn)) || (brief && reply?.offers === true && !works(previous));
  if (!agrees) return null;
  if (offered?.heading && previous.agreed?.trace_id !== offered.trace_id)
    return { trace_id: offered.trace_id, kind: 'plan' };
  return reply && reply.length >= MIN_PROPOSAL_LENGTH ? { trace_id: reply.trace_id, kind: 'proposal' } : null;
}

const isLong = (turn: TurnDigest): boolean => (turn.prompt?.length ?? 0) > 600;

/** Whether a turn goes on with the goal of the one before it. `ahead` is the turn and those after it. */
function goesOn(turn: TurnDigest, before: readonly TurnRow[], ahead: readonly TurnDigest[]): boolean {
  const goal = before.filter(({ goal_id }) => goal_id === before.at(-1)?.goal_id);
  const built = goal.filter(works);
  const hold = cohesion(turn, goal);
  if (leaves(turn)) return built.length > 0;
  if (built.length === 0) return hold >= HOLDS.talking;

  const next = ahead.findIndex(works);
  const work = ahead[next];
  const threshold = isDelivered(built) ? HOLDS.delivered : HOLDS.building;
  if (!work) return hold >= threshold;
  const talk = ahead.slice(0, next);
  const holds = ahead.slice(0, next + 1).map((each, i) => cohesion(each, [...goal, ...talk.slice(0, i)]));
  if (isSameWork(work, goal, Math.min(...holds))) return next === 0 || hold >= HOLDS.talking / 2;
  // The talk between two pieces of work is parted where it hangs together least.
  return next > 0 && hold >= HOLDS.talking && holds.slice(1).some((later) => later < hold);
}

const isDelivered = (built: readonly TurnDigest[]): boolean => (built.at(-1)?.commits.length ?? 0) > 0;

/** Whether a turn's work is more of what a goal has built. `hold` is the weakest cohesion on the way from that to it. */
function isSameWork(work: TurnDigest, goal: readonly TurnDigest[], hold: number): boolean {
  const built = goal.filter(works);
  const delivered = isDelivered(built);
  const [from, to] = [built.map(workplace).findLast((place) => place !== null) ?? null, workplace(work)];
  const files = sharedFiles(work, built);
  const upkeep = tends(work) || has(work, 'pasted');
  // Work that lay uncommitted is often given its branch only now.
  if (work.paths.length === 0 && !delivered) return true;
  if (to !== from && (from !== null || delivered)) return !delivered && files >= 0.5 && hold >= HOLDS.building;
  if (work.paths.length === 0) return true;
  if (has(work, 'change-of-subject') || (has(work, 'command') && !upkeep)) return false;
  if (citesOtherwise(work, goal)) return false;
  if (to !== null && to === from) return upkeep || hold >= (files > 0 ? HOLDS.talking : HOLDS.delivered);
  if (upkeep && files > 0) return true;
  return hold >= (files >= 0.5 ? (delivered ? 0.45 : 0.25) : delivered ? 0.6 : 0.45);
}

/** An earlier turn on the same branch or task, whose goal this one takes up again. */
function returnsTo(turn: TurnDigest, ahead: readonly TurnDigest[], neighbours: Neighbours): TurnRow | undefined {
  const place = leaves(turn) ? turn.tasks[0]?.id : workplace(turn);
  if (!place) return undefined;
  const there = neighbours.before(taskLane(place)).filter((each) => minutesBetween(each, turn) < BRANCH_LIFE);
  const latest =
    there.findLast(
      (each) =>
        works(each) && each.tasks.some(({ id, edits }) => id === place && (edits > 0 || id === workplace(each))),
    ) ?? there.findLast((each) => workplace(each) === place);
  if (!latest) return undefined;
  if (leaves(turn) || turn.delegated) return latest;
  const goal = there.filter(({ goal_id }) => goal_id === latest.goal_id);
  const work = ahead.slice(0, 3).find(works);
  // A session often starts on whatever branch the last one left.
  if (work && workplace(work) !== place && !has(turn, 'upkeep')) return undefined;
  const words = sharedWords(turn, goal);
  const files = work ? sharedFiles(work, goal) : 0;
  return tends(turn) || words >= (files >= 0.3 ? 0.15 : 0.4) ? latest : undefined;
}
