import { append } from '@throughline/core/append';
import { logTrace, recordRevision } from '@throughline/core/logging';
import { findAll } from '@throughline/core/ports';
import { servedTraces, traceListing } from '@throughline/core/queries';
import { isLoggedStep, newTrace } from '@throughline/core/records';
import { refresh } from '@throughline/runtime/refresh';
import { expect, test, vi } from 'vitest';
import { sandbox } from '../kit/index.ts';
import { trace } from '../lineage/records.ts';
import { change, server, step } from './server.ts';

const LOG = 'mutation($input: LogTraceInput!) { logTrace(input: $input) { id cursor stepNumber timestamp } }';
const LOG_ALL = 'mutation($inputs: [LogTraceInput!]!) { logTraces(inputs: $inputs) { id stepNumber } }';
const RECORD = 'mutation($input: RecordRevisionInput!) { recordRevision(input: $input) { id createdAt parentStatus } }';

test('a retry gives the first answer, and other content under the same id is a conflict', async () => {
  const api = await server();
  const input = step('t1', { filesIntended: ['a.ts'], filesActual: ['b.ts'] });
  const first = await api.data(LOG, { input });
  await api.data(LOG, { input: step('t2') });
  expect(await api.data(LOG, { input })).toEqual(first);
  expect(await api.error(LOG, { input: { ...input, decision: 'Another' } })).toMatchObject({ code: 'CONFLICT' });
  expect(await api.data('{ traces { totalCount } scopeChecks { nodes { isCompliant selfReported } } }')).toEqual({
    traces: { totalCount: 2 },
    scopeChecks: { nodes: [{ isCompliant: false, selfReported: true }] },
  });
});

test('a retry of a revision is harmless even if its trace arrived in between', async () => {
  const api = await server();
  const input = change('r1', 'a.ts', { traceId: 't1' });
  const first = await api.data(RECORD, { input });
  await api.data(LOG, { input: step('t1', { prompt: 'Do US-01' }) });
  expect(await api.data(RECORD, { input })).toEqual(first);
});

test('a batch is numbered in order, and is stored whole or not at all', async () => {
  const api = await server();
  const { logTraces } = await api.data(LOG_ALL, { inputs: [step('a'), step('b', { stepNumber: 7 }), step('c')] });
  expect(logTraces.map((trace) => trace.stepNumber)).toEqual([1, 7, 8]);
  expect(await api.error(LOG_ALL, { inputs: [step('d'), step('e', { tokenCount: -1 })] })).toMatchObject({
    code: 'BAD_INPUT',
    index: 1,
  });
  expect(await api.error(LOG_ALL, { inputs: [step('d'), step('a', { decision: 'x' })] })).toMatchObject({
    code: 'CONFLICT',
  });
  const many = Array.from({ length: 1_001 }, (_, i) => step(`m${i}`));
  expect(await api.error(LOG_ALL, { inputs: many })).toMatchObject({ code: 'LIMIT_EXCEEDED' });
  expect(await api.data('{ traces { totalCount } }')).toEqual({ traces: { totalCount: 3 } });
});

