import { append } from '@throughline/core/append';
import { keptCurrent } from '@throughline/core/indexing';
import { logTraces, recordRevisions } from '@throughline/core/logging';
import { startTask } from '@throughline/core/scope';
import { scopeVerdicts, stats } from '@throughline/core/stats';
import { expect, test, vi } from 'vitest';
import { describeStores } from '../contract/stores.ts';
import { Session } from '../goals/session.ts';
import { document } from '../lineage/records.ts';

const ALL = Number.POSITIVE_INFINITY;
const spent = (client, input, output, read, written = null) => ({
  agent_id: client,
  token_count: output,
  metadata: { client, usage: { input_tokens: input, cache_read_tokens: read, cache_write_tokens: written } },
});
const ran = (status, failing = []) => ({
  checks: [
    {
      call_id: status,
      started_by: null,
      kind: 'test',
      command: 'npm test',
      runner: 'vitest',
      status,
      outside: false,
      passed: null,
      failed: null,
      skipped: null,
      failing,
      errors: [],
    },
  ],
});
const citing = (...ids) => ({ cited: { ids, paths: [] } });
const DAY = 24 * 60;

function history() {
  return [
    new Session('s1', 0, 'fares')
      .ask('fares', 'Round the fares, for US-01 and US-02', citing('US-01', 'US-02'))
      .say('Looking.', spent('claude-code', 10, 101, 1_000, 90))
      .edit('src/fares.ts')
      .say('Trying.', ran('failed'))
      .say('Again.', ran('passed'))
      .commit('Round the fares', 'abc1234'),
    new Session('s2', DAY, 'berths')
      .ask('berths', 'Number the berths, for US-02', citing('US-02'))
      .say('Looking.', spent('codex', 700, 20, 500))
      .edit('src/berths.ts')
      .say('Trying.', ran('failed', ['numbers a berth'])),
    new Session('s3', 3 * DAY)
      .ask('asked', 'What does the timetable hold?')
      .say('Sailings.', { ...spent('claude-code', 5, 7, 0), agent_id: 'claude-code:scout' }),
  ].flatMap(({ drafts }) => drafts);
}

describeStores("a repository's figures", (subject) => {
  async function filled() {
    const ctx = keptCurrent(subject.fresh().ctx);
    await append(ctx, [document('docs/prd.md', { 'US-01': {}, 'US-02': {} }), ...history()]);
    await logTraces(ctx, [
      {
        taskId: 'loose',
        agentId: 'team:bot',
        reasoningText: '',
        decision: 'Logged',
        tokenCount: 3,
        timestamp: '2020-01-01',
      },
    ]);
    return ctx;
  }

  test('every token is counted once, however its client reports the cache', async () => {
    const ctx = await filled();
    const { activity, tokensByGoal, tokensByRequirement } = await stats(ctx, { first: 2 });
    expect(activity).toMatchObject({ goalCount: 3, stepCount: 10, fileCount: 2, stepsWithoutInput: 7 });
    expect(activity.tokens).toEqual({ input: 305, output: 131, cached: 1_500 });
    expect(activity.days.map(({ stepCount }) => stepCount)).toEqual([1, 5, 3, 1]);
    expect([activity.days[0].agents[0].agent, activity.days[3].agents[0].agent]).toEqual(['team:bot', 'claude-code']);
    expect(tokensByGoal).toMatchObject({
      rows: [
        { goal: { id: 'fares' }, tokens: { input: 100, output: 101, cached: 1_000 } },
        { goal: { id: 'berths' }, tokens: { input: 200, output: 20, cached: 500 } },
      ],
      restCount: 1,
      rest: { input: 5, output: 7, cached: 0 },
      unassigned: { input: null, output: 3, cached: null },
    });
    const [both, one] = tokensByRequirement.rows;
    expect(both).toMatchObject({ requirement: { key: 'US-02' }, tokens: { input: 250, cached: 1_000 } });
    expect(one).toMatchObject({ requirement: { key: 'US-01' }, tokens: { input: 50, cached: 500 } });
    expect(both.tokens.output + one.tokens.output).toBe(121);
    expect(tokensByRequirement.unassigned).toEqual({ input: 5, output: 10, cached: 0 });

    const later = await stats(ctx, { since: `${activity.days[2].date}T00:00:00.000Z` });
    expect(later.activity).toMatchObject({ goalCount: 2, stepCount: 4, tokens: { input: 205, output: 27 } });
    expect(later.tokensByRequirement.rows).toMatchObject([{ requirement: { key: 'US-02' }, tokens: { input: 200 } }]);
  });

  test('goals have a state, and only a failure that no later run mended needs attention', async () => {
    const ctx = await filled();
    const { recentGoals, attention, lines } = await stats(ctx);
    expect(recentGoals.map(({ id, state, lastTestRun }) => [id, state, lastTestRun?.status])).toEqual([
      ['asked', 'discussed', undefined],
      ['berths', 'edited', 'failed'],
      ['fares', 'committed', 'passed'],
    ]);
    expect(attention.concerns).toMatchObject([
      { kind: 'tests_failed', count: 1, examples: [{ taskId: 'berths', detail: 'numbers a berth' }] },
      { kind: 'untested', text: '2 requirements have code and no test' },
    ]);
    expect(lines).toBeNull();
    const soon = new Date(Date.parse(recentGoals[0].updatedAt) + 60_000).toISOString();
    expect((await stats({ ...ctx, now: () => soon })).recentGoals[0].state).toBe('active');
  });

  test('more goals cost no more reads', async () => {
    const ctx = await filled();
    const reads = async () => {
      await stats(ctx, { first: 100 }, ALL);
      const spies = ['get', 'find', 'aggregate'].map((name) => vi.spyOn(ctx.store, name));
      const { recentGoals } = await stats(ctx, { first: 100 }, ALL);
      const count = spies.reduce((sum, spy) => sum + spy.mock.calls.length, 0);
      vi.restoreAllMocks();
      return [recentGoals.length, count];
    };
    const [few, before] = await reads();
    const more = Array.from({ length: 20 }, (_, i) =>
      new Session(`m${i}`, (5 + i) * DAY, `b${i}`)
        .ask(`g${i}`, `Cargo ${i}`)
        .edit(`src/${i}.ts`)
        .say('Hm.', ran('failed'))
        .commit('Cargo'),
    );
    await append(
      ctx,
      more.flatMap(({ drafts }) => drafts),
    );
    expect(await reads()).toEqual([few + 20, before]);
  });

  test('a verdict on scope is kept until its task changes', async () => {
    const ctx = keptCurrent(subject.fresh().ctx);
    const change = (taskId, path) => recordRevisions(ctx, [{ taskId, path, sourceAgentId: 'bot' }]);
    for (const taskId of ['kept', 'left']) await startTask(ctx, { taskId, files: ['a.ts'], source: 'api' });
    for (const taskId of ['kept', 'left', 'free']) await change(taskId, 'a.ts');
    expect(await scopeVerdicts(ctx, ALL)).toMatchObject({ strayed: [], undeclared: ['free'], pending: [] });
    await change('left', 'b.ts');
    const find = vi.spyOn(ctx.store, 'find');
    expect(await scopeVerdicts(ctx, ALL)).toMatchObject({ strayed: ['left'], compliant: ['kept'] });
    expect(JSON.stringify(find.mock.calls)).not.toContain('kept');
    expect((await stats(ctx)).attention.concerns).toMatchObject([{ kind: 'strayed', examples: [{ detail: 'b.ts' }] }]);
  });
});
