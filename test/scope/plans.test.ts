import { goalsOfTurns } from '@throughline/core/goals';
import { scopeReport, straysOf, strayWarning } from '@throughline/core/scope';
import { expect, test } from 'vitest';
import { importing } from '../import/importing.ts';
import { Claude } from '../import/transcripts.ts';

const PLAN = `# Plan: round once

## Context

The rates come from src/rates.ts. Don't touch src/config.ts.

## Step 1: The total (\`src/cart.ts\`)

Round after adding.

## Step 2

| File | Change |
| --- | --- |
| src/tax.ts | Return exact amounts |
`;

let calls = 0;
function writing(session, ...paths) {
  for (const path of paths) session.write(`call-${calls++}`, path, `export const value = compute(${calls});\n`);
  return session;
}
const planning = (prompt = 'Totals are a cent too high') =>
  new Claude().user(prompt).call('plan', 'ExitPlanMode', { plan: PLAN });
const todos = (session, ...items) =>
  session.call(`call-${calls++}`, 'TodoWrite', { todos: items.map((content) => ({ content, status: 'pending' })) });

async function judged(session, files = {}) {
  const { box, project, load } = await importing();
  box.write(files);
  const stored = await load([session]);
  const ctx = project.context;
  return { box, ctx, ...stored, ...(await scopeReport(ctx, stored.traces.at(-1).task_id)) };
}

test('tests, the changelog and what the plan names are listed apart, and what it forbids is not', async () => {
  const paths = [
    'src/cart.ts',
    'src/tax.ts',
    'test/cart.test.ts',
    'test/user.test.ts',
    'CHANGELOG.md',
    'src/rates.ts',
    'src/config.ts',
  ];
  const { scope } = await judged(writing(planning(), ...paths));
  expect(scope).toMatchObject({
    files_unexpected: ['src/config.ts', 'test/user.test.ts'],
    apart: [
      { path: 'CHANGELOG.md', reason: 'changelog' },
      { path: 'src/rates.ts', reason: 'named' },
      { path: 'test/cart.test.ts', reason: 'test' },
    ],
    adherence_score: 0.5,
  });
});

test('a plan made before a branch switch counts for both tasks, and for the goal', async () => {
  const session = planning();
  session.envelope.gitBranch = 'fix/rounding';
  const { ctx, traces, revisions, taskId, scope } = await judged(
    writing(session, 'src/cart.ts', 'src/tax.ts', 'src/user.ts'),
  );
  expect(taskId).not.toBe(traces[0].task_id);
  const expected = { files_unexpected: ['src/user.ts'], files_missing: [] };
  expect(scope).toMatchObject(expected);
  expect((await scopeReport(ctx, traces[0].task_id)).scope).toMatchObject(expected);
  const [goal] = (await goalsOfTurns(ctx, [traces[0].turn_id])).values();
  expect(await straysOf(ctx, goal)).toMatchObject([
    { path: 'src/user.ts', trace_id: revisions[2].cot_trace_id, held_to: [{ source: 'plan', trace_id: traces[0].id }] },
  ]);
});

test('what the person asks for afterwards is not held to the plan, live or later', async () => {
  const session = writing(planning(), 'src/cart.ts', 'src/tax.ts').user('Now show that total on the receipt as well');
  const { ctx, taskId, verdict, scope } = await judged(writing(session, 'src/cart.ts', 'src/receipt.ts'));
  expect([verdict, scope.adherence_score, scope.files_unjudged]).toEqual(['compliant', 1, ['src/receipt.ts']]);
  expect(await strayWarning(ctx, taskId, ['src/printer.ts'])).toBeNull();
  const during = await judged(writing(planning(), 'src/cart.ts'));
  expect(await strayWarning(during.ctx, during.taskId, ['src/tax.ts', 'src/printer.ts'])).toMatch(
    /: "src\/printer.ts" is outside/,
  );
});

