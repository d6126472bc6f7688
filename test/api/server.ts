import { listen } from '@throughline/api';
import { logTraces, recordRevisions } from '@throughline/core/logging';
import { createLog } from '@throughline/runtime/serve';
import { onTestFinished } from 'vitest';
import { sandbox } from '../kit/index.ts';
import { client } from './client.ts';
import { serviceOf } from './graphs.ts';

/** The real server in this process, on a free port of its own, for the current test. */
export async function server(settings = {}, options = {}) {
  const box = sandbox(settings);
  const project = await box.open();
  const logged = [];
  const log = createLog('debug', (line) => logged.push(JSON.parse(line)));
  const running = await listen(serviceOf(project, log), { ...project.settings, port: 0, pageFolder: null, ...options });
  onTestFinished(running.close);
  return { ...client(running.url), box, project, ctx: project.context, logged };
}

export const step = (id, more = {}) => ({
  id,
  taskId: 'T1',
  agentId: 'builder',
  reasoningText: `Reasoning of ${id}`,
  decision: `Decision of ${id}`,
  ...more,
});

export const change = (id, path, more = {}) => ({ id, path, sourceAgentId: 'builder', taskId: 'T1', ...more });

/** A task of three steps, one of them out of scope, and a spec, a design, code and a test that descend from each other. */
export async function seed(ctx) {
  const at = (minute) => `2026-03-01T10:0${minute}:00.000Z`;
  const shared = { sessionId: 'S1', epicId: 'E1', model: 'small', tokenCount: 10, durationMs: 100 };
  await logTraces(ctx, [
    step('t1', { ...shared, timestamp: at(3), reasoningText: 'Round each line before the sum', metadata: { a: [1] } }),
    step('t2', {
      ...shared,
      timestamp: at(2),
      parentTraceId: 't1',
      filesIntended: ['src/'],
      filesActual: ['src/cart.ts'],
    }),
    step('t3', {
      ...shared,
      timestamp: at(1),
      agentId: 'tester',
      filesIntended: ['a.ts'],
      filesActual: ['a.ts', 'b.ts'],
    }),
    step('other', { taskId: 'T2', timestamp: '2026-03-02T00:00:00Z', prompt: 'Speed up the sum' }),
  ]);
  await recordRevisions(ctx, [
    change('r1', 'docs/prd.md', { createdAt: at(1), epicId: 'E1' }),
    change('r2', 'docs/design.md', { createdAt: at(2), parentId: 'r1', traceId: 't1' }),
    change('r3', 'src/cart.ts', {
      createdAt: at(3),
      parentId: 'r2',
      traceId: 't2',
      addedText: 'const total = sum(lines);',
    }),
    change('r4', 'test/cart.test.ts', { createdAt: at(4), parentId: 'r3', sourceAgentId: 'tester' }),
  ]);
}
