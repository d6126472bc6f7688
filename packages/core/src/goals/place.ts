import type { Placement, Tie, TurnDigest, TurnRow } from '../records/index.ts';
import { PLAN_LANE, taskLane } from './digest.ts';
import {
  actsIn,
  citesOtherwise,
  cohesion,
  HOUR,
  has,
  interrupts,
  leaves,
  minutesBetween,
  movesOn,
  sharedFiles,
  sharedWords,
  tends,
  uninterrupted,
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

/** The cohesion that keeps talk in a goal, before and after a commit, and that which keeps more work in it. */
const HOLDS = { talking: 0.27, delivered: 0.36, working: 0.5 };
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
  const ahead = uninterrupted([turn, ...neighbours.after(session)]);
  const [whole = turn] = ahead;
  if (previous && goesOn(whole, before, ahead)) return joining(previous, works(turn) ? 'work' : 'talk');
  const earlier = returnsTo(whole, ahead, neighbours);
  const justLeft = earlier?.goal_id === previous?.goal_id && (!tends(turn) || has(turn, 'change-of-subject'));
  return earlier && !justLeft ? joining(earlier, 'branch') : own;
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
  if (movesOn(turn)) return false;

  const next = ahead.findIndex(works);
  const work = ahead[next];
  if (!work) return hold >= (isDelivered(built) ? HOLDS.delivered : HOLDS.talking);
  const talk = ahead.slice(0, next);
  const holds = ahead.slice(0, next + 1).map((each, i) => cohesion(each, [...goal, ...talk.slice(0, i)]));
  const isParted = [...talk, work].some(movesOn);
  if (!isParted && isSameWork(work, built, Math.min(...holds), talk)) return true;
  // The talk between two pieces of work is parted where it hangs together least.
  return next > 0 && hold >= HOLDS.talking && holds.slice(1).some((later) => later < hold);
}

const isDelivered = (built: readonly TurnDigest[]): boolean => (built.at(-1)?.commits.length ?? 0) > 0;

/** Whether a turn's work is more of what was built. `hold` is the weakest cohesion on the way from that to it. */
function isSameWork(
  work: TurnDigest,
  built: readonly TurnDigest[],
  hold: number,
  talk: readonly TurnDigest[],
): boolean {
  const afterTalk = talk.length > 0;
  const delivered = isDelivered(built);
  const from = built.map(workplace).findLast((place) => place !== null) ?? null;
  const to = from !== null && actsIn(work, from) ? from : workplace(work);
  const files = sharedFiles(work, built);
  const subjects = new Set(built.flatMap(({ commits }) => commits.map(({ subject }) => subject)));
  // Work that lay uncommitted is often given its branch only now, and a commit may be made again on another.
  if (work.paths.length === 0 && !delivered) return true;
  if (work.commits.some(({ subject }) => subject !== null && subjects.has(subject))) return true;
  const upkeep = tends(work) || has(work, 'pasted') || (work.paths.length === 0 && talk.some(tends));
  if (from === null && upkeep && files >= 0.5 && !afterTalk) return true;
  if (to !== from && (from !== null || delivered)) return !delivered && files >= 0.5 && hold >= HOLDS.talking;
  if (citesOtherwise(work, built)) return false;
  if (upkeep && (to !== null || files > 0 || work.paths.length === 0) && (!afterTalk || hold >= HOLDS.talking / 2))
    return true;
  const signs: [boolean, number][] = [
    [to !== null && to === from, 0.08],
    [!delivered, 0.12],
    [!delivered && minutesBetween(built.at(-1) ?? work, work) < 15, 0.08],
    [files > 0, 0.07],
    [files >= 0.5, 0.07],
    [files === 1 && !afterTalk, 0.1],
    [afterTalk, files > 0 ? -0.05 : -0.15],
  ];
  return signs.reduce((sum, [holds, worth]) => sum + (holds ? worth : 0), hold) >= HOLDS.working;
}

/** An earlier turn on the same branch or task, whose goal this one takes up again. */
function returnsTo(turn: TurnDigest, ahead: readonly TurnDigest[], neighbours: Neighbours): TurnRow | undefined {
  const place = leaves(turn) ? turn.tasks[0]?.id : workplace(turn);
  if (!place) return undefined;
  const there = neighbours.before(taskLane(place)).filter((each) => minutesBetween(each, turn) < BRANCH_LIFE);
  // A session often starts on whatever branch the last one left, so being there says nothing until it acts there.
  const acted = there.filter((each) =>
    each.tasks.some(
      ({ id, edits }, i) =>
        id === place && (edits > 0 || (id === workplace(each) && (i > 0 || works(each) || tends(each)))),
    ),
  );
  const work = ahead.slice(0, 3).find(works);
  if (leaves(turn) || turn.delegated) return acted.findLast(works) ?? acted.at(-1);
  if (work && workplace(work) !== place && !has(turn, 'upkeep')) return undefined;

  const [best] = [...new Map(acted.toReversed().map((each) => [each.goal_id, each])).values()]
    .map((earlier) => {
      const goal = there.filter(({ goal_id }) => goal_id === earlier.goal_id);
      return { earlier, goal, words: sharedWords(turn, goal), files: work ? sharedFiles(work, goal) : 0 };
    })
    .sort((a, b) => b.files - a.files || Number(b.goal.some(works)) - Number(a.goal.some(works)));
  if (!best || citesOtherwise(turn, best.goal)) return undefined;
  return tends(turn) || best.words >= (best.files >= 0.3 ? 0.25 : 0.4) ? best.earlier : undefined;
}
