import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { client } from '../api/client.ts';
import { Claude } from '../import/transcripts.ts';
import { sandbox } from '../kit/index.ts';

test('the demo has its data as soon as it listens, keeps out of a real store, and leaves nothing behind', async () => {
  const box = sandbox();
  const real = join(box.base, 'real-store');
  const server = await box.serve(['demo'], { env: { COT_DATA_DIR: real } });
  const api = client(server.url);
  const { artifact, tasks } = await api.data(`{
    artifact(path: "src/pricing/total.test.ts") { chain { type } latest { trace { prompt reasoningSource } } }
    tasks { nodes { agentIds scope { filesUnexpected } } }
  }`);
  expect(artifact.chain.map(({ type }) => type)).toEqual(['REQUIREMENT', 'DESIGN', 'CODE', 'TEST']);
  expect(artifact.latest.trace).toEqual({ prompt: expect.stringContaining('US-01'), reasoningSource: 'THINKING' });
  expect(tasks.nodes.flatMap(({ agentIds }) => agentIds)).toEqual(
    expect.arrayContaining(['claude-code', 'codex', 'gemini-cli']),
  );
  expect(tasks.nodes.flatMap(({ scope }) => scope?.filesUnexpected ?? [])).toEqual(['src/settings.ts']);
  expect((await api.get('/')).text).toContain('<script');

  const [, folder, question] = /lies in (.+)\n.*throughline (.+)\n/.exec(server.child.output.stdout);
  expect(await box.ok(question.split(' '), { cwd: folder })).toContain('Rounding each line was a mistake');
  expect((await server.stop()).status).toBe(0);
  expect([existsSync(folder), existsSync(real)]).toEqual([false, false]);
});

test("open imports a repository's history, scans it and serves it, from anywhere", async () => {
  const box = sandbox();
  box.write({ 'docs/prd.md': '## US-01 Cart total\n', 'src/cart.ts': 'export const answer = compute(42);\n' });
  const history = join(box.home, '.claude', 'projects', box.root.replace(/\W/g, '-'), 's1.jsonl');
  new Claude({ cwd: box.root }).user('Please do US-01').write('w1', 'src/cart.ts').save(history);
  const { url } = await box.serve(['open', join(box.root, 'src')], { cwd: box.home });
  expect(await client(url).data('{ artifact(path: "src/cart.ts") { requirements { key } } }')).toEqual({
    artifact: { requirements: [{ key: 'US-01' }] },
  });
  expect(await box.run(['open', 'nowhere'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no folder nowhere'),
  });
  expect(await box.run(['open', box.home])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not inside a git repository'),
  });
});
