import type { TurnDigest, TurnRow } from '../records/index.ts';
import {
  actsIn,
  citesOtherwise,
  cohesion,
  deliversOtherwise,
  firstWork,
  has,
  leaves,
  minutesBetween,
  movesOn,
  sharedFiles,
  tends,
  workplace,
  works,
} from './evidence.ts';

/** The cohesion that keeps talk in a goal, before and after a commit, and that which keeps more work in it. */
const HOLDS = { talking: 0.27, delivered: 0.36, working: 0.5 };

/** Whether a turn goes on with the goal of the one before it. `ahead` is the turn and those after it. */
export function goesOn(turn: TurnDigest, before: readonly TurnRow[], ahead: readonly TurnDigest[]): boolean {
  const goal = before.filter(({ goal_id }) => goal_id === before.at(-1)?.goal_id);
  const built = goal.filter(works);
  const hold = cohesion(turn, goal);
  if (leaves(turn)) return built.length > 0;
  if (built.length === 0) return hold >= HOLDS.talking;
  if (movesOn(turn)) return false;

  const next = ahead.findIndex(works);
  const work = firstWork(ahead);
  if (!work) return hold >= (isDelivered(built) ? HOLDS.delivered : HOLDS.talking);
  const talk = ahead.slice(0, next);
  const holds = ahead.slice(0, next + 1).map((each, i) => cohesion(each, [...goal, ...talk.slice(0, i)]));
  const isParted = [...talk, work].some(movesOn);
  if (!isParted && isSameWork(work, goal, Math.min(...holds), talk)) return true;
  // The talk between two pieces of work is parted where it hangs together least.
  return next > 0 && hold >= HOLDS.talking && holds.slice(1).some((later) => later < hold);
}

const isDelivered = (built: readonly TurnDigest[]): boolean => (built.at(-1)?.commits.length ?? 0) > 0;

/** Whether a turn's work is more of what was built. `hold` is the weakest cohesion on the way from that to it. */
function isSameWork(work: TurnDigest, goal: readonly TurnDigest[], hold: number, talk: readonly TurnDigest[]): boolean {
  const built = goal.filter(works);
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
  // On a long-lived branch, talk flows from one piece of work into the next, and only the commits tell them apart.
  const isAsked = !tends(work) && (afterTalk || !has(work, 'assent'));
  if (delivered && isAsked && work.paths.length > 0 && files < 2 / 3 && deliversOtherwise(work, goal)) return false;
  const isNear = files > 0 || work.paths.length === 0 || (to !== null && (work.reviewed || hold >= HOLDS.talking));
  if (upkeep && isNear && (!afterTalk || hold >= HOLDS.talking / 2)) return true;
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
