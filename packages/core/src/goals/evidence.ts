import { baseName } from '../paths/index.ts';
import type { Cue, TurnDigest } from '../records/index.ts';
import { shareIn } from './words.ts';

export const HOUR = 60;

export function minutesBetween(earlier: TurnDigest, later: TurnDigest): number {
  return (Date.parse(later.started_at) - Date.parse(earlier.ended_at)) / 60_000;
}

export const has = (turn: TurnDigest, cue: Cue): boolean => turn.prompt?.cues.includes(cue) === true;

/** Whether it changed or committed anything. Any other turn is talk. */
export const works = (turn: TurnDigest): boolean => turn.paths.length + turn.commits.length > 0;

/** Whether it looks after work that is there already: a review, a failing check, a commit. */
export const tends = (turn: TurnDigest): boolean => turn.reviewed || has(turn, 'upkeep');

/** Whether a prompt was typed while the agent was still at work on the turn before. */
export function interrupts(earlier: TurnDigest, turn: TurnDigest): boolean {
  return earlier.cut_short && minutesBetween(earlier, turn) < 10;
}

/** The named task in which a turn did its work: where it went, rather than the branch that it happened to start on. */
export function workplace(turn: TurnDigest): string | null {
  return turn.ended_in ?? turn.tasks.findLast(({ named, edits }) => named && edits > 0)?.id ?? null;
}

/** Whether a turn only left a branch for the default one. */
export function leaves(turn: TurnDigest): boolean {
  return !works(turn) && turn.ended_in === null && turn.tasks[0]?.named === true && (turn.prompt?.length ?? 0) < 60;
}

export function sharedFiles(turn: TurnDigest, earlier: readonly TurnDigest[]): number {
  return shareIn(turn.paths, new Set(earlier.flatMap(({ paths }) => paths)));
}

/** Whether a prompt cites requirements or tickets, and none of those that the earlier ones did. */
export function citesOtherwise({ cited }: TurnDigest, earlier: readonly TurnDigest[]): boolean {
  const known = earlier.flatMap((turn) => turn.cited.ids);
  return cited.ids.length > 0 && known.length > 0 && !cited.ids.some((id) => known.includes(id));
}

function termsIn(turns: readonly TurnDigest[]): Set<string> {
  return new Set(
    turns.flatMap(({ prompt, reply, paths }) => [
      ...(prompt?.terms ?? []),
      ...(reply?.terms ?? []),
      ...paths.map((path) => `=${baseName(path).toLowerCase()}`),
    ]),
  );
}

/** From 0 to 1: how far a turn's prompt and reply are in the words of some earlier turns. */
export function sharedWords(turn: TurnDigest, earlier: readonly TurnDigest[]): number {
  const known = termsIn(earlier);
  const parts = [turn.prompt?.terms ?? [], turn.reply?.terms ?? []];
  // A list of few words says little either way.
  const weights = parts.map((terms) => Math.min(terms.length, 6));
  const total = weights.reduce((a, b) => a + b);
  return total === 0 ? 0 : parts.reduce((sum, terms, i) => sum + shareIn(terms, known) * (weights[i] ?? 0), 0) / total;
}

/** Whether a prompt names no subject of its own, and so means whatever was just said. */
export function leans(turn: TurnDigest): boolean {
  return turn.prompt !== null && turn.prompt.terms.length <= 2 && !has(turn, 'command');
}

/** How firmly a turn hangs on the ones just before it in its session: about 0.1 for a new subject, 0.5 for the same. */
export function cohesion(turn: TurnDigest, earlier: readonly TurnDigest[]): number {
  const previous = earlier.at(-1);
  if (!previous) return 0;
  if (interrupts(previous, turn)) return Number.POSITIVE_INFINITY;
  const pause = minutesBetween(previous, turn);
  const signs: [boolean, number][] = [
    [has(turn, 'assent'), 0.3],
    [leans(turn) && (previous.reply?.offers === true || !works(turn)), 0.15],
    [has(turn, 'pasted') || has(turn, 'upkeep'), 0.1],
    [previous.reply?.offers === true, 0.05],
    [pause < 5, 0.05],
    [pause > HOUR, -0.05],
    [pause > 8 * HOUR, -0.05],
    [has(turn, 'change-of-subject'), -0.3],
    [has(turn, 'command') && !has(turn, 'upkeep'), -0.2],
    [leaves(previous), -0.3],
  ];
  return signs.reduce((sum, [holds, worth]) => sum + (holds ? worth : 0), sharedWords(turn, earlier.slice(-3)));
}
