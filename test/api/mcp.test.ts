import { readFileSync } from 'node:fs';
import { logTraces } from '@throughline/core/logging';
import { expect, test } from 'vitest';
import { sandbox } from '../kit/index.ts';
import { connect } from './agent.ts';
import { seed, server, step } from './server.ts';

test('GraphQL, REST and MCP agree on the same data, whichever of them wrote it', async () => {
  const api = await server();
  await seed(api.ctx);
  const { call } = await connect(api.box);
  const logged = await call('cot_log_reasoning', {
    task_id: 'T1',
    agent_id: 'builder',
    step_number: 4,
    reasoning_text: 'The sum needs a benchmark',
    decision: 'Add one',
    files_intended: ['test/sum.test.ts'],
    parent_trace_id: 't3',
    token_count: 5,
  });
  const path = 'test/sum.test.ts';
  const recorded = await call('lineage_record', {
    artifact_path: path,
    source_agent_id: 'builder',
    task_id: 'T1',
    parent_artifact_id: 'r3',
    cot_trace_id: logged.trace_id,
  });
  expect([logged, recorded]).toEqual([
    { success: true, trace_id: expect.any(String) },
    { success: true, lineage_id: expect.any(String) },
  ]);

  const graphql = await api.data(`{
    traces(filter: {taskId: "T1"}) { totalCount nodes {
      id task_id: taskId session_id: sessionId agent_id: agentId agent_type: agentType model step_number: stepNumber prompt
      reasoning_text: reasoningText reasoning_source: reasoningSource decision artifacts_produced: artifactsProduced
      files_intended: filesIntended files_actual: filesActual parent_trace_id: parentId git_sha: gitSha epic_id: epicId
      duration_ms: durationMs token_count: tokenCount timestamp metadata
    } }
    searchTraces(query: "sum") { nodes { snippet trace { id } } }
    artifact(path: "${path}") { chain { artifact_path: path latest {
      id parent_artifact_id: parentId cot_trace_id: traceId created_at: createdAt chain { id }
    } } }
  }`);

  const traces = graphql.traces.nodes.map((trace) => ({
    ...trace,
    reasoning_source: trace.reasoning_source.toLowerCase(),
  }));
  expect(traces.map(({ id }) => id)).toEqual(['t1', 't2', 't3', logged.trace_id]);
  expect((await api.get('/api/cot/traces?task_id=T1')).json).toEqual({ traces, total: 4, page: 1, page_size: 50 });
  expect(await call('cot_get_traces', { task_id: 'T1' })).toEqual({ traces, total: graphql.traces.totalCount });

  const hits = graphql.searchTraces.nodes.map(({ snippet, trace: { id } }) => ({ id, snippet }));
  expect((await api.get('/api/cot/traces/search?q=sum')).json).toMatchObject({ traces: hits, total: 3 });
  expect(await call('cot_search_traces', { query: 'sum' })).toMatchObject({ traces: hits, total: 3 });

  const chain = graphql.artifact.chain.map(({ artifact_path, latest: { chain, ...latest } }) => ({
    artifact_path,
    ...latest,
    lineage_chain: chain.slice(0, -1).map(({ id }) => id),
  }));
  expect(chain.at(-1)).toMatchObject({ id: recorded.lineage_id, lineage_chain: ['r1', 'r2', 'r3'] });
  expect((await api.get(`/api/lineage/chain/${path}`)).json).toMatchObject({ chain, total_depth: 4 });
  expect(await call('lineage_query', { artifact_path: path })).toMatchObject({ chain, total_depth: 4 });
});

test('results are bounded and say so, and a refusal names its cause', async () => {
  const box = sandbox();
  const filesActual = Array.from({ length: 300 }, (_, i) => `src/file-${i}.ts`);
  const reasoningText = 'word '.repeat(1_900);
  await logTraces(
    (await box.open()).context,
    Array.from({ length: 50 }, (_, i) => step(`t${i}`, { reasoningText, filesActual })),
  );
  const { agent, raw, call } = await connect(box);

  const page = await call('cot_get_traces', { task_id: 'T1' });
  expect(JSON.stringify(page).length).toBeLessThan(61_000);
  expect([page.traces.length, page.truncated, page.traces[0].files_actual_total]).toEqual([50, true, 300]);
  expect((await call('cot_get_traces', { task_id: 'T1', page_size: 1 })).traces[0].reasoning_text).toBe(reasoningText);

  expect(await call('lineage_query', { artifact_path: 'unknown.ts' })).toEqual({ chain: [], total_depth: 0 });
  expect(await raw('lineage_record', { artifact_path: '../a.ts', source_agent_id: 'a', task_id: 'T' })).toMatchObject({
    isError: true,
    structuredContent: { success: false, code: 'BAD_INPUT' },
  });
  expect((await raw('cot_get_traces', {})).isError).toBe(true);
  const { tools } = await agent.listTools();
  const manual = readFileSync(new URL('../../docs/reference/mcp.md', import.meta.url), 'utf8');
  expect(tools.map(({ name }) => name).filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
  expect(tools.find(({ name }) => name === 'lineage_query').annotations.readOnlyHint).toBe(true);
});

test('a call that comes just before the end of input is still answered', async () => {
  const params = { name: 'lineage_record', arguments: { artifact_path: 'a.ts', source_agent_id: 'a', task_id: 'T' } };
  const input = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params })}\n`;
  expect(JSON.parse(await sandbox().ok(['mcp'], { input })).result.structuredContent.success).toBe(true);
});

test('every tool and route spells its keys in snake_case', async () => {
  const api = await server();
  await seed(api.ctx);
  api.box.write({ 'src/cart.ts': 'const total = sum(lines);\n' });
  const { call } = await connect(api.box);
  const task = { task_id: 'T1' };
  const answers = [
    await call('task_start', { ...task, files: ['src/'] }),
    await call('scope', task),
    await call('why', { path: 'src/cart.ts', line: 1 }),
    await call('impact', { target: 'docs/prd.md' }),
    await call('audit_task', task),
    await call('task_end', task),
    (await api.get('/api/audit/T1')).json,
  ];
  expect(answers).toMatchObject([
    task,
    { files_actual: expect.arrayContaining(['src/cart.ts']) },
    { revision: { source_agent_id: 'builder' } },
    { total: 3 },
    { status: 'missing' },
    task,
    { ...task, status: 'missing' },
  ]);
  expect(JSON.stringify(answers).match(/"\w*[A-Z]\w*":/g)).toBeNull();
});
