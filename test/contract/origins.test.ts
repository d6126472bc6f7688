import { append } from '@throughline/core/append';
import { recordRevision } from '@throughline/core/logging';
import { originNotes, recordVersions, standingDisputes } from '@throughline/core/origins';
import { newTrace } from '@throughline/core/records';
import { seal } from '@throughline/core/retention';
import { scopeReport, startTask } from '@throughline/core/scope';
import { acceptDispute, atLevel, Intake } from '@throughline/core/transfer';
import { parseCheckpoint, verify } from '@throughline/core/verify';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeStores } from './stores.ts';

const TIME = '2026-01-01T00:00:00.000Z';
const ALICE = { via: 'share', id: 'alice' };
const BOB = { via: 'token', id: 'bob', name: 'Bob' };
const OTHERS = [
  BOB,
  { via: 'share', id: 'mallory' },
  { via: 'token', id: 'alice' },
  { via: 'api', id: 'anonymous' },
  { via: 'file', id: '/tmp/records.jsonl' },
];

const step = (more) => ({
  kind: 'trace',
  body: newTrace({ id: 't', task_id: 'T', agent_id: 'a', decision: 'Edited a.ts', timestamp: TIME, ...more }),
});
const gate = (status, more) => ({
  kind: 'evidence',
  body: {
    ...{ id: 'g', task_id: 'T', format: 'gate_run', path: 'gate_runs.jsonl', line: 1, timestamp: TIME, origin: 'main' },
    ...{ present: true, digest: 'd', gate: 'test', batch: 'b', tags: [], parts: {}, first_parts: {}, problem: null },
    data: { status, exit_code: null, stop_reason: null, invocation: null, elapsed_seconds: null },
    ...more,
  },
});

async function send(ctx, origin, ...records) {
  const intake = await Intake.begin(ctx, origin);
  await intake.take(records);
  await intake.end();
  await ctx.store.settle();
  return Object.keys(intake.counts).filter((outcome) => intake.counts[outcome] > 0);
}
const observe = (ctx, record, mode = record.kind === 'trace' ? 'fuller' : 'latest') =>
  append(ctx, [{ ...record, mode }]);
const served = async (ctx, { kind, body: { id } } = step()) => (await ctx.store.get(kind, [id]))[0];
const notes = async (ctx) => (await originNotes(ctx, { trace: ['t'], evidence: ['g'] })).map(({ text }) => text);

