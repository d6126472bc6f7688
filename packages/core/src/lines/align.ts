import { bareLine, GAP, lineKey, type Unpacked } from './hash.ts';

/** No one line proves much, however long it is. */
const MAX_LINE_WEIGHT = 40;
/** A line that occurs more often than this starts runs only at some of its places. Runs still pass through the rest. */
const MAX_SEEDS = 48;
/** Comparisons for each line of a revision. A file of one line over and over would otherwise take quadratic time. */
const EFFORT = 2 * MAX_SEEDS;
/** Runs of one hunk support each other across this many lines that were since changed or inserted. */
const MAX_CHANGED = 12;
const MAX_INSERTED = 40;
const PROMPT_MS = 600_000;
/** A run's place among its hunk's other lines only decides between runs that are about as good. */
const TIE_BREAK = 0.05;
/** Anything but ASCII punctuation. A Unicode class would cost `why` milliseconds to compile. */
const WORD = /[^!-/:-@[-`{-~]/;

/** The lines of a file that aren't blank, ready to be matched. */
export interface Target {
  keys: number[];
  /** How much a match of each line proves. Nothing for a brace. */
  weights: number[];
  /** Each line's index in the text that it came from. */
  indices: number[];
  places: Map<number, number[]>;
}

export function toTarget(lines: readonly string[]): Target {
  const target: Target = { keys: [], weights: [], indices: [], places: new Map() };
  for (const [index, line] of lines.entries()) {
    const bare = bareLine(line);
    if (bare !== '') addPlace(target, lineKey(bare), bare, index);
  }
  return target;
}

export function addPlace(target: Target, key: number, bare: string, index: number): void {
  const places = target.places.get(key);
  if (places) places.push(target.keys.length);
  else target.places.set(key, [target.keys.length]);
  target.keys.push(key);
  target.weights.push(WORD.test(bare) ? Math.min(bare.length, MAX_LINE_WEIGHT) : 0);
  target.indices.push(index);
}

/** Neighbouring lines that a revision and the target have in common. */
export interface Run {
  /** Where it starts in the revision, and in the target. */
  from: number;
  to: number;
  length: number;
  weight: number;
  /** Its weight with that of the runs that lie in order around it. */
  support: number;
}

/**
 * Lays a revision over the target, best run first, using each line of either side once: a line that was written
 * once can't claim its copies. `delay` is how long after the revision a line was committed, or null if before.
 */
export function align(lines: Unpacked, target: Target, delay: (place: number) => number | null): Run[] {
  const runs = bestFirst(commonRuns(lines.keys, target), lines, target, delay);
  const usedLines = new Set<number>();
  const usedPlaces = new Set<number>();
  const laid: Run[] = [];
  for (const { from, to, length } of runs) {
    let piece: Run | null = null;
    for (let k = 0; k < length; k++) {
      if (usedLines.has(from + k) || usedPlaces.has(to + k)) {
        piece = null;
        continue;
      }
      if (!piece) {
        piece = { from: from + k, to: to + k, length: 0, weight: 0, support: 0 };
        laid.push(piece);
      }
      piece.length++;
      piece.weight += target.weights[to + k] as number;
      usedLines.add(from + k);
      usedPlaces.add(to + k);
    }
  }
  const kept = laid.filter((run) => run.weight > 0).sort((a, b) => a.from - b.from);
  for (const chain of chains(kept, lines.keys)) {
    const support = chain.reduce((sum, run) => sum + run.weight, 0);
    for (const run of chain) run.support = support;
  }
  return kept;
}

/**
 * Files repeat themselves, so the heaviest run may be a twin. The true one's new lines were committed soon after, and
 * it lies where the hunk's unmistakable lines say that it should.
 */
function bestFirst(runs: Run[], lines: Unpacked, target: Target, delay: (place: number) => number | null): Run[] {
  if (runs.length < 2) return runs;
  const nearness = landmarkNearness(lines.keys, target);
  const merits = new Map<Run, number>();
  for (const run of runs) {
    let merit = 0;
    for (let k = 0; k < run.length; k++) {
      const wait = delay(run.to + k);
      const promptness = wait === null ? 0 : 1 / (1 + Math.log1p(wait / PROMPT_MS));
      merit += (target.weights[run.to + k] as number) * (lines.added[run.from + k] ? promptness : 1);
    }
    merits.set(run, merit * (1 + (TIE_BREAK * nearness(run)) / MAX_LINE_WEIGHT));
  }
  return runs.sort((a, b) => (merits.get(b) as number) - (merits.get(a) as number) || b.weight - a.weight);
}

/** How well a run keeps its distance from the hunk's nearest lines, above and below, that the target has only once. */
function landmarkNearness(keys: readonly number[], target: Target): (run: Run) => number {
  const nearest = (from: number, step: number, shift: number): number => {
    for (let i = from; Math.abs(i - from) <= MAX_CHANGED && keys[i] !== undefined && keys[i] !== GAP; i += step) {
      const places = target.places.get(keys[i] as number);
      const place = places?.length === 1 ? (places[0] as number) : -1;
      if (target.weights[place]) return (target.weights[place] as number) / (1 + Math.abs(place - i - shift) / 4);
    }
    return 0;
  };
  return ({ from, to, length }) => nearest(from - 1, -1, to - from) + nearest(from + length, 1, to - from);
}

export function commonRuns(keys: readonly number[], target: Target): Run[] {
  const runs: Run[] = [];
  const reached = new Map<number, number>();
  const met = new Map<number, number>();
  let effort = keys.length * EFFORT;
  for (let i = 0; i < keys.length && effort > 0; i++) {
    const places = target.places.get(keys[i] as number);
    if (!places || target.weights[places[0] as number] === 0) continue;
    // The line's nth occurrence in the revision is likeliest to be near its nth in the target.
    const nth = met.get(keys[i] as number) ?? 0;
    met.set(keys[i] as number, nth + 1);
    const first = Math.max(0, Math.min(nth - MAX_SEEDS / 2, places.length - MAX_SEEDS));
    for (let seed = first; seed < places.length && seed < first + MAX_SEEDS; seed++) {
      const shift = (places[seed] as number) - i;
      if ((reached.get(shift) ?? 0) > i) continue;
      let from = i;
      while (from > 0 && keys[from - 1] === target.keys[from - 1 + shift]) from--;
      let end = from;
      let weight = 0;
      for (; end < keys.length && keys[end] === target.keys[end + shift]; end++) {
        weight += target.weights[end + shift] as number;
      }
      effort -= end - from;
      reached.set(shift, end);
      runs.push({ from, to: from + shift, length: end - from, weight, support: 0 });
    }
  }
  return runs;
}

function chains(runs: readonly Run[], keys: readonly number[]): Run[][] {
  const all: Run[][] = [];
  let open: Run[][] = [];
  for (const run of runs) {
    open = open.filter((chain) => {
      const last = chain.at(-1) as Run;
      const end = last.from + last.length;
      return run.from - end <= MAX_CHANGED && !keys.slice(end, run.from).includes(GAP);
    });
    const chain = open.findLast((chain) => {
      const last = chain.at(-1) as Run;
      const inserted = run.to - last.to - last.length;
      return inserted >= 0 && inserted <= MAX_INSERTED;
    });
    if (chain) chain.push(run);
    else {
      all.push([run]);
      open.push(all.at(-1) as Run[]);
    }
  }
  return all;
}
