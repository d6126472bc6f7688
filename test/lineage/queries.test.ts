import { append } from '@throughline/core/append';
import { catchUp } from '@throughline/core/indexing';
import {
  readPage,
  searchTraces,
  servedTraces,
  taskListing,
  traceListing,
  traceTotals,
} from '@throughline/core/queries';
import { expect, test } from 'vitest';
import { context } from '../kit/index.ts';
import { minute, prompt, trace } from './records.ts';

async function twoRuns(settings) {
  const ctx = await context(settings);
  await append(ctx, [
    trace('c', 9, { run: minute(9), step_number: 1, token_count: 5, reasoning_text: 'Round <b>once</b> per rate' }),
    trace('b', 2, { run: minute(1), step_number: 2, prompt_trace_id: 'a', agent_id: 'helper' }),
    prompt('a', 1, 'Add a cart total', { run: minute(1), step_number: 1, token_count: 7 }),
  ]);
  await catchUp(ctx);
  return ctx;
}

test('a task’s steps are numbered across its runs, each with its prompt, a page at a time', async () => {
  const ctx = await twoRuns();
  const listing = traceListing({ taskId: 'T' });
  const first = await readPage(ctx, listing, { first: 2 });
  const second = await readPage(ctx, listing, { first: 2, after: first.pageInfo.endCursor });
  expect([first.pageInfo.hasNextPage, second.pageInfo.hasNextPage, await second.totalCount()]).toEqual([
    true,
    false,
    3,
  ]);
  expect(await servedTraces(ctx, [...first.nodes, ...second.nodes])).toMatchObject([
    { id: 'a', step_number: 1, prompt: 'Add a cart total' },
    { id: 'b', step_number: 2, prompt: 'Add a cart total' },
    { id: 'c', step_number: 3, prompt: null },
  ]);
  await expect(readPage(ctx, traceListing(), { after: first.pageInfo.endCursor })).rejects.toThrow(
    /not a cursor of this list/,
  );
});

test('totals leave an unknown figure unknown', async () => {
  const ctx = await twoRuns();
  expect(await traceTotals(ctx, 'agent')).toEqual([
    { key: 'agent', steps: 2, tokens: 12, durationMs: null },
    { key: 'helper', steps: 1, tokens: null, durationMs: null },
  ]);
  expect((await readPage(ctx, taskListing())).nodes).toMatchObject([
    { title: 'Add a cart total', step_count: 3, token_count: 12 },
  ]);
});

test('a snippet is the recorded text as it is, with the places of the matches', async () => {
  const { nodes } = await searchTraces(await twoRuns(), 'ONCE (rate');
  expect(nodes.map(({ snippet }) => snippet)).toEqual([
    {
      text: 'Round <b>once</b> per rate',
      matches: [
        { start: 9, end: 13 },
        { start: 22, end: 26 },
      ],
    },
  ]);
});

test('secrets are redacted and long reasoning is cut before anything is stored', async () => {
  const ctx = await context({ COT_MAX_REASONING_LENGTH: '100', COT_REDACT_PATTERNS: 'ticket-\\d+' });
  await append(ctx, [
    trace('a', 1, { reasoning_text: `ticket-42 ${'x '.repeat(100)}`, metadata: { note: ['ticket-7'] } }),
  ]);
  const [stored] = await ctx.store.get('trace', ['a']);
  expect(JSON.stringify(stored)).not.toContain('ticket-');
  expect(stored.reasoning_text).toHaveLength(100);
  expect(stored.reasoning_text).toMatch(/\[cut from \d+ characters\]$/);
});
