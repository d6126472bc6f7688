import { append } from '@throughline/core/append';
import { logTrace } from '@throughline/core/logging';
import { findAll } from '@throughline/core/ports';
import {
  endTask,
  recordFinalCheck,
  scopeReport,
  startedTasks,
  startTask,
  strayWarning,
  taskScope,
} from '@throughline/core/scope';
import { expect, test } from 'vitest';
import { story } from '../lines/story.ts';

async function task() {
  const s = await story();
  const ctx = { ...s.ctx, now: s.tick };
  return {
    ...s,
    ctx,
    start: (files, taskId = 'CART-1') => startTask(ctx, { taskId, source: 'command', files }),
    touch: (path, said = {}, change = {}) => s.step('agent', said, { artifact_path: path, ...change }),
    state(source, files, filing = {}) {
      const timestamp = s.tick();
      const blank = { agent_id: null, epic_id: null, trace_id: null, title: null, words: 'As said' };
      const body = { id: timestamp, task_id: 'CART-1', session_id: 'agent', event: 'intent', ...blank };
      return append(ctx, [
        { kind: 'task_event', mode: 'unique', body: { ...body, source, files, timestamp, ...filing } },
      ]);
    },
  };
}

test('with no intent a task is undeclared, and with no records there is nothing to judge', async () => {
  const t = await task();
  await t.start([]);
  await t.touch('a.ts');
  await t.start(['a.ts'], 'EMPTY');
  expect(await scopeReport(t.ctx, 'CART-1')).toMatchObject({ verdict: 'undeclared', scope: null });
  expect(await recordFinalCheck(t.ctx, 'CART-1')).toBeNull();
  expect((await scopeReport(t.ctx, 'EMPTY')).verdict).toBe('unrecorded');
});

test("deletions, both ends of a rename and a subagent's work are actual files", async () => {
  const t = await task();
  await t.start(['src/', 'never.ts']);
  await t.touch('src/new.ts', {}, { change: 'renamed', previous_path: 'lib/old.ts' });
  await t.touch('gone.ts', {}, { change: 'deleted' });
  await t.step('agent:1', {}, { artifact_path: 'src/sub.ts' });
  await t.touch('pnpm-lock.yaml');
  expect(await taskScope(t.ctx, 'CART-1')).toMatchObject({
    files_unexpected: ['gone.ts', 'lib/old.ts'],
    files_missing: ['never.ts'],
    files_allowed: ['pnpm-lock.yaml'],
    adherence_score: 0.5,
    self_reported: false,
  });
});

test("intent after an edit doesn't cover it, and a widened scope shows", async () => {
  const t = await task();
  await t.start(['a.ts']);
  await t.touch('b.ts');
  await t.start(['a.ts', 'b.ts', 'c.ts']);
  for (const path of ['a.ts', 'b.ts', 'c.ts']) await t.touch(path);
  expect(await taskScope(t.ctx, 'CART-1')).toMatchObject({
    files_unexpected: ['b.ts'],
    files_late: ['b.ts'],
    intents: [
      { files: ['a.ts'], widened: false },
      { files: ['b.ts', 'c.ts'], widened: true },
    ],
  });
});

test('a logged step is scored against its own intent, and its task against all of it', async () => {
  const t = await task();
  const log = (filesIntended, filesActual) =>
    logTrace(t.ctx, { taskId: 'T', agentId: 'a', reasoningText: 'r', decision: 'd', filesIntended, filesActual });
  await log(['a.ts', 'b.ts'], ['a.ts']);
  await log(['c.ts'], ['b.ts', 'c.ts']);
  const checks = await findAll(t.ctx.store, { from: 'scope_check', order: ['timestamp'] });
  expect(checks.map((check) => check.files_unexpected)).toEqual([[], ['b.ts']]);
  expect(await taskScope(t.ctx, 'T')).toMatchObject({ adherence_score: 1, self_reported: true });
});

test("a plan made before the task had its name goes to its own session's next edit", async () => {
  const t = await task();
  await t.state('plan', ['one.ts'], { task_id: 'session-1', session_id: 's1' });
  await t.state('plan', ['two.ts'], { task_id: 'session-2', session_id: 's2' });
  await t.touch('src/one.ts', { task_id: 'A', session_id: 's1' });
  await t.touch('one.ts', { task_id: 'B', session_id: 's2' });
  await t.touch('later.ts', { task_id: 'C', session_id: 's1' });
  expect(await taskScope(t.ctx, 'A')).toMatchObject({ files_intended: ['src/one.ts'], is_compliant: true });
  expect(await taskScope(t.ctx, 'B')).toMatchObject({ files_intended: ['two.ts'], is_compliant: false });
  expect(await taskScope(t.ctx, 'C')).toBeNull();
});

