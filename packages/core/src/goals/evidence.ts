import { baseName } from '../paths/index.ts';
import type { Cue, TurnDigest } from '../records/index.ts';
import { shareIn, topicTerms } from './words.ts';

export const HOUR = 60;

export function minutesBetween(earlier: TurnDigest, later: TurnDigest): number {
  return (Date.parse(later.started_at) - Date.parse(earlier.ended_at)) / 60_000;
}

export const has = (turn: TurnDigest, cue: Cue): boolean => turn.prompt?.cues.includes(cue) === true;

/** Whether it changed or committed anything. Any other turn is talk. */
export const works = (turn: TurnDigest): boolean => turn.paths.length + turn.commits.length > 0;

/** Whether it looks after work that is there already: a review, a failing check, a commit. */
export const tends = (turn: TurnDigest): boolean => turn.reviewed || has(turn, 'upkeep');

/** Whether a prompt says that it is about something else, or is a slash command that starts something. */
export const movesOn = (turn: TurnDigest): boolean =>
  has(turn, 'change-of-subject') || (has(turn, 'command') && !tends(turn));

/** Whether a prompt was typed while the agent was still at work on the turn before, or only wakes it. */
export function interrupts(earlier: TurnDigest, turn: TurnDigest): boolean {
  const isBrief = turn.prompt !== null && turn.prompt.terms.length <= 1 && !has(turn, 'command');
  return earlier.cut_short && (minutesBetween(earlier, turn) < 10 || isBrief);
}

/** Turns as the agent lived them: each takes in the remarks that interrupted it, with their work and their reply. */
export function uninterrupted(turns: readonly TurnDigest[]): TurnDigest[] {
  const whole: TurnDigest[] = [];
  for (const turn of turns) {
    const begun = whole.at(-1);
    if (begun && interrupts(begun, turn)) {
      const { reply, cut_short, ended_at, ended_in } = turn;
      const [paths, commits] = [[...new Set([...begun.paths, ...turn.paths])], [...begun.commits, ...turn.commits]];
      whole.splice(-1, 1, { ...begun, reply, cut_short, ended_at, ended_in, paths, commits });
    } else whole.push(turn);
  }
  return whole;
}

/** The first of some turns that works, with the commits of a later "commit it" that delivered its changes. */
export function firstWork(turns: readonly TurnDigest[]): TurnDigest | undefined {
  const [work, next] = turns.filter(works);
  const isDeliveredNext = work?.commits.length === 0 && next?.paths.length === 0;
  return isDeliveredNext ? { ...work, commits: next.commits } : work;
}

/** The named task in which a turn did its work: where it went, rather than the branch that it happened to start on. */
export function workplace(turn: TurnDigest): string | null {
  return turn.ended_in ?? turn.tasks.findLast(({ named, edits }) => named && edits > 0)?.id ?? null;
}

/** Whether a turn changed, committed or proposed to merge anything in a task, wherever it went afterwards. */
export function actsIn({ tasks, names }: TurnDigest, taskId: string): boolean {
  return (
    tasks.some(({ id, edits }) => id === taskId && edits > 0) ||
    names.some(({ task_id, source }) => task_id === taskId && (source === 'commit' || source === 'pull_request'))
  );
}

/** Whether a turn only left a branch for the default one. */
export function leaves(turn: TurnDigest): boolean {
  return !works(turn) && turn.ended_in === null && turn.tasks[0]?.named === true && (turn.prompt?.length ?? 0) < 60;
}

/** The share of a turn's files that some earlier turns changed too. All work touches the README, so that counts last. */
export function sharedFiles({ paths }: TurnDigest, earlier: readonly TurnDigest[]): number {
  const telling = paths.filter((path) => !/^(?:readme|changelog)\b/i.test(baseName(path)));
  return shareIn(telling.length > 0 ? telling : paths, new Set(earlier.flatMap((turn) => turn.paths)));
}

/** Whether a prompt cites requirements or tickets, and none of those that the earlier ones did. */
export function citesOtherwise({ cited }: TurnDigest, earlier: readonly TurnDigest[]): boolean {
  const known = earlier.flatMap((turn) => turn.cited.ids);
  return cited.ids.length > 0 && known.length > 0 && !cited.ids.some((id) => known.includes(id));
}