test('steps that are logged at once without numbers each get their own', async () => {
  const api = await server();
  const answers = await Promise.all(Array.from({ length: 8 }, (_, i) => api.data(LOG, { input: step(`t${i}`) })));
  expect(answers.map(({ logTrace }) => logTrace.stepNumber).sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
});

test('a step follows one that was stored in the same ledger entry as the step before', async () => {
  const { ctx } = await server();
  await logTrace(ctx, step('a'));
  // The second append waits for the same commit as the first.
  const plain = ctx.store.append;
  vi.spyOn(ctx.store, 'append').mockImplementationOnce(async (...given) => {
    const [outcomes] = await Promise.all([
      plain(...given),
      plain([trace('pushed', 1, { task_id: 'T1', step_number: 7 })]),
    ]);
    return outcomes;
  });
  await logTrace(ctx, step('b'));
  expect((await logTrace(ctx, step('c'))).step_number).toBe(8);
});

test('two processes that log to one task never give two steps one number', async () => {
  const box = sandbox();
  const writers = [await box.open(), await box.open()];
  const logged = await Promise.all(
    Array.from({ length: 6 }, (_, i) => logTrace(writers[i % 2].context, step(`t${i}`))),
  );
  expect(logged.map((trace) => trace.step_number).sort()).toEqual([1, 2, 3, 4, 5, 6]);
});

test('a change serves the requirement that its prompt cites, in whatever order they are logged', async () => {
  const api = await server();
  api.box.write({ 'prd.md': '## US-01 Cart total\n' });
  await refresh(api.project);
  for (const order of ['ase', 'aes', 'sae', 'sea', 'eas', 'esa', 'at once']) {
    const writes = {
      a: () => logTrace(api.ctx, step(`ask ${order}`, { prompt: 'Do US-01', stepNumber: 1 })),
      s: () => logTrace(api.ctx, step(`step ${order}`, { parentTraceId: `ask ${order}`, stepNumber: 2 })),
      e: () => recordRevision(api.ctx, change(`edit ${order}`, `src/${order}.ts`, { traceId: `step ${order}` })),
    };
    const atOnce = () => Promise.all(Object.values(writes).map((write) => write()));
    if (order === 'at once') await atOnce();
    else for (const name of order) await writes[name]();
    const { artifact } = await api.data(`{ artifact(path: "src/${order}.ts") { requirements { key } } }`);
    expect([order, artifact.requirements]).toEqual([order, [{ key: 'US-01' }]]);
    const head = await api.ctx.store.head();
    await atOnce();
    expect(await api.ctx.store.head()).toEqual(head);
  }
});

test("a parent that hasn't arrived shows as missing, and joins up when it comes", async () => {
  const api = await server();
  await api.data(LOG, { input: step('child', { parentTraceId: 'parent' }) });
  await api.data(RECORD, { input: change('code', 'src/a.ts', { parentId: 'design' }) });
  const query = `{
    trace(id: "child") { parentId parentStatus parent { id } }
    revision(id: "code") { parentId parentStatus artifact { chain { path } } }
  }`;
  expect(await api.data(query)).toEqual({
    trace: { parentId: 'parent', parentStatus: 'MISSING', parent: null },
    revision: { parentId: 'design', parentStatus: 'MISSING', artifact: { chain: [{ path: 'src/a.ts' }] } },
  });
  await api.data(LOG, { input: step('parent') });
  await api.data(RECORD, { input: change('design', 'docs/design.md') });
  expect(await api.data(query)).toMatchObject({
    trace: { parentStatus: 'PRESENT', parent: { id: 'parent' } },
    revision: { parentStatus: 'PRESENT', artifact: { chain: [{ path: 'docs/design.md' }, { path: 'src/a.ts' }] } },
  });
});

test('a change hangs from the request that an earlier step of its turn was given', async () => {
  const api = await server();
  await api.data(LOG_ALL, { inputs: [step('ask', { prompt: 'Add a cart' }), step('edit', { parentTraceId: 'ask' })] });
  const { recorded } = await api.data(
    'mutation($input: RecordRevisionInput!) { recorded: recordRevision(input: $input) { artifact { chain { type title } } } }',
    { input: change('r', 'src/cart.ts', { traceId: 'edit' }) },
  );
  expect(recorded.artifact.chain[0]).toEqual({ type: 'REQUEST', title: 'Add a cart' });
});

test('added text is kept only as fingerprints', async () => {
  const api = await server();
  await api.data(RECORD, { input: change('r', 'a.ts', { change: 'CREATED', addedText: 'const unmistakable = 1;' }) });
  const [stored] = await api.ctx.store.get('revision', ['r']);
  expect(stored.fingerprints).toMatchObject({ whole_file: true, hashes: expect.stringMatching(/.{8}/) });
  expect(JSON.stringify(stored)).not.toContain('unmistakable');
});

test("an erased trace shows as erased, and can't be written again", async () => {
  const api = await server();
  await api.data(LOG, { input: step('t') });
  await api.data(RECORD, { input: change('r', 'a.ts', { traceId: 't' }) });
  const targets = [{ kind: 'trace', id: 't' }];
  const body = {
    id: 'x',
    reason: 'erased',
    targets,
    task_ids: ['T1'],
    turn_ids: [],
    actor: null,
    timestamp: api.ctx.now(),
  };
  await append(api.ctx, [{ kind: 'removal', mode: 'unique', body }]);
  expect(await api.error(LOG, { input: step('t') })).toMatchObject({ code: 'CONFLICT' });
  expect(await api.data('{ revision(id: "r") { trace { id } traceStatus } }')).toEqual({
    revision: { trace: null, traceStatus: 'ERASED' },
  });
  expect((await api.get('/api/cot/traces/t')).json.detail).toContain('was erased');
});

test('bad input is refused with its cause, and nothing is stored', async () => {
  const api = await server();
  const cases = [
    [LOG, step('t', { taskId: ' ' }), /task id is empty/],
    [LOG, step('t', { agentId: 'a\u0000b' }), /control/],
    [LOG, step('t'.repeat(513)), /at most 512/],
    [LOG, step('t', { stepNumber: 0 }), /step number/],
    [LOG, step('t', { durationMs: -1 }), /duration/],
    [LOG, step('t', { timestamp: '2026-02-30' }), /not a time/],
    [LOG, step('t', { metadata: [1] }), /JSON object/],
    [LOG, step('t', { parentTraceId: 't' }), /own parent/],
    [LOG, step('t', { filesActual: ['../outside.ts'] }), /no file inside/],
    [RECORD, change('r', 'a/../../b.ts'), /no file inside/],
    [RECORD, change('r', 'a.ts', { type: 'REQUEST' }), /request has no revisions/],
    [RECORD, change('r', 'a.ts', { previousPath: 'b.ts' }), /Only a rename/],
  ];
  for (const [mutation, input, cause] of cases) {
    const { code, message } = await api.error(mutation, { input });
    expect([message, code]).toEqual([
      expect.stringMatching(cause),
      expect.stringMatching(/^(BAD_INPUT|LIMIT_EXCEEDED)$/),
    ]);
  }
  expect((await api.ctx.store.head()).seq).toBe(0);
});

test('with lineage turned off, a revision is refused rather than dropped', async () => {
  const api = await server({ LINEAGE_ENABLED: 'false' });
  expect((await api.error(RECORD, { input: change('r', 'a.ts') })).message).toContain('LINEAGE_ENABLED');
});

test('text comes back as it was sent', async () => {
  const api = await server();
  for (const [i, text] of ['a lost byte: \uFFFD', 'línea\r\nновая 行 🧵', 'nul \u0000 and <b>"quotes"</b>'].entries()) {
    await api.data(LOG, { input: step(`t${i}`, { reasoningText: text, metadata: { text } }) });
    expect((await api.get(`/api/cot/traces/t${i}`)).json).toMatchObject({ reasoning_text: text, metadata: { text } });
  }
});

test('a step that is logged on an imported task follows its steps, and leaves their numbers alone', async () => {
  const { context: ctx } = await sandbox().open();
  const imported = (id, run, step_number) => ({
    kind: 'trace',
    mode: 'unique',
    body: newTrace({ id, task_id: 'T', agent_id: 'codex', decision: id, timestamp: run, run, step_number }),
  });
  const [early, late] = ['2025-01-01T00:00:00.000Z', '2025-02-01T00:00:00.000Z'];
  await append(ctx, [imported('a', early, 1), imported('b', early, 2)]);
  const log = (id, stepNumber) =>
    logTrace(ctx, { id, taskId: 'T', agentId: 'me', reasoningText: 'Why', decision: id, stepNumber });
  for (const [id, number] of [['next'], ['taken', 1], ['ahead', 9], ['taken', 1], ['next']]) await log(id, number);
  await append(ctx, [imported('c', late, 1)]);
  await log('last');
  const steps = await servedTraces(ctx, await findAll(ctx.store, traceListing({ taskId: 'T' })));
  expect(steps.map(({ id, step_number }) => `${step_number} ${id}`).join(', ')).toBe(
    '1 a, 2 b, 3 next, 4 taken, 9 ahead, 10 c, 11 last',
  );
  expect(steps.filter(isLoggedStep).map(({ id }) => id)).toEqual(['next', 'taken', 'ahead', 'last']);
});
