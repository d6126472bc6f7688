import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { COLLECTIONS } from '@throughline/core/ports';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Database } from './database.ts';
import { findSql } from './find.ts';
import { prepareSchema } from './schema.ts';

const folder = mkdtempSync(join(tmpdir(), 'throughline-plans-'));
const db = new Database(join(folder, 'plans.db'));
beforeAll(() => prepareSchema(db));
afterAll(() => {
  db.close();
  rmSync(folder, { recursive: true });
});

/** No statistics are ever gathered, so a plan is the same at any size. */
function planOf(query) {
  const { text, values } = findSql(db, 1, { limit: 50, ...query });
  return db
    .rows(`EXPLAIN QUERY PLAN ${text}`, values)
    .map((row) => row[3])
    .join('\n');
}

const lookups = Object.entries(COLLECTIONS).flatMap(([from, shape]) =>
  shape.lookups.map((lookup) => [from, lookup, shape.fields[lookup[0]]]),
);

test.each(lookups)('%s by %j seeks straight to its rows and to a keyset page', (from, [field, ...order], type) => {
  for (const condition of ['x', { in: ['x', 'y'] }])
    expect(planOf({ from, where: { [field]: condition } })).toContain(
      `(_scope=? AND ${type === 'keywords' ? 'value' : field}=?`,
    );
  if (type === 'keywords') return;
  for (const descending of [false, true]) {
    const plan = planOf({ from, where: { [field]: 'x' }, order, descending, after: [...order, 'id'] });
    expect(plan).toMatch(descending ? /<[(?]/ : />[(?]/);
    expect(plan).not.toContain('TEMP B-TREE');
  }
});

test.each([
  [{ from: 'trace', order: ['timestamp'], descending: true, after: ['t', 'id'] }, 'trace_by_timestamp'],
  [{ from: 'trace', where: { timestamp: { gte: 't' }, has_prompt: true }, order: ['timestamp'] }, 'trace_by_timestamp'],
  [{ from: 'trace', where: { agent_id: 'a', task_id: 't' }, order: ['timestamp'] }, 'trace_by_task_id'],
  [{ from: 'trace', where: { task_id: 't', id: { in: ['a', 'b'] } } }, 'trace_by_id'],
  [{ from: 'revision', where: { task_id: 't', artifact_id: 'a' }, order: ['created_at'] }, 'revision_by_artifact_id'],
  [{ from: 'artifact', where: { path: { prefix: 'src/' } } }, 'artifact_by_path'],
])('%j uses %s', (query, index) => {
  expect(planOf(query)).toContain(index);
});
