import { logTrace, recordRevision, recordRevisions } from '@throughline/core/logging';
import { prDescription } from '@throughline/core/pr';
import { startTask } from '@throughline/core/scope';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { block, story } from '../lines/story.ts';

const HEADINGS = ['Reasoning Summary', 'Files Modified', 'Scope Adherence', 'Test Results', 'Forensic Links'];
const describeTask = async (ctx, request = {}) => (await prDescription(ctx, { taskId: 'CART-1', ...request })).markdown;

/** On a branch: CART-1 serves US-01 and strays, DOC-2 adds a file, and a person adds another. */
async function branch(settings) {
  const s = await story(settings);
  s.box.write({ 'docs/prd.md': '# Shop\n\n## US-01 Tax\nThe total includes tax.\n', 'src/config.ts': block('config') });
  await s.edit('old-agent', 'src/cart.ts', block('old'), { task_id: 'MERGED', prompt: 'Start the cart' });
  s.commit();
  s.box.git('checkout', '-qb', 'work');
  await startTask({ ...s.ctx, now: s.tick }, { taskId: 'CART-1', source: 'command', files: ['src/cart.ts'] });
  await s.edit('claude-code', 'src/cart.ts', block('tax') + block('old'), {
    prompt: 'Do US-01, PRIVATE',
    cited: { ids: ['US-01'], paths: [] },
    reasoning_text: 'I chose cents instead of floats, because rounding drifts.',
  });
  await s.edit('claude-code', 'src/config.ts', block('config') + block('rate'), {
    prompt: 'And the rate, PRIVATE',
    reasoning_text: 'The rate belongs in config.ts, so that each shop can set it.',
  });
  await s.edit('codex', 'docs/tax.md', 'Tax is added to the total.\n', { task_id: 'DOC-2', prompt: 'Write it up' });
  s.box.write({ 'by hand.ts': block('hand') });
  s.commit();
  return s;
}

