import { append } from '@throughline/core/append';
import { MAX_STALL_MS, newTraces } from '@throughline/core/feed';
import { logTrace, logTraces, recordRevision } from '@throughline/core/logging';
import { newTrace } from '@throughline/core/records';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sandbox } from '../kit/index.ts';
import { client } from './client.ts';
import { change, seed, server, step } from './server.ts';

const TRACES =
  'subscription($after: String, $filter: TraceFilter) { traceCreated(after: $after, filter: $filter) { id cursor } }';
const heard = async (stream, count) => (await stream.take(count)).map(({ data }) => Object.values(data)[0]);
const ids = (records) => records.map(({ id }) => id);

test("each subscription starts from now, and hears what passes its filter, with the event's relations", async () => {
  const api = await server();
  await logTrace(api.ctx, step('before', { agentId: 'tester' }));
  const streams = await Promise.all([
    api.subscribe(TRACES, { filter: { agentId: 'tester' } }),
    api.subscribe(TRACES, { filter: { since: '2026-03-02' } }),
    api.subscribe('subscription { lineageRecorded(filter: {type: TEST}) { artifact { chain { type } } } }'),
    api.subscribe('subscription { scopeCheckCompleted(filter: {compliant: false}) { filesUnexpected trace { id } } }'),
  ]);
  await seed(api.ctx);
  expect((await Promise.all(streams.map((stream) => heard(stream, 1)))).flat()).toMatchObject([
    { id: 't3' },
    { id: 'other' },
    { artifact: { chain: [{ type: 'SPEC' }, { type: 'DESIGN' }, { type: 'CODE' }, { type: 'TEST' }] } },
    { filesUnexpected: ['b.ts'], trace: { id: 't3' } },
  ]);
});

test('every cursor resumes with exactly what follows it, within a batch too', async () => {
  const api = await server();
  const { cursor: start } = await api.data('{ cursor }');
  await logTraces(api.ctx, [step('a'), step('b'), step('c')]);
  await recordRevision(api.ctx, change('r', 'a.ts'));
  await logTraces(api.project.contextFor('default', 'another'), [step('elsewhere')]);
  await logTraces(api.ctx, [step('d'), step('e')]);
  const all = await heard(await api.subscribe(TRACES, { after: start }), 5);
  expect(ids(all)).toEqual(['a', 'b', 'c', 'd', 'e']);
  const resumed = await Promise.all(all.map(({ cursor }) => api.subscribe(TRACES, { after: cursor })));
  await logTrace(api.ctx, step('live'));
  for (const [i, stream] of resumed.entries())
    expect(ids(await heard(stream, 5 - i))).toEqual([...ids(all).slice(i + 1), 'live']);
});

test('a fuller reading of a step is no new event, and no event sees the relations of the one before', async () => {
  const api = await server();
  const stream = await api.subscribe('subscription { traceCreated { id task { stepCount } } }');
  const reading = (id, completeness) => {
    const body = newTrace({ id, task_id: 'T', agent_id: 'a', decision: 'd', timestamp: api.ctx.now(), completeness });
    return append(api.ctx, [{ kind: 'trace', mode: 'fuller', body }]);
  };
  await reading('a', 1);
  expect(await heard(stream, 1)).toEqual([{ id: 'a', task: { stepCount: 1 } }]);
  await reading('a', 2);
  await reading('b', 1);
  expect(await heard(stream, 1)).toEqual([{ id: 'b', task: { stepCount: 2 } }]);
});

test('a cursor that is broken or from another ledger is refused', async () => {
  const api = await server();
  for (const after of ['nonsense', '99.0']) {
    const [{ errors }] = await (await api.subscribe(TRACES, { after })).take(1);
    expect(errors[0].extensions.code).toBe('BAD_INPUT');
  }
});

test('a subscriber that stalls is dropped with a cursor, from which nothing is lost', async () => {
  const { context: ctx } = await sandbox().open();
  await logTraces(ctx, [step('a'), step('b'), step('c')]);
  const { signal } = new AbortController();
  const slow = await newTraces(ctx, {}, { after: '0.0', signal });
  expect((await slow.next()).value.id).toBe('a');
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + MAX_STALL_MS + 1);
  onTestFinished(() => clock.mockRestore());
  const { code, details } = await slow.next().catch((error) => error);
  expect(code).toBe('SUBSCRIBER_TOO_SLOW');
  expect((await (await newTraces(ctx, {}, { after: details.cursor, signal })).next()).value.id).toBe('b');
});

test('the ledger is read no faster than a subscriber takes it, and not at all once it has left', async () => {
  const api = await server({ COT_MAX_REASONING_LENGTH: '1000000' });
  const reasoningText = 'word '.repeat(1_000);
  for (let i = 0; i < 60; i++) await logTrace(api.ctx, step(`t${i}`, { reasoningText }));
  const entries = vi.spyOn(api.ctx.store, 'entries');
  const get = vi.spyOn(api.ctx.store, 'get');
  // Each event is 1 MB, so the socket's buffers hold only a few.
  const fields = Array.from({ length: 200 }, (_, i) => `a${i}: reasoningText`).join(' ');
  await api.data('{ cursor }');
  get.mockClear();
  const stream = await api.subscribe(`subscription { traceCreated(after: "0.0") { id ${fields} } }`);
  for (let i = 0; i < 30; i++) await api.data('{ cursor }');
  expect(get.mock.calls.length).toBeLessThan(30);
  expect(await heard(stream, 60)).toHaveLength(60);

  stream.close();
  await vi.waitFor(() => expect(api.logged.filter(({ path }) => path === '/graphql')).toHaveLength(32), 10_000);
  entries.mockClear();
  await logTrace(api.ctx, step('unheard'));
  await new Promise((resolve) => setTimeout(resolve, 200));
  expect(entries).not.toHaveBeenCalled();
});

test('a write by another process is heard, and none is missed across a restart', async () => {
  const box = sandbox();
  const write = (id) =>
    box.query(
      `mutation { logTrace(input: {id: "${id}", taskId: "T", agentId: "a", reasoningText: "r", decision: "d"}) { id } }`,
    );
  const first = await box.serve();
  const stream = await client(first.url).subscribe(TRACES);
  await write('a');
  const [{ id, cursor }] = await heard(stream, 1);
  expect(id).toBe('a');

  const { status, stderr } = await first.stop();
  expect([status, await stream.take(1)]).toEqual([0, []]);
  expect(
    stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).message),
  ).toEqual(['listening', 'stopping', 'stopped']);
  await write('b');
  const second = await box.serve();
  expect(ids(await heard(await client(second.url).subscribe(TRACES, { after: cursor }), 1))).toEqual(['b']);
});

test('a client that takes no stream is told what to ask for', async () => {
  const { status, text } = await client((await server()).url, { accept: 'application/json' }).post(TRACES);
  expect([status, text]).toEqual([406, expect.stringContaining('text/event-stream')]);
});