/** Whether a turn commits changes under subjects that have next to nothing in common with the earlier ones and their request. */
export function deliversOtherwise(turn: TurnDigest, goal: readonly TurnDigest[]): boolean {
  const subjectTerms = ({ commits }: TurnDigest): string[] =>
    commits.flatMap(({ subject }) => topicTerms(subject?.replace(/^\S+: /, '') ?? '', 20));
  const own = subjectTerms(turn);
  const known = new Set([...goal.flatMap(subjectTerms), ...(goal[0]?.prompt?.terms ?? [])]);
  return goal.some(({ commits }) => commits.length > 0) && own.length > 2 && shareIn(own, known) < 0.2;
}

export function termsIn(turns: readonly TurnDigest[]): Set<string> {
  return new Set(
    turns.flatMap(({ prompt, reply, paths }) => [
      ...(prompt?.terms ?? []),
      ...(reply?.terms ?? []),
      ...paths.map((path) => `=${baseName(path).toLowerCase()}`),
    ]),
  );
}

/**
 * From 0 to 1: how far a turn is in the words of some earlier ones. The reply counts most, since it spells out what a
 * prompt leaves unsaid. Few words say little either way, and leave the figure near the middle ground of 0.25.
 */
export function sharedWords({ prompt, reply }: TurnDigest, earlier: readonly TurnDigest[]): number {
  const known = termsIn(earlier);
  const [asked, said] = [prompt?.terms ?? [], reply?.terms.slice(0, 40) ?? []];
  const [askedWeight, saidWeight] = [Math.min(asked.length, 8), Math.min(said.length, 30) * 0.7];
  const sum = shareIn(asked, known) * askedWeight + shareIn(said, known) * saidWeight;
  return (sum + 0.25 * 3) / (askedWeight + saidWeight + 3);
}

/** Whether a prompt names no subject of its own, and so means whatever was just said. */
export function leans(turn: TurnDigest): boolean {
  return (
    (turn.prompt?.terms.length ?? 2) <= (works(turn) ? 0 : 1) &&
    !has(turn, 'command') &&
    !has(turn, 'change-of-subject')
  );
}

/** Whether a turn stays on a branch that the earlier ones worked on or made. */
function isOnOwnBranch({ ended_in }: TurnDigest, earlier: readonly TurnDigest[]): boolean {
  return (
    ended_in !== null && earlier.some((each) => each.ended_in === ended_in && (works(each) || each.tasks.length > 1))
  );
}

/** Whether a prompt names an identifier or a file that the turn before it did. */
function namesWhatWasSaid({ prompt }: TurnDigest, previous: TurnDigest): boolean {
  const known = termsIn([previous]);
  // A long prompt names so many that one would match by chance.
  return (
    prompt !== null && prompt.length < 300 && prompt.terms.some((term) => /^=(?!readme)/.test(term) && known.has(term))
  );
}

/** How firmly a turn hangs on the ones just before it in its session: about 0.1 for a new subject, 0.5 for the same. */
export function cohesion(turn: TurnDigest, earlier: readonly TurnDigest[]): number {
  const previous = earlier.at(-1);
  if (!previous) return 0;
  if (interrupts(previous, turn)) return Number.POSITIVE_INFINITY;
  const pause = minutesBetween(previous, turn);
  // What is suggested at the end of committed work is as often the next thing as more of the same.
  const isOpen = previous.commits.length === 0;
  const isBrief = (turn.prompt?.terms.length ?? Number.POSITIVE_INFINITY) <= 4;
  const signs: [boolean, number][] = [
    [leans(turn), 0.3],
    [isOpen && has(turn, 'assent'), 0.2],
    [isOpen && isBrief && previous.reply?.offers === true, 0.15],
    [isOpen && pause < 5, 0.05],
    [isBrief && pause < 5, 0.03],
    // One turn has few words to share, and a question that was only just answered usually leads somewhere.
    [earlier.length === 1 && !works(previous) && pause < HOUR, 0.07],
    [isOpen && previous.reply?.offers === true && previous.reply.length < 500, 0.15],
    [has(turn, 'pasted') && (pause < HOUR || earlier.some(works)), 0.15],
    [isBrief && tends(turn), 0.15],
    [namesWhatWasSaid(turn, previous), 0.1],
    [isOnOwnBranch(turn, earlier), 0.12],
    [pause > HOUR, -0.03],
    [pause > 8 * HOUR, -0.05],
    [has(turn, 'change-of-subject'), -0.4],
    [has(turn, 'command') && !tends(turn), -0.2],
    [leaves(previous), -0.3],
  ];
  return signs.reduce((sum, [holds, worth]) => sum + (holds ? worth : 0), sharedWords(turn, earlier.slice(-3)));
}
