import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { block, story } from './story.ts';

const PATH = 'src/cart.ts';

/** One turn serves a requirement by way of a design, and a later one serves only its request. */
async function shop() {
  const s = await story();
  s.box.write({
    'docs/prd.md': '# Shop\n\n## US-01 Tax\nThe total includes tax.\n',
    'docs/design.md': '# Design\n\nCents, never floats.\n',
    [PATH]: block('hand'),
  });
  s.commit();
  const { id } = await s.step('claude-code', {
    prompt: 'Implement US-01 as in docs/design.md',
    reasoning_text: 'Rates differ by \u001b[2Jcountry.',
  });
  const cited = { ids: ['US-01'], paths: ['docs/design.md'] };
  await s.edit('claude-code', PATH, block('hand') + block('tax'), { turn_id: id, cited, model: 'model-1' });
  const sha = s.commit('Add tax');
  await s.edit('codex', PATH, s.box.read(PATH) + block('fee'), { prompt: 'Add a fee' });
  return { ...s, sha };
}

test('why gives the agent, the prompt, the nearest words and the chain with evidence', async () => {
  const { box, sha } = await shop();
  const answer = await box.json(['why', 'cart.ts:6:3'], { cwd: join(box.root, 'src') });
  expect(answer).toMatchObject({
    path: PATH,
    line: 6,
    match: 'written',
    commit: { sha, subject: 'Add tax' },
    trace: { stepNumber: 2, prompt: 'Implement US-01 as in docs/design.md', reasoningText: null },
    reasoningTrace: { stepNumber: 1 },
    chain: [{ key: 'US-01' }, { path: 'docs/design.md' }, { path: PATH }],
    hops: [{ basis: 'prompt', evidence: expect.stringContaining('US-01') }, { basis: 'prompt' }],
  });
  const text = await box.ok(['why', `${PATH}:6`]);
  expect(text).toMatch(
    /Thought +Rates differ.*step step-1.*Written by claude-code \(model-1\).*docs\/prd.md#US-01 {2}Tax/s,
  );
  expect(text).not.toContain('\u001b');
});

test("a line doesn't inherit another turn's requirement or words, and an unknown line says so", async () => {
  const { box } = await shop();
  expect(await box.json(['why', `${PATH}:10`])).toMatchObject({
    commit: null,
    reasoningTrace: null,
    requirements: [],
    chain: [{ type: 'request', title: 'Add a fee' }, { path: PATH }],
  });
  expect(await box.ok(['why', `${PATH}:2`])).toMatch(/Written by unknown.*Its file/s);
});

test('a file, its blame and a commit are explained, and a deleted file still is', async () => {
  const { box } = await shop();
  expect(await box.ok(['why', PATH])).toMatch(/4 {2}codex +2025-03-01 {2}Add a fee\s+4 of 12 lines unknown/);
  expect(await box.ok(['blame', PATH])).toMatch(/^------- \[2\] codex +9 │ export function fee.*\n8 of 12 lines/ms);
  expect((await box.json(['why', '--commit', 'HEAD'])).traces).toMatchObject([{ id: 'step-2' }]);
  rmSync(join(box.root, PATH));
  expect(await box.json(['why', PATH])).toMatchObject({ lineCount: null, revision: { sourceAgentId: 'codex' } });
});

test('GraphQL gives the same answers', async () => {
  const { box, sha } = await shop();
  const data = await box.query(`{
    blame(path: "${PATH}") { startLine endLine commit revision { sourceAgentId commit { sha } } }
    why(path: "${PATH}", line: 6) { trace { model } hops { basis } requirements { key } }
    commit(ref: "HEAD") { traces { id } }
    source(path: "nowhere.ts") { unavailable blame { startLine } }
  }`);
  expect(data).toMatchObject({
    blame: [
      { startLine: 1, endLine: 4, revision: null },
      { startLine: 5, endLine: 8, commit: sha, revision: { sourceAgentId: 'claude-code', commit: { sha } } },
      { startLine: 9, endLine: 12, commit: null, revision: { sourceAgentId: 'codex', commit: null } },
    ],
    why: {
      trace: { model: 'model-1' },
      hops: [{ basis: 'PROMPT' }, { basis: 'PROMPT' }],
      requirements: [{ key: 'US-01' }],
    },
    commit: { traces: [{ id: 'step-2' }] },
    source: { unavailable: 'MISSING', blame: [] },
  });
});

test('bad places are refused with their cause', async () => {
  const { box } = await shop();
  for (const [args, status, message] of [
    [[`${PATH}:13`], 1, 'has 12 lines'],
    [[`${PATH}:0`], 1, 'Lines count from 1'],
    [['src/nowhere.ts'], 1, 'no file src/nowhere.ts'],
    [['../outside.ts:1'], 1, 'inside the repository'],
    [['--commit', 'nothing'], 1, 'no commit "nothing"'],
    [[], 2, 'either a path or --commit'],
  ]) {
    expect(await box.run(['why', ...args])).toMatchObject({ status, stderr: expect.stringContaining(message) });
  }
});