test('a to-do list is a scope, unless it names a file only in passing', async () => {
  const t = await task();
  await t.state('todo', ['a.ts']);
  for (const path of ['a.ts', 'b.ts', 'c.ts']) await t.touch(path);
  expect((await scopeReport(t.ctx, 'CART-1')).verdict).toBe('strayed');
  await t.state('todo', [], { words: 'Add tests' });
  expect((await scopeReport(t.ctx, 'CART-1')).verdict).toBe('strayed');
  await t.state('todo', []);
  expect((await scopeReport(t.ctx, 'CART-1')).verdict).toBe('undeclared');
});

test("a task's entry in tasks.md declares its files, within its own feature", async () => {
  const t = await task();
  const tasks = (file) =>
    `# Tasks\n\n- [ ] T001 Create the model in ${file}, as in plan.md\n- [ ] T002 Add src/api.py\n- [ ] T003 Add src/third.py\n`;
  t.box.write({
    'specs/001-cart/plan.md': '# Plan\n',
    'specs/001-cart/tasks.md': tasks('src/cart.py'),
    'specs/002-user/tasks.md': tasks('src/user.py'),
  });
  const said = { task_id: '001-cart/T001', cited: { ids: ['T001', 'T002'], paths: [] } };
  for (const path of ['src/cart.py', 'src/api.py', 'src/user.py', 'specs/001-cart/tasks.md']) await t.touch(path, said);
  expect(await t.box.json(['scope', '001-cart/T001'])).toMatchObject({
    filesIntended: ['src/api.py', 'src/cart.py'],
    filesUnexpected: ['src/user.py'],
    filesAllowed: ['specs/001-cart/tasks.md'],
    intents: [{ line: 4 }, { source: 'tasks_file', path: 'specs/001-cart/tasks.md', line: 3, widened: false }],
  });
  t.box.write({ 'specs/001-cart/tasks.md': tasks('src/cart.py and src/user.py') });
  expect(await t.box.json(['scope', '001-cart/T001'])).toMatchObject({ filesLate: ['src/user.py'] });
  await t.touch('x.py', { task_id: 'T001' });
  expect((await t.box.json(['scope', 'T001'])).verdict).toBe('undeclared');
});

test('a final check is stored once for each result, and a start holds only in its checkout until its end', async () => {
  const t = await task();
  const { timestamp } = await t.start(['a.ts']);
  await t.touch('a.ts');
  await recordFinalCheck(t.ctx, 'CART-1', { sessionId: 's' });
  await endTask(t.ctx, { taskId: 'CART-1', source: 'api' });
  await t.touch('b.ts');
  await recordFinalCheck(t.ctx, 'CART-1');
  const checks = await findAll(t.ctx.store, { from: 'scope_check', order: ['timestamp'] });
  expect(checks.map((check) => check.is_compliant)).toEqual([true, false]);
  const startedAt = await startedTasks(t.ctx);
  expect([startedAt(timestamp)?.task_id, startedAt(t.tick())]).toEqual(['CART-1', null]);
  expect((await startedTasks({ ...t.ctx, checkout: 'worktree:other' }))(timestamp)).toBeNull();
});

test('an agent is warned only of files outside a declared scope', async () => {
  const t = await task();
  expect(await strayWarning(t.ctx, 'CART-1', ['b.ts'])).toBeNull();
  await t.start(['a.ts']);
  expect(await strayWarning(t.ctx, 'CART-1', ['a.ts', 'go.sum'])).toBeNull();
  expect(await strayWarning(t.ctx, 'CART-1', ['a.ts', 'lib/a.ts'])).toMatch(/^Throughline: "lib\/a.ts" is outside/);
});

test('the commands and mutations declare, report and gate', async () => {
  const { box, step } = await story();
  const touch = (path) => step('agent', {}, { artifact_path: path, created_at: new Date().toISOString() });
  const strict = async (...args) => (await box.run(['scope', '--strict', ...args])).status;
  box.write({ 'src/a.ts': '', 'src/lib/b.ts': '' });
  expect([await strict(), await strict('NONE')]).toEqual([1, 1]);
  const started = await box.json(['task', 'start', 'CART-1', '--files', 'a.ts,lib', '../*.md'], {
    cwd: `${box.root}/src`,
  });
  expect(started.files).toEqual(['src/a.ts', 'src/lib/', '*.md']);
  expect(await strict()).toBe(1);
  await touch('src/a.ts');
  expect(await strict()).toBe(0);
  await touch('stray.ts');
  expect([await strict(), (await box.run(['scope'])).status]).toEqual([1, 0]);
  expect(await box.ok(['task', 'end'])).toMatch(/strayed: 1 unexpected file, score 33%\s+Unexpected stray.ts {2}agent/);
  expect((await box.run(['task', 'end'])).stderr).toContain('No task is started');

  const data = await box.query(`mutation {
    startTask(input: {taskId: "CART-1", files: ["stray.ts"]}) { scope { filesLate intents { source widened } } }
    endTask(taskId: "CART-1") { cursor isCompliant }
  }`);
  expect(data).toMatchObject({
    startTask: {
      scope: { filesLate: ['stray.ts'], intents: [{ source: 'COMMAND' }, { source: 'API', widened: true }] },
    },
    endTask: { cursor: expect.any(String), isCompliant: false },
  });
});
