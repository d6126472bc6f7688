import { logTraces } from '@throughline/core/logging';
import { expect, test } from 'vitest';
import { connect } from './agent.ts';
import { server, step } from './server.ts';

const QUERY = `query($query: String!, $order: SearchOrder, $phrases: Boolean) {
  searchTraces(query: $query, order: $order, phrases: $phrases) {
    nodes { trace { id } } closest { trace { id } missingWords }
  }
}`;

async function searchable() {
  const api = await server();
  await logTraces(api.ctx, [
    step('old', { reasoningText: 'Raise the rate limit', timestamp: '2026-03-01' }),
    step('new', { reasoningText: 'Limit the size of a page, and leave the tax rate', timestamp: '2026-03-02' }),
  ]);
  return api;
}

test('GraphQL, REST, MCP and the command rank, read quotes and fall back alike', async () => {
  const api = await searchable();
  const { call } = await connect(api.box);
  const snakeCased = ({ traces, closest = [] }) => [
    traces.map(({ id }) => id),
    closest.map(({ id, missing_words }) => [id, ...missing_words]),
  ];
  for (const [query, options, ...expected] of [
    ['"rate limit"', {}, ['new', 'old'], []],
    ['"rate limit"', { phrases: true }, ['old'], []],
    ['rate limit', { order: 'relevance' }, ['old', 'new'], []],
    ['why was the limit raised', {}, [], [['old'], ['new', 'raised']]],
  ]) {
    const { searchTraces: page } = await api.data(QUERY, { query, ...options, order: options.order?.toUpperCase() });
    const flags = [...(options.order ? ['--order', options.order] : []), ...(options.phrases ? ['--phrases'] : [])];
    const { hits, closest = [] } = await api.box.json(['search', query, ...flags]);
    expect([
      [
        page.nodes.map(({ trace }) => trace.id),
        page.closest.map(({ trace, missingWords }) => [trace.id, ...missingWords]),
      ],
      snakeCased((await api.get(`/api/cot/traces/search?${new URLSearchParams({ q: query, ...options })}`)).json),
      snakeCased(await call('cot_search_traces', { query, ...options })),
      [hits.map(({ traceId }) => traceId), closest.map(({ traceId, missingWords }) => [traceId, ...missingWords])],
    ]).toEqual(Array(4).fill(expected));
  }
});

test('the command reads a person’s quotes as a phrase, and says when it shows partial matches', async () => {
  const { box } = await searchable();
  expect(await box.ok(['search', '"rate limit"'])).toMatch(/^Decision of old\n.*\n.*\n\n1 step\.\n$/);
  expect(await box.ok(['search', 'why was the limit raised'])).toMatch(
    /^No step holds all of that[\s\S]*Decision of old[\s\S]*lacks raised[\s\S]*2 partial matches, best first\.\n$/,
  );
});
