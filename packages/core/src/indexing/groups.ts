import type { Group } from '../ports/index.ts';
import { compareText } from '../text/index.ts';

export function byFirstKey(groups: readonly Group[]): Map<string, Group[]> {
  const map = new Map<string, Group[]>();
  for (const group of groups) map.get(String(group.key[0]))?.push(group) ?? map.set(String(group.key[0]), [group]);
  return map;
}

/** The distinct texts among some values, sorted. */
export function texts(values: readonly unknown[]): string[] {
  return [...new Set(values.filter((value) => typeof value === 'string'))].sort();
}

export function sortedByKey(groups: readonly Group[]): Group[] {
  return groups
    .map((group) => [JSON.stringify(group.key), group] as const)
    .sort(([a], [b]) => compareText(a, b))
    .map(([, group]) => group);
}

/** Groups that each have a count and a span of time, with those of one key made one. */
export function joinedSpans(spans: readonly Group[]): Group[] {
  const byKey = new Map<string, Group>();
  for (const { key, count, min, max } of spans) {
    const other = byKey.get(JSON.stringify(key));
    const times = texts([...min, ...max, ...(other?.min ?? []), ...(other?.max ?? [])]);
    byKey.set(JSON.stringify(key), {
      key,
      count: count + (other?.count ?? 0),
      sum: [],
      min: times.slice(0, 1),
      max: times.slice(-1),
    });
  }
  return sortedByKey([...byKey.values()]);
}
