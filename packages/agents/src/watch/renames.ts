import { basename } from 'node:path';
import type { Content, FileDifference } from './compare.ts';

/** Git's own threshold. */
const MIN_SIMILARITY = 0.5;
/** Past this many pairs, only files with the same name or the same bytes are paired. */
const MAX_PAIRS = 10_000;

/** Joins each deletion with the creation that holds the same, or mostly the same, lines. */
export function pairRenames(files: readonly FileDifference[], moves: boolean): FileDifference[] {
  const deleted = files.filter(({ change }) => change === 'deleted');
  const created = files.filter(({ change }) => change === 'created');
  const thorough = deleted.length * created.length <= MAX_PAIRS;
  const lines = new Map<Content, Set<string>>();
  const linesOf = (content: Buffer): Set<string> => {
    const found = lines.get(content) ?? new Set(content.toString().split(/\s*\n/).filter(Boolean));
    lines.set(content, found);
    return found;
  };

  function score(from: FileDifference, to: FileDifference): number {
    const sameName = basename(from.path) === basename(to.path);
    // Where the command moves files, a name, or being the only pair, makes up for content that says nothing.
    const likely = moves && (sameName || deleted.length * created.length === 1) ? MIN_SIMILARITY : 0;
    const [a, b] = [from.before, to.after];
    if (!(a instanceof Buffer && b instanceof Buffer) || a.length === 0) return likely;
    if (a.equals(b)) return sameName ? 2 : 1.5;
    if (!thorough && !sameName) return 0;
    const [old, now] = [linesOf(a), linesOf(b)];
    return [...old].filter((line) => now.has(line)).length / Math.max(old.size, now.size, 1);
  }

  const pairs = deleted
    .flatMap((from) =>
      created.flatMap((to) => [{ from, to, score: score(from, to) }].filter((pair) => pair.score >= MIN_SIMILARITY)),
    )
    .sort((a, b) => b.score - a.score);
  const paired = new Set<FileDifference>();
  const renames: FileDifference[] = [];
  for (const { from, to } of pairs) {
    if (paired.has(from) || paired.has(to)) continue;
    paired.add(from).add(to);
    renames.push({ ...to, change: 'renamed', previousPath: from.path, before: from.before, wasDirty: from.wasDirty });
  }
  return [...files.filter((file) => !paired.has(file)), ...renames];
}