describeStores('records from elsewhere', (subject) => {
  const verified = (ctx, checkpoint) => verify(ctx, { backend: subject.backend, contextOf: () => ctx, checkpoint });

  test('no sequence of records from other origins changes what a held field says', async () => {
    const word = fc.constantFrom('one', 'one more', 'two');
    const readings = fc.record(
      {
        task_id: word,
        step_number: fc.nat(3),
        decision: fc.constantFrom('one', 'Not shared', 'Changed a.ts'),
        reasoning_text: word,
        prompt: word,
        model: word,
        git_user: word,
        plan: word,
        files_actual: fc.subarray(['a.ts', 'b.ts']),
        metadata: fc.constantFrom({ n: 1 }, { n: 1, m: 2 }),
        completeness: fc.constantFrom(0, 1, 1e12),
      },
      { requiredKeys: [] },
    );
    const runs = fc.record(
      { present: fc.boolean(), line: fc.nat(3), task_id: word, data: fc.constant(null) },
      { requiredKeys: [] },
    );
    const status = fc.constantFrom('pass', 'fail');
    // Most of what is sent starts from what is held, or nearly all of it would be disputed and none would add.
    const sendings = fc.record({
      origin: fc.constantFrom(...OTHERS),
      level: fc.constantFrom('lineage', 'reasoning', 'prompts'),
      changes: readings,
      kept: fc.nat(3),
      run: fc.tuple(status, runs),
    });
    const { ctx } = subject.fresh();
    const outcomes = new Set();
    let n = 0;
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(null, ALICE),
        readings,
        fc.array(sendings, { minLength: 1, maxLength: 5 }),
        async (supplier, first, sequence) => {
          const id = `record-${n++}`;
          const records = [step({ ...first, id }), gate('fail', { id })];
          for (const record of records) await (supplier ? send(ctx, supplier, record) : observe(ctx, record));
          const run = await served(ctx, records[1]);
          for (const { origin, level, changes, kept, run: forged } of sequence) {
            const { stamp, ...before } = await served(ctx, records[0]);
            const few = Object.fromEntries(Object.entries(changes).slice(-kept || 0));
            const sent = [atLevel(step({ ...before, ...few }), level), gate(forged[0], { ...forged[1], id })];
            for (const outcome of await send(ctx, origin, ...sent)) outcomes.add(outcome);
            const after = await served(ctx, records[0]);
            const said = Object.entries(before).filter(
              ([field, value]) => value !== null && field !== 'reasoning_source',
            );
            expect(after).toMatchObject(Object.fromEntries(said));
            expect(after.metadata).toEqual(before.metadata ?? after.metadata);
            expect(after.stamp.provenance?.supplier ?? null).toEqual(supplier);
            expect(await served(ctx, records[1])).toEqual(run);
          }
        },
      ),
      { seed: 14, numRuns: subject.kind === 'sqlite' ? 100 : 8 },
    );
    expect([...outcomes].sort()).toEqual(['disputed', 'unchanged', 'updated']);
    expect((await verified(ctx)).findings).toEqual([]);
  });

  test('a contradiction is kept once, shown, and served only when it is accepted', async () => {
    const { ctx } = subject.fresh();
    await observe(ctx, gate('fail'));
    for (const _ of [1, 2]) expect(await send(ctx, BOB, gate('pass'))).toEqual(['disputed']);
    expect(await notes(ctx)).toEqual([
      'Disputed: the token "Bob" (bob) gives another account of 1 piece of evidence (data). That account is kept, and not used.',
    ]);
    expect(await recordVersions(ctx, 'g')).toMatchObject([
      { version: 1, status: 'served', origin: null, body: { data: { status: 'fail' } } },
      { version: null, status: 'disputed', origin: BOB, body: { data: { status: 'pass' } } },
    ]);
    await acceptDispute(ctx, (await standingDisputes(ctx))[0].id);
    expect(await notes(ctx)).toEqual(['Not observed here: 1 piece of evidence came from the token "Bob" (bob).']);
    expect((await served(ctx, gate())).data.status).toBe('pass');
  });

  test("a supplier's step grows, and its own words replace what another filled in", async () => {
    const { ctx } = subject.fresh();
    const whole = step({
      reasoning_text: 'True',
      reasoning_source: 'thinking',
      prompt: 'Go',
      files_actual: ['a.ts'],
      completeness: 2,
    });
    await send(ctx, ALICE, atLevel(step({ completeness: 1 }), 'lineage'));
    expect(await send(ctx, ALICE, atLevel(whole, 'lineage'))).toEqual(['updated']);
    const filled = step({ ...whole.body, reasoning_text: 'False', prompt: null, completeness: 1e12 });
    expect(await send(ctx, BOB, filled)).toEqual(['updated']);
    expect(await send(ctx, ALICE, atLevel(whole, 'lineage'))).toEqual(['unchanged']);
    expect(await notes(ctx)).toContain(
      'Added to: the token "Bob" (bob) filled in decision, reasoning_source, reasoning_text of 1 trace.',
    );
    expect(await send(ctx, BOB, step({ ...filled.body, reasoning_text: 'Other' }))).toEqual(['disputed']);
    await send(ctx, ALICE, whole);
    expect(await served(ctx)).toMatchObject({ ...whole.body, stamp: { provenance: { added: [] } } });
  });

  test("a step's history at a higher level fills in all that its history at a lower one left out", async () => {
    const { ctx } = subject.fresh();
    const check = { call_id: 'c', started_by: null, kind: 'test', command: 'go test', runner: 'go', status: 'failed' };
    const checks = [{ ...check, outside: false, passed: 0, failed: 1, skipped: 0, failing: ['TestSum'], errors: [] }];
    const history = [step(), step({ checks })];
    await send(ctx, ALICE, ...history.map((record) => atLevel(record, 'lineage')));
    expect(await send(ctx, BOB, step({ checks: [{ ...checks[0], status: 'passed' }] }))).toEqual(['disputed']);
    expect(await send(ctx, BOB, ...history)).toEqual(['updated']);
    expect(await served(ctx)).toMatchObject({ decision: 'Edited a.ts', checks });
  });

  test('two honest readings of one step, and one that is behind, are no dispute', async () => {
    const { ctx } = subject.fresh();
    const [early, late] = [step({ completeness: 1 }), step({ decision: 'Edited two', completeness: 2 })];
    await send(ctx, ALICE, early, late);
    const mine = step({ ...late.body, task_id: 'Mine', git_user: 'Bob', completeness: 7 });
    await send(ctx, BOB, step({ decision: 'Thinking' }), mine);
    await send(ctx, BOB, early);
    expect(await standingDisputes(ctx)).toEqual([]);
    expect(await served(ctx)).toMatchObject({ task_id: 'T', decision: 'Edited two' });
  });

  test("what this machine sees outranks what it was told, and is then out of the teller's hands", async () => {
    const { ctx } = subject.fresh();
    const truth = step({ reasoning_text: 'True' });
    await send(
      ctx,
      ALICE,
      step({ reasoning_text: 'False', plan: 'Invented', task_id: 'Else', completeness: 1e12 }),
      gate('fail'),
    );
    await observe(ctx, truth);
    await observe(ctx, gate('fail'));
    expect(await served(ctx)).toMatchObject(truth.body);
    expect(await send(ctx, ALICE, gate('pass'))).toEqual(['disputed']);
    expect(await notes(ctx)).toEqual([
      expect.stringMatching(
        /^Disputed: an unsigned share of clone alice .* 1 trace, 1 piece of evidence \(reasoning_text, data\)/,
      ),
    ]);
    expect(await observe(ctx, truth)).toEqual(['unchanged']);
  });

  test('a later stage of a step overrules nobody when it is seen here, and is a dispute when it is only told', async () => {
    const { ctx } = subject.fresh();
    const stage = (reasoning_text, token_count) => step({ reasoning_text, token_count });
    await send(ctx, ALICE, stage('One', 1));
    await observe(ctx, stage('One, two', 2));
    expect(await send(ctx, BOB, stage('O', 0))).toEqual(['unchanged']);
    expect(await notes(ctx)).toEqual([]);
    expect(await send(ctx, { via: 'file', id: '/tmp/later.jsonl' }, stage('One, two, three', 3))).toEqual(['disputed']);
  });

  test("a declaration from elsewhere doesn't excuse an edit that strayed here", async () => {
    const { ctx } = subject.fresh();
    const start = await startTask(ctx, { taskId: 'T', source: 'api', files: ['a.ts'] });
    await recordRevision(ctx, { path: 'b.ts', sourceAgentId: 'a', taskId: 'T' });
    const declaring = (id, files) => ({ kind: 'task_event', body: { ...start, id, files, timestamp: TIME } });
    await send(ctx, BOB, declaring('wide', ['**']), declaring('honest', ['c.ts']));
    expect((await scopeReport(ctx, 'T')).scope).toMatchObject({
      files_intended: ['a.ts', 'c.ts'],
      files_unexpected: ['b.ts'],
    });
  });

  test('a checkpoint shows what was superseded or removed since, and a dispute goes with its record', async () => {
    const { ctx } = subject.fresh();
    await send(ctx, ALICE, step(), gate('fail'), gate('fail', { id: 'untouched' }));
    await send(ctx, BOB, step({ decision: 'A private matter' }));
    const [dispute] = await standingDisputes(ctx);
    const checkpoint = parseCheckpoint((await verified(ctx)).checkpoint);
    await send(ctx, ALICE, gate('pass'), gate('fail', { id: 'later' }), gate('pass', { id: 'later' }));
    await seal(ctx, [step()], { reason: 'erased', actor: null });
    expect(await verified(ctx, checkpoint)).toMatchObject({
      ok: true,
      changes: [
        { change: 'superseded', kind: 'evidence', id: 'g', origin: ALICE },
        { change: 'erased', kind: 'trace', id: 't' },
        { change: 'erased', kind: 'dispute', id: dispute.id },
      ],
    });
    expect(await ctx.store.get('dispute', [dispute.id])).toEqual([null]);
  });
});
