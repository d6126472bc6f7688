import type { DiffLine } from './diff.ts';

/** A formatter, or a secret that was left out of the record, makes gaps this short in what an edit wrote. */
const MAX_GAP = 2;

const hasWords = ({ text }: DiffLine): boolean => /[\p{L}\p{N}]/u.test(text);

/**
 * Gives each changed line of a hunk to one owner, or to null. A line that `written` knows is its writer's. Braces,
 * short gaps and the lines that were replaced go with their neighbours. A block that only removes or moves lines leaves
 * nothing to match, and goes to `remover`.
 */
export function ownersOf<O>(
  hunk: readonly DiffLine[],
  written: (line: DiffLine) => O | undefined,
  isMoved: (line: DiffLine) => boolean,
  remover: (line: DiffLine) => O | null,
): Map<DiffLine, O | null> {
  const owners = new Map<DiffLine, O | null>();
  for (const block of runsOf(hunk, ({ kind }) => kind !== 'context')) {
    const added = block.filter(({ kind }) => kind === 'added');
    const isNew = (line: DiffLine): boolean => hasWords(line) && !isMoved(line);
    const first = added.map(written).find((owner) => owner !== undefined);
    if (first === undefined) {
      const owner = added.some(isNew) ? null : remover(block.find(hasWords) ?? (block[0] as DiffLine));
      for (const line of block) owners.set(line, owner);
      continue;
    }
    const gaps = runsOf(added, (line) => written(line) === undefined);
    const unknown = new Set(gaps.filter((gap) => gap.filter(isNew).length > MAX_GAP).flat());
    let last: O = first;
    for (const line of added) {
      last = written(line) ?? last;
      owners.set(line, unknown.has(line) ? null : last);
    }
    for (const line of block) if (line.kind === 'removed') owners.set(line, first);
  }
  return owners;
}

function runsOf(lines: readonly DiffLine[], test: (line: DiffLine) => boolean): DiffLine[][] {
  const runs: DiffLine[][] = [[]];
  for (const line of lines) {
    if (test(line)) runs.at(-1)?.push(line);
    else if (runs.at(-1)?.length) runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}
