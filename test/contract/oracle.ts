// What a query means, worked out the plainest way. Both stores are compared with it.
import { fieldValue, matchesOf, sortKey } from '@throughline/core/ports';

function compare(a, b) {
  if (a === null || b === null) return Number(b === null) - Number(a === null);
  return typeof a === 'string' ? Buffer.compare(Buffer.from(a), Buffer.from(b)) : Number(a) - Number(b);
}

function compareKeys(a, b) {
  return a.map((value, i) => compare(value, b[i])).find(Boolean) ?? 0;
}

function holds(value, condition) {
  const values = value === null ? [] : [value].flat();
  if (condition === undefined) return true;
  if (condition === null) return values.length === 0;
  if (typeof condition !== 'object') return values.includes(condition);
  if ('not' in condition) return !holds(value, condition.not);
  if ('in' in condition) return values.some((one) => condition.in.includes(one));
  if ('prefix' in condition) return values.some((one) => one.startsWith(condition.prefix));
  if ('contains' in condition)
    return [condition.contains].flat().every((part) => values.some((one) => one.includes(part)));
  const signs = { gt: [1], gte: [0, 1], lt: [-1], lte: [-1, 0] };
  const within = (one) =>
    Object.entries(condition).every(([name, bound]) => signs[name].includes(Math.sign(compare(one, bound))));
  return values.some(within);
}

function matching(rows, { from, where }) {
  const fits = (row, match) => Object.entries(match).every(([field, one]) => holds(fieldValue(from, row, field), one));
  return rows.filter((row) => matchesOf(where).some((match) => fits(row, match)));
}

export function expectedRows(rows, query) {
  const { after, offset = 0, limit } = query;
  const sign = query.descending ? -1 : 1;
  return matching(rows, query)
    .filter((row) => !after || sign * compareKeys(sortKey(query, row), after) > 0)
    .sort((a, b) => sign * compareKeys(sortKey(query, a), sortKey(query, b)))
    .slice(offset, offset + limit);
}

export function expectedGroups(rows, query) {
  const { from, by = [], sum = [], min = [], max = [] } = query;
  const groups = new Map(by.length === 0 ? [['[]', []]] : []);
  for (const row of matching(rows, query)) {
    const key = JSON.stringify(by.map((field) => fieldValue(from, row, field)));
    groups.set(key, [...(groups.get(key) ?? []), row]);
  }
  const summary = ([key, members]) => {
    const values = (field) =>
      members
        .map((row) => fieldValue(from, row, field))
        .filter((value) => value !== null)
        .sort(compare);
    return {
      key: JSON.parse(key),
      count: members.length,
      sum: sum.map((field) => values(field).reduce((total, value) => (total ?? 0) + value, null)),
      min: min.map((field) => values(field)[0] ?? null),
      max: max.map((field) => values(field).at(-1) ?? null),
    };
  };
  return [...groups].map(summary).sort((a, b) => compareKeys(a.key, b.key));
}