test('a task gets every section, with its chains, its stray file and the reason given', async () => {
  const { ctx, box } = await branch({ COT_PUBLIC_URL: 'https://lineage.example/app' });
  await box.ok(['scan']);
  const markdown = await describeTask(ctx);
  expect(markdown).toMatch(new RegExp(`^## Task: CART-1\n.*${HEADINGS.map((name) => `### ${name}`).join('.*')}`, 's'));
  expect(markdown).toContain('| code | claude-code | docs/prd.md US-01 | US-01 > cart.ts |');
  expect(markdown).toContain('- Score: 50%\n- Unexpected files: `src/config.ts`');
  expect(markdown).toContain('by claude-code: “The rate belongs in config.ts, so that each shop can set it.”');
  expect(markdown).toMatch(/```mermaid\ngraph LR\n {2}n0\["US-01"\]/);
  expect(markdown).toContain(`**Git SHA:** ${box.git('rev-parse', '--short=12', 'HEAD')}`);
  expect(markdown).toContain('Test results were not recorded.');
  expect(markdown).toContain('[Full Reasoning Log](https://lineage.example/app?view=traces&task=CART-1&');
  expect(markdown).toContain((await ctx.store.head()).hash);
});

test('each sharing level shows only its own part', async () => {
  const { ctx } = await branch();
  const shows = async (level) => {
    const markdown = await describeTask(ctx, { level });
    return [/src\/config/, /rounding drifts|each shop/, /PRIVATE/].map((part) => part.test(markdown));
  };
  expect(await shows('lineage')).toEqual([true, false, false]);
  expect(await shows(undefined)).toEqual([true, true, false]);
  expect(await shows('prompts')).toEqual([true, true, true]);
});

test('--base covers the diff after a rebase, and lists what has no origin', async () => {
  const { box, commit } = await branch();
  box.git('checkout', '-q', 'main');
  box.write({ 'elsewhere.ts': block('elsewhere') });
  commit();
  box.git('rebase', 'main', 'work');
  box.write({ '../junit.xml': '<testsuite><testcase name="a"/><testcase name="b"><failure/></testcase></testsuite>' });
  const answer = await box.json(['pr', '--base', 'main', '--tests', 'unit=../junit.xml', 'integration=3/3']);
  expect(answer).toMatchObject({ taskIds: ['CART-1', 'DOC-2'], filesWithoutOrigin: ['by hand.ts'] });
  expect(answer.markdown).toContain('### Files Modified (4)');
  expect(answer.markdown).toContain('rounding drifts');
  expect(answer.markdown).toContain('- Unit: 1/2 (**1 failed**)\n  - b\n- Integration: 3/3');
  expect((await box.run(['pr', '--base', 'nothing'])).stderr).toContain('no commit or branch "nothing"');
  expect((await box.run(['pr', '--tests', 'nothing.xml'])).stderr).toContain('no test report nothing.xml');
});

test('recorded gates are reported, through GraphQL and REST alike', async () => {
  const { box } = await branch();
  const run = { schema_version: 'gate_run.v1', bead_id: 'CART-1', gate_id: 'unit', status: 'fail', exit_code: 1 };
  box.write({ '.kilocode/gate_runs.jsonl': `${JSON.stringify({ ...run, run_timestamp: '2025-03-01T10:00:00Z' })}\n` });
  const { task } = await box.query('{ task(id: "CART-1") { prDescription } }');
  expect(task.prDescription).toMatch(/\*\*not passed\*\*.*\n- unit: \*\*fail\*\*/);
  const { url } = await box.serve();
  expect(await (await fetch(`${url}/api/cot/pr-template/CART-1`)).json()).toEqual({
    task_id: 'CART-1',
    markdown: task.prDescription,
  });
  expect((await fetch(`${url}/api/cot/pr-template/none`)).status).toBe(404);
});

test.each([
  '\n\n# Heading | cell <img src=x> <!-- [link](https://example.invalid) ![i](x) @someone fixes #12',
  '``` `@someone` `closes #12` `<b>|` GH-12 https://github.com/o/r/issues/12 www.example.com',
  '- > 1. **bold** _slant_ ~~gone~~ \\| &#64;someone "]\n```\n=====',
])('recorded text stays text: %j', async (words) => {
  const { ctx } = await story();
  const name = words.replace(/\s+/g, ' ').replace(/[\\/]/g, '').trim();
  const filing = { taskId: name, epicId: name };
  await startTask(ctx, { ...filing, source: 'api', files: [`${name}.md`], title: words, words });
  const trace = await logTrace(ctx, { ...filing, agentId: name, prompt: words, reasoningText: words, decision: words });
  const change = { ...filing, sourceAgentId: name, traceId: trace.id };
  const design = await recordRevision(ctx, { ...change, path: `docs/${name}.md`, type: 'design' });
  await recordRevision(ctx, { ...change, path: `${name}.ts`, parentId: design.id });
  const tests = [{ name, passed: 0, total: 1, skipped: 0, failures: [words] }];
  const markdown = await describeTask(ctx, { taskId: name, level: 'prompts', tests });

  const blocks = new MarkdownIt({ html: true }).parse(markdown, {});
  const tokens = blocks.flatMap((token) => [token, ...(token.children ?? [])]);
  const count = (type) => tokens.filter((token) => token.type === type).length;
  expect(['heading_open', 'td_open', 'fence'].map(count)).toEqual([6, 10, 1]);
  const foreign = /html|link|image|blockquote|ordered|^em_|^s_|^hr/;
  expect(tokens.map(({ type }) => type).filter((type) => foreign.test(type))).toEqual([]);
  const shown = tokens.flatMap((token) => (token.type === 'inline' ? [] : token.content)).join('');
  expect(shown).not.toMatch(/@\w|#\d|GH-\d|issues\/\d|:\/\/|www\./);
});

test("a huge task fits GitHub's limit, keeps its stray file, and says what it left out", async () => {
  const { ctx } = await story();
  await startTask(ctx, { taskId: 'CART-1', source: 'api', files: ['src/'] });
  const paths = [...Array.from({ length: 999 }, (_, i) => `src/${'deep/'.repeat(20)}${i}.ts`), 'zz-stray.ts'];
  await recordRevisions(
    ctx,
    paths.map((path) => ({ path, taskId: 'CART-1', sourceAgentId: 'a' })),
  );
  const { markdown, truncated } = await prDescription(ctx, { taskId: 'CART-1' });
  expect([truncated, markdown.length < 65_536]).toEqual([true, true]);
  expect(markdown).toMatch(/\| `zz-stray.ts`.*more files left out for length.*### Forensic Links/s);
});

test('with no records there is a short description, and no pass', async () => {
  const markdown = await describeTask((await story()).ctx);
  for (const heading of HEADINGS) expect(markdown).toContain(`### ${heading}`);
  expect(markdown).not.toMatch(/100%|Score/);
});
