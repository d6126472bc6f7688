import { append } from '@throughline/core/append';
import { catchUp } from '@throughline/core/indexing';
import { findAll, INDEX_NAMES } from '@throughline/core/ports';
import { findSecrets, seal, selectRecords } from '@throughline/core/retention';
import { Intake } from '@throughline/core/transfer';
import { expect, test } from 'vitest';
import { verifyIn } from '../faults/verified.ts';
import { at, revision, trace } from './drafts.ts';
import { describeStores } from './stores.ts';

const step = (id, turn_id, second, more) =>
  trace(id, { session_id: 's', run: 's', turn_id, prompt_trace_id: turn_id, timestamp: at(1_000 * second), ...more });
const check = { call_id: 'c', started_by: null, kind: 'test', command: 'make', runner: null, status: 'failed' };
const counts = { outside: false, passed: null, failed: null, skipped: null, failing: [] };
const FIELDS = {
  plan: '# Move to quokka storage\n\nKeep the cart in it.',
  narration: 'I would move the cart to quokka storage. Shall I go ahead?',
  checks: [{ ...check, ...counts, errors: ['quokka is not defined'] }],
  review_comments: [{ call_id: 'c', author: null, path: null, line: null, text: 'Use quokka' }],
  briefs: [{ call_id: 'c', subagent_id: null, text: 'Find quokka' }],
  answers: [{ call_id: 'c', question: null, answer: 'quokka' }],
  commits: [{ sha: null, subject: 'Add quokka storage' }],
};

describeStores('words that must go', (subject) => {
  async function indexText(ctx) {
    await catchUp(ctx);
    return JSON.stringify(await Promise.all(INDEX_NAMES.map((from) => findAll(ctx.store, { from }))));
  }
  async function erase(ctx, records) {
    await seal(ctx, records, { reason: 'erased', actor: null });
    expect(await indexText(ctx)).not.toMatch(/quokka/i);
    expect((await verifyIn(subject.backend, ctx)).findings).toEqual([]);
  }

  test('are found in each field that a step keeps, and leave its turn and goal', async () => {
    const { ctx } = subject.fresh();
    await append(ctx, [
      step('ask', 'ask', 0, { prompt: 'Make the cart last between visits' }),
      ...Object.entries(FIELDS).map(([field, value], i) => step(field, 'ask', 1 + i, { [field]: value })),
      step('yes', 'yes', 20, { prompt: 'yes' }),
      revision('edit', { task_id: 'cart', session_id: 's', turn_id: 'yes', created_at: at(21_000) }),
    ]);
    expect(await indexText(ctx)).toMatch(/quokka/);
    const found = await selectRecords(ctx, { text: 'Quokka' });
    expect(found.map(({ body }) => body.id).sort()).toEqual(Object.keys(FIELDS).sort());
    await erase(ctx, found);
  });

  test.each([
    ['erase', (ctx) => selectRecords(ctx, { text: 'hunter-77' })],
    ['secrets', async (ctx) => (await findSecrets(withPattern(ctx))).records],
  ])('that %s finds in an earlier version take the newest out of its own turn', async (_, find) => {
    const { ctx } = subject.fresh();
    await append(ctx, [step('a', null, 0, { narration: 'It is hunter-77' })]);
    await append(ctx, [step('a', 'a', 0, { prompt: 'Move the cart to quokka storage' })]);
    expect(await indexText(ctx)).toMatch(/quokka/);
    await erase(ctx, await find(ctx));
  });

  test('include a secret in the version that a dispute holds', async () => {
    const { ctx } = subject.fresh();
    await append(ctx, [step('a', 'a', 0, { narration: 'It is unset' })]);
    const intake = await Intake.begin(ctx, { via: 'share', id: 'other' });
    await intake.take([{ kind: 'trace', body: step('a', 'a', 0, { narration: 'It is hunter-77' }).body }]);
    await intake.end();
    expect((await findSecrets(withPattern(ctx))).findings).toMatchObject([
      { kind: 'dispute', session_id: 's', places: [{ field: 'narration', after: 'It is' }] },
    ]);
  });
});

function withPattern(ctx) {
  return { ...ctx, rules: { ...ctx.rules, redactPatterns: ['hunter-\\d+'] } };
}