test("a pasted plan is a scope that a to-do list doesn't replace, and its words stay in the prompt", async () => {
  const session = todos(new Claude().user(`Implement this plan:\n\n${PLAN}`), 'Update src/cart.ts', 'Tidy the rest');
  const { scope, events } = await judged(writing(session, 'src/cart.ts', 'src/tax.ts', 'src/user.ts'));
  expect(scope.files_unexpected).toEqual(['src/user.ts']);
  expect(events[0]).toMatchObject({ source: 'plan', files: ['src/cart.ts', 'src/tax.ts'], words: null });
});

test('a plan that the prompt names is a scope, unless the turn works on something else', async () => {
  const files = { 'docs/plans/rounding.md': PLAN };
  const asked = () => new Claude().user('Look at docs/plans/rounding.md');
  const { scope } = await judged(writing(asked(), 'src/cart.ts', 'docs/plans/rounding.md', 'src/user.ts'), files);
  expect(scope).toMatchObject({
    files_unexpected: ['src/user.ts'],
    files_missing: ['src/tax.ts'],
    apart: [{ path: 'docs/plans/rounding.md', reason: 'plan' }],
    intents: [{ place: { path: 'docs/plans/rounding.md', line: 7 } }],
  });
  expect((await judged(writing(asked(), 'src/user.ts'), files)).verdict).toBe('undeclared');
});

test('a to-do list declares folders and brace lists, and a slash in a sentence declares nothing', async () => {
  const session = todos(
    new Claude().user('Add CI'),
    'Create tasks/{lint,test}',
    'Add read/write modes in internal/agent',
    'Run it',
  );
  const { scope } = await judged(writing(session, 'tasks/lint', 'tasks/test', 'internal/agent/agent.go', 'main.go'));
  expect(scope).toMatchObject({ files_unexpected: ['main.go'], files_missing: [] });
});

test('on a detached HEAD no task is guessed', async () => {
  const { box } = await judged(writing(planning(), 'src/cart.ts'), { 'a.txt': 'a' });
  box.commit('Start');
  expect((await box.run(['scope'])).stdout).toContain('in scope');
  box.git('checkout', '--detach');
  expect(await box.run(['scope'])).toMatchObject({ status: 1, stderr: expect.stringContaining('HEAD is detached') });
});

test('a branch is judged by the goals and the files in its diff', async () => {
  const session = writing(planning(), 'src/cart.ts', 'src/tax.ts', 'src/user.ts', 'src/put-back.ts');
  const { box } = await judged(session, { 'a.txt': 'a' });
  const base = box.commit('Start');
  const commit = (paths) => {
    const inputs = session.records.flatMap(({ message }) => message.content[0].input ?? []);
    for (const path of paths)
      box.write({ [path]: inputs.find((input) => input.file_path?.endsWith(path))?.content ?? 'By hand\n' });
    box.commit('Round once');
    return box.run(['scope', '--base', base, '--strict', '--json']);
  };
  const byHand = await commit(['notes.txt']);
  expect([byHand.status, JSON.parse(byHand.stdout).verdict]).toEqual([1, 'unrecorded']);
  expect((await commit(['src/cart.ts', 'src/tax.ts'])).status).toBe(0);
  const strayed = await commit(['src/user.ts']);
  expect([strayed.status, JSON.parse(strayed.stdout)]).toMatchObject([
    1,
    {
      verdict: 'strayed',
      goals: [{ title: 'round once', filesUnexpected: ['src/user.ts'] }],
      filesUnexplained: ['notes.txt'],
    },
  ]);
});

test('a to-do list that goes on after a branch switch is one list', async () => {
  const session = todos(new Claude().user('Tidy up'), 'Update src/cart.ts');
  session.envelope.gitBranch = 'tidy';
  const { ctx, traces } = await judged(writing(todos(session, 'Update src/tax.ts'), 'src/cart.ts', 'src/tax.ts'));
  expect((await scopeReport(ctx, traces[0].task_id)).scope).toMatchObject({ is_compliant: true, adherence_score: 1 });
});
