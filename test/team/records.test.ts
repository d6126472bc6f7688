import { lstatSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { append } from '@throughline/core/append';
import { logTraces, recordRevisions } from '@throughline/core/logging';
import { newTrace } from '@throughline/core/records';
import { faultOf } from '@throughline/core/records/schemas';
import { atLevel, documentsIn, fromSpec } from '@throughline/core/transfer';
import { exportRecords, push } from '@throughline/runtime/transfer';
import { expect, test } from 'vitest';
import { send } from '../api/client.ts';
import { change, server, step } from '../api/server.ts';
import { sandbox } from '../kit/index.ts';

const reading = (more) =>
  newTrace({ id: 't', task_id: 'T', agent_id: 'a', decision: 'd', timestamp: '2026-01-01T00:00:00.000Z', ...more });

const GATE_RUN = {
  ...Object.fromEntries(['task_id', 'line', 'timestamp', 'gate', 'batch', 'problem'].map((field) => [field, null])),
  id: 'e',
  format: 'gate_run',
  path: 'gate_runs.jsonl',
  origin: 'main',
  present: true,
  digest: 'x',
  tags: [],
  parts: {},
  first_parts: {},
  data: { status: 'pass', exit_code: 0, stop_reason: null, invocation: 'npm test', elapsed_seconds: 1 },
};

test('evidence stays behind at the lineage level, and is refused where its data has the wrong shape', () => {
  const record = { kind: 'evidence', body: GATE_RUN } as never;
  expect([atLevel(record, 'lineage'), atLevel(record, 'reasoning')]).toEqual([null, record]);
  expect(faultOf('evidence', GATE_RUN)).toBeNull();
  expect(faultOf('evidence', { ...GATE_RUN, format: 'queue', data: { slices: 3 } })).toContain('data.slices');
  expect(faultOf('evidence', { ...GATE_RUN, format: 'constructor' })).toContain('format must be one of');
});

test('a push without words still brings a fuller reading, and passes over a record that is too large', async () => {
  const [api, laptop] = await Promise.all([
    server({ COT_REPOSITORY: 'shop' }),
    sandbox({ COT_REPOSITORY: 'shop' }).open(),
  ]);
  const pushing = (level) => push(laptop, { url: api.url, level, dryRun: false });
  for (const files_actual of [['a.ts'], ['a.ts', 'b.ts']]) {
    const body = reading({ files_actual, completeness: files_actual.length });
    await append(laptop.context, [{ kind: 'trace', mode: 'fuller', body }]);
    await pushing('lineage');
  }
  expect(await api.data('{ trace(id: "t") { filesActual } }')).toEqual({ trace: { filesActual: ['a.ts', 'b.ts'] } });

  const large = reading({ id: 'large', files_read: ['x'.repeat(17 * 2 ** 20)] });
  await append(laptop.context, [{ kind: 'trace', mode: 'fuller', body: large }]);
  await logTraces(laptop.context, [step('later')]);
  expect(await pushing('lineage')).toMatchObject({ stored: 1, skipped: [{ id: 'large' }] });
});

test('a push in a newer format is refused as the fault of its sender, who then stops trying', async () => {
  const { url } = await server();
  const headers = { 'content-type': 'application/json' };
  const answer = await send(`${url}/api/records`, { method: 'POST', headers, body: '{"format": 99, "records": []}' });
  expect([answer.status, answer.json.code]).toEqual([400, 'FORMAT_TOO_NEW']);
});

test("a page of the REST API is read back without calling a model's thinking declared, or a rename an edit", async () => {
  const api = await server();
  const thought = reading({ reasoning_text: 'Hm', reasoning_source: 'thinking', prompt: 'Go' });
  await append(api.ctx, [{ kind: 'trace', mode: 'fuller', body: thought }]);
  const revisions = await recordRevisions(api.ctx, [
    change('r1', 'prd.md', { key: 'US-01' }),
    change('r2', 'b.ts', { change: 'renamed', previousPath: 'a.ts' }),
  ]);
  const readBack = async (path) =>
    documentsIn((await api.get(path)).json).map((document) => fromSpec(document, api.ctx.rules).body);
  expect(await readBack('/api/cot/traces')).toEqual([thought]);
  expect(await readBack('/api/lineage?task_id=T1')).toEqual(revisions.map(({ stamp: _, ...body }) => body));
});

test('an export writes through a link, and names a place that it cannot write to', async () => {
  const box = sandbox();
  const { context } = await box.open();
  const [file, link] = [join(box.base, 'file'), join(box.base, 'link')];
  writeFileSync(file, '');
  symlinkSync(file, link);
  await exportRecords(context, { level: 'prompts', to: link });
  expect([lstatSync(link).isSymbolicLink(), readFileSync(file, 'utf8')]).toEqual([
    true,
    expect.stringContaining('end'),
  ]);
  for (const to of [box.base, join(box.base, 'no', 'file')])
    await expect(exportRecords(context, { level: 'prompts', to })).rejects.toThrow(`Can't write ${to}`);
});
