import { endTask, startTask } from '@throughline/core/scope';
import { expect, test } from 'vitest';
import { imported, importing } from './importing.ts';
import { Claude } from './transcripts.ts';

const tasksOf = ({ traces }) => traces.map(({ task_id }) => task_id);

test("a task is the prompt's id, else a branch of its own, else the session; a bare follow-up goes on with it", async () => {
  const session = new Claude()
    .user('Do T012 in specs/004-signup/tasks.md')
    .reply('m1', ['Shall I?'])
    .user('Yes, go on')
    .write('w', 'a.ts');
  session.user('Explain the build').reply('m3', ['It bundles.']);
  session.envelope.gitBranch = 'fix/login';
  const all = await imported(session.user('Mend the login').reply('m4', ['Mended.']));

  expect(tasksOf(all)).toEqual(['004-signup/T012', '004-signup/T012', 's1', 'fix/login']);
  expect(all.traces.map(({ step_number }) => step_number)).toEqual([1, 2, 1, 1]);
  expect(all.traces[1]).toMatchObject({ prompt: 'Yes, go on', turn_id: all.traces[0].id, epic_id: '004-signup' });
  expect(all.revisions[0].cited.ids).toContain('T012');
});

test('a task declared over MCP outranks the prompt until it ends', async () => {
  const session = new Claude()
    .user('Implement US-01')
    .call('start', 'mcp__throughline__task_start', { task_id: 'cart' })
    .write('w', 'a.ts')
    .call('end', 'mcp__throughline__task_end', { task_id: 'cart' })
    .reply('m', ['Done.']);
  expect(tasksOf(await imported(session))).toEqual(['cart', 'cart', 'US-01', 'US-01']);
});

test('`task start` holds the steps that were made while it was open', async () => {
  const { project, load } = await importing();
  const at = (second) => ({ ...project.context, now: () => `2026-03-02T09:00:0${second}.500Z` });
  await startTask(at(1), { taskId: 'opened', source: 'command' });
  await endTask(at(2), { taskId: 'opened', source: 'command' });
  await startTask(at(0), { taskId: "someone else's", source: 'api' });
  expect(
    tasksOf(await load([new Claude().user('Work').reply('a', ['1']).reply('b', ['2']).reply('c', ['3'])])),
  ).toEqual(['s1', 'opened', 's1']);
});

test('the settings outrank all, and can turn revisions off', async () => {
  const { load } = await importing({ COT_TASK_ID: 'set', COT_EPIC_ID: 'epic', LINEAGE_ENABLED: 'false' });
  const { traces, revisions } = await load([new Claude().user('Implement US-01').write('w', 'a.ts')]);
  expect(traces).toMatchObject([{ task_id: 'set', epic_id: 'epic', files_actual: ['a.ts'] }]);
  expect(revisions).toEqual([]);
});

test('an approved plan and open to-do items are intent, each once', async () => {
  const todos = [
    { content: 'Read docs/prd.md', status: 'pending' },
    { content: 'Add tests in test/cart.test.ts', status: 'pending' },
    { content: 'Update src/done.ts', status: 'completed' },
  ];
  const session = new Claude()
    .user('Plan it')
    .call('no', 'ExitPlanMode', { plan: 'Rewrite src/all.ts' }, 'Error', { is_error: true })
    .call('yes', 'ExitPlanMode', { plan: 'Update src/cart.ts:\n```ts\nadd(uniqueSource, "src/b.ts")\n```' })
    .call('t1', 'TodoWrite', { todos })
    .call('t2', 'TodoWrite', { todos });
  expect((await imported(session)).events).toMatchObject([
    { event: 'intent', task_id: 's1', source: 'plan', files: ['src/cart.ts'], words: 'Update src/cart.ts:' },
    { source: 'todo', files: ['test/cart.test.ts'], words: 'Add tests in test/cart.test.ts' },
  ]);
});

test('no secret is stored, not in an id that a prompt cites and not cut in half', async () => {
  const key = `ghp_${'aB3dE6gH9jK2'.repeat(3)}`;
  const { load } = await importing({ COT_REDACT_PATTERNS: 'REQ-77\\d+' });
  const session = new Claude()
    .user(`Use ${key} for REQ-77123`)
    .call('b', 'Bash', { command: `deploy ${'x '.repeat(28)}${key}`, description: key })
    .write('w', '.env', `DB_PASSWORD=letmein\n`)
    .write('v', '.env.test', `DB_PASSWORD=opensesame\n`)
    .reply('m', [`${'word '.repeat(27)}${key}`]);
  const { traces, revisions } = await load([session]);
  expect(JSON.stringify([traces, revisions])).not.toMatch(/ghp_|77123/);
  // A line is hashed only up to its secret, so the hash can't confirm a guess.
  expect(revisions).toHaveLength(2);
  expect(revisions[0].fingerprints.hashes).toBe(revisions[1].fingerprints.hashes);
});
