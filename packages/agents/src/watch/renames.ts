import { basename } from 'node:path';
import { sha256 } from '@throughline/core/records';
import type { Content, FileDifference } from './compare.ts';

/** Git's own threshold. */
const MIN_SIMILARITY = 0.5;
/** Past this many pairs, only files with the same name or the same bytes are paired. */
const MAX_PAIRS = 10_000;
/** A name or a content that more new files than this share tells none of them apart. */
const MAX_ALIKE = 100;

/** Joins each deletion with the creation that holds the same, or mostly the same, lines. */
export function pairRenames(files: readonly FileDifference[], moves: boolean): FileDifference[] {
  const deleted = files.filter(({ change }) => change === 'deleted');
  const created = files.filter(({ change }) => change === 'created');
  const thorough = deleted.length * created.length <= MAX_PAIRS;
  const namesakes = new Map<string, number>();
  for (const { path } of created) namesakes.set(basename(path), (namesakes.get(basename(path)) ?? 0) + 1);
  const lines = new Map<Content, Set<string>>();
  const linesOf = (content: Buffer): Set<string> => {
    const found = lines.get(content) ?? new Set(content.toString().split(/\s*\n/).filter(Boolean));
    lines.set(content, found);
    return found;
  };

  function score(from: FileDifference, to: FileDifference): number {
    const sameName = basename(from.path) === basename(to.path);
    // Where the command moves files, a name of its own, or being the only pair, makes up for content that says nothing.
    const isOnlyPair = deleted.length * created.length === 1;
    const likely = moves && (isOnlyPair || (sameName && namesakes.get(basename(to.path)) === 1)) ? MIN_SIMILARITY : 0;
    const [a, b] = [from.before, to.after];
    if (!(a instanceof Buffer && b instanceof Buffer) || a.length === 0) return likely;
    if (a.equals(b)) return sameName ? 2 : 1.5;
    const [old, now] = [linesOf(a), linesOf(b)];
    return [...old].filter((line) => now.has(line)).length / Math.max(old.size, now.size, 1);
  }

  const candidates = thorough ? () => created : alikeAmong(created);
  const pairs = deleted
    .flatMap((from) =>
      candidates(from).flatMap((to) =>
        [{ from, to, score: score(from, to) }].filter((pair) => pair.score >= MIN_SIMILARITY),
      ),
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

function alikeAmong(created: readonly FileDifference[]): (from: FileDifference) => FileDifference[] {
  const keysOf = (path: string, content: Content): string[] => [
    `name ${basename(path)}`,
    ...(content instanceof Buffer ? [`bytes ${sha256(content.toString('latin1'))}`] : []),
  ];
  const byKey = new Map<string, FileDifference[]>();
  for (const file of created)
    for (const key of keysOf(file.path, file.after)) {
      const alike = byKey.get(key) ?? [];
      byKey.set(key, alike);
      alike.push(file);
    }
  return ({ path, before }) =>
    keysOf(path, before).flatMap((key) => {
      const alike = byKey.get(key) ?? [];
      return alike.length > MAX_ALIKE ? [] : alike;
    });
}
