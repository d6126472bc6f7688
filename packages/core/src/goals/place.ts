import type { Placement, Tie, TurnDigest, TurnRow } from '../records/index.ts';
import { goesOn } from './continuity.ts';
import { PLAN_LANE, taskLane } from './digest.ts';
import {
  citesOtherwise,
  deliversOtherwise,
  firstWork,
  HOUR,
  has,
  interrupts,
  leaves,
  minutesBetween,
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
  const work = ahead.slice(0, 3).some(works) ? firstWork(ahead) : undefined;
  if (leaves(turn) || turn.delegated) return acted.findLast(works) ?? acted.at(-1);
  if (work && workplace(work) !== place && !has(turn, 'upkeep')) return undefined;

  const [best] = [...new Map(acted.toReversed().map((each) => [each.goal_id, each])).values()]
    .map((earlier) => {
      const goal = there.filter(({ goal_id }) => goal_id === earlier.goal_id);
      return { earlier, goal, words: sharedWords(turn, goal), files: work ? sharedFiles(work, goal) : 0 };
    })
    .sort((a, b) => b.files - a.files || Number(b.goal.some(works)) - Number(a.goal.some(works)));
  if (!best || citesOtherwise(turn, best.goal)) return undefined;
  if (work && !tends(turn) && !tends(work) && deliversOtherwise(work, best.goal)) return undefined;
  // "It failed again" may be about anything, so wording doesn't tie work that has no file and few words in common.
  if (work && work.paths.length > 0 && best.files === 0 && best.words < 0.2 && !turn.reviewed) return undefined;
  return tends(turn) || best.words >= (best.files >= 0.3 ? 0.25 : 0.4) ? best.earlier : undefined;
}
