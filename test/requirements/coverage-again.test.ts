import { append } from '@throughline/core/append';
import { coverage } from '@throughline/core/coverage';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sandbox } from '../kit/index.ts';
import { cites, declaration, document, file, minute, prompt, revision } from '../lineage/records.ts';

const id = fc.constantFrom('US-01', 'US-02', 'US-03');
const path = fc.constantFrom('src/a.ts', 'src/b.ts', 'src/é.ts', 'src/a.test.ts', 'test/b.test.ts');

function prd(changedAt = 500) {
  const draft = document('docs/prd.md', { 'US-01': { paths: ['src/a.ts'] }, 'US-02': {}, 'US-03': { ids: ['US-01'] } });
  for (const part of draft.body.parts) part.changed_at = minute(changedAt);
  return draft;
}

const step = (n, cited, changed, more = {}) => [
  prompt(`t${n}`, n * 100, `Work on ${cited}`, { session_id: `s${n}`, ...cites(cited) }),
  revision(`r${n}`, changed, n * 100, { turn_id: `t${n}`, cot_trace_id: `t${n}`, ...cites(cited), ...more }),
];

const change = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.tuple(id, path).map(
      ([cited, changed]) =>
        (n) =>
          step(n, cited, changed),
    ),
  },
  fc.tuple(id, path).map(
    ([cited, gone]) =>
      (n) =>
        step(n, cited, gone, { change: 'deleted' }),
  ),
  fc.tuple(id, path, path).map(
    ([cited, from, to]) =>
      (n) =>
        step(n, cited, to, { change: 'renamed', previous_path: from }),
  ),
  fc.tuple(path, fc.boolean()).map(([changed, present]) => (n) => [
    file(changed, { present, changed_at: minute(n * 100) }),
  ]),
  fc.tuple(path, id).map(([tagged, text]) => () => [file(tagged, { tags: [{ text, line: 1 }] })]),
  fc.tuple(id, path, fc.constantFrom('linked', 'retracted', 'confirmed')).map(([key, child, action]) => (n) => [
    declaration(`docs/prd.md#${key}`, child, n * 100, action),
  ]),
  fc.constant((n) => [prd(n * 100)]),
);

test('coverage that is asked again equals that of a process that never asked', async () => {
  const box = sandbox();
  const project = await box.open();
  let run = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(change, { minLength: 10, maxLength: 14 }), async (changes) => {
      const ctx = project.contextFor(`t${run++}`, 'shop');
      await append(ctx, [prd(), file('src/a.ts')]);
      for (const [n, draftsAt] of changes.entries()) {
        await append(ctx, draftsAt(n));
        // What is remembered is kept beside the state.
        expect(await coverage(ctx)).toEqual(await coverage({ ...ctx, state: { ...ctx.state } }));
      }
    }),
    { seed: 20, numRuns: 15 },
  );
});

test('after one step it keeps what the step did not touch', async () => {
  const { context: ctx } = await sandbox().open();
  await append(ctx, [prd(), file('src/a.ts')]);
  const [first] = (await coverage(ctx)).requirements;
  await append(ctx, step(1, 'US-02', 'src/b.ts'));
  const again = await coverage(ctx);
  expect(again.requirements[1].code.map(({ artifact }) => artifact.path)).toEqual(['src/b.ts']);
  expect(again.requirements[0].code[0]).toBe(first.code[0]);
});
