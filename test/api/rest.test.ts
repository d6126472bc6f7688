import { ROUTES } from '@throughline/api';
import { logTrace, recordRevision } from '@throughline/core/logging';
import { expect, test } from 'vitest';
import { send } from './client.ts';
import { change, seed, server, step } from './server.ts';

test('lists are filtered, and paged by number', async () => {
  const api = await server();
  await seed(api.ctx);
  const listed = async (path, key, field = 'id') => {
    const { [key]: items, ...figures } = (await api.get(`/api${path}`)).json;
    return [items.map((item) => item[field]).join(), ...Object.values(figures)];
  };
  expect(await listed('/cot/traces?task_id=T1&page=2&page_size=2', 'traces')).toEqual(['t3', 3, 2, 2]);
  expect(await listed('/cot/traces?task_id=T1&page=9', 'traces')).toEqual(['', 3, 9, 50]);
  expect(await listed('/cot/traces/?session_id=S1&agent_id=builder', 'traces')).toEqual(['t2,t1', 2, 1, 50]);
  expect(await listed('/cot/traces/search?q=the+sum', 'traces')).toEqual(['other,t1', 2, 1, 20]);
  expect(await listed('/lineage?artifact_path=src/cart.ts', 'records')).toEqual(['r3', 1, 1, 50]);
  expect(await listed('/lineage?artifact_type=TEST&agent_id=tester', 'records')).toEqual(['r4', 1, 1, 50]);
  expect(await listed('/lineage?epic_id=E1&task_id=T1', 'records')).toEqual(['r1', 1, 1, 50]);
  expect(await listed('/cot/adherence?compliant=False', 'results', 'trace_id')).toEqual(['t3', 1, 1, 50]);
});

test('ids and paths may hold slashes, spaces and other scripts', async () => {
  const api = await server();
  await logTrace(api.ctx, step('run/1 é'));
  await recordRevision(api.ctx, change('r', 'src/購入/100% a+b.ts'));
  expect((await api.get(`/api/cot/traces/${encodeURIComponent('run/1 é')}`)).json.id).toBe('run/1 é');
  for (const encode of [encodeURI, encodeURIComponent])
    expect((await api.get(`/api/lineage/chain/${encode('src/購入/100% a+b.ts')}`)).json).toMatchObject({
      chain: [{ id: 'r' }],
      total_depth: 1,
    });
});

test('what is unknown gives 404, and a bad parameter 400 with its cause', async () => {
  const api = await server();
  const cases = [
    ['/cot/traces/nothing', 404, /nothing/],
    ['/lineage/nothing', 404, /nothing/],
    ['/lineage/chain/src/nothing.ts', 404, /src\/nothing.ts/],
    ['/lineage/chain/..%2Fa.ts', 400, /no file inside/],
    ['/lineage/chain/%E0%A4%A', 400, /escape/],
    ['/cot/traces/search', 400, /q is missing/],
    ['/cot/traces?page=0', 400, /page must be/],
    ['/cot/traces?page_size=1.5', 400, /page_size must be/],
    ['/cot/traces?page_size=1001', 400, /at most 1000/],
    ['/cot/traces?taskId=T1', 400, /no parameter "taskId".*task_id/],
    ['/cot/traces?task_id=a&task_id=b', 400, /twice/],
    ['/lineage?artifact_type=poem', 400, /one of .*design/],
    ['/cot/adherence?compliant=maybe', 400, /true or false/],
  ];
  for (const [path, status, cause] of cases)
    expect(await api.get(`/api${path}`)).toMatchObject({ status, json: { detail: expect.stringMatching(cause) } });
  expect(await send(`${api.url}/api/lineage`, { method: 'DELETE' })).toMatchObject({
    status: 405,
    headers: { allow: 'GET' },
  });
});

test('the OpenAPI document has every route, and the fields that the answers have', async () => {
  const api = await server();
  await seed(api.ctx);
  const { paths, components } = (await api.get('/api/openapi.json')).json;
  expect(new Set(Object.keys(paths))).toEqual(new Set(ROUTES.map(({ path }) => `/api${path}`)));
  const { Trace, TraceHit, Revision, ScopeCheck, Chain } = components.schemas;
  const samples = [
    [Trace, (await api.get('/api/cot/traces/t1')).json],
    [TraceHit, (await api.get('/api/cot/traces/search?q=sum')).json.traces[0]],
    [Revision, (await api.get('/api/lineage/r1')).json],
    [ScopeCheck, (await api.get('/api/cot/adherence')).json.results[0]],
    [Chain.properties.chain.items, (await api.get('/api/lineage/chain/src/cart.ts')).json.chain[0]],
  ];
  for (const [{ required }, sample] of samples) expect(Object.keys(sample).sort()).toEqual(required.toSorted());
});
