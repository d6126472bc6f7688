import { snakeCased } from '@throughline/core/shapes';
import { expect, test } from 'vitest';
import { connect } from '../api/agent.ts';
import { server } from '../api/server.ts';
import { EXPORT, exported, GATES, gatesOf, lines, MANIFESTS, manifest, run } from './fixtures.ts';

test('REST and MCP give the audit that the command prints', async () => {
  const task = 'shop/caf\u00e9 1';
  const { box, get } = await server();
  box.write({
    [GATES]: lines(run('unit', 'fail', '10:00', { bead_id: task }), '{'),
    [MANIFESTS]: lines({ ...manifest(EXPORT), bead_id: task }),
    [EXPORT]: exported(),
  });
  const printed = await box.json(['audit', task]);
  const served = snakeCased({ ...printed, status: printed.status.toLowerCase() });
  const { status, passed, gates, thinking, findings } = served;
  expect([status, gatesOf(printed), printed.thinking.length, printed.findings.length]).toEqual([
    'partial',
    ['unit fail'],
    1,
    1,
  ]);

  const { call } = await connect(box);
  for (const id of [task, task.normalize('NFD')]) {
    expect((await get(`/api/audit/${encodeURIComponent(id)}`)).json).toEqual(served);
    expect(await call('audit_task', { task_id: id })).toEqual({ status, passed, gates, thinking, findings });
  }
  expect((await get('/api/audit/nobody')).json).toMatchObject({ status: 'missing', passed: false });
});
