import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { MAX_COMMENT_BYTES, reportText } from '../../apps/action/src/report-text.ts';
import { Claude, thinking, toolUse } from '../import/transcripts.ts';
import { sandbox } from '../kit/index.ts';
import { filesHolding } from '../team/shop.ts';
import { startGitHub, TOKEN } from './github.ts';
import { runAction } from './job.ts';

const CART = 'export const cartTotal = (lines) => lines.reduce(addLine, 0);\n';
const MARKER = '<!-- throughline-review -->\n';
const BRANCH = 'cart/$(id>ran)`id`";#1';
const SUBJECT = 'Add the total for @octocat <img src=x> ##[error]no';

/** An agent's branch, pushed to `from` and proposed to acme/shop. The job's own folder is empty. */
async function proposed(from = 'acme/shop') {
  const author = sandbox();
  const hosted = (name) => join(author.base, 'hosted', `${name}.git`);
  author.write({ 'README.md': '# Shop\n' });
  const base = author.commit('Start', '2026-01-01T00:00:00Z');
  for (const name of new Set(['acme/shop', from])) author.git('clone', '-q', '--bare', '.', hosted(name));
  author.git('remote', 'add', 'origin', hosted(from));
  author.git('checkout', '-qb', BRANCH);
  author.write({ 'src/cart.ts': CART });
  const write = toolUse('w1', 'Write', { file_path: '/work/shop/src/cart.ts', content: CART });
  const transcript = join(author.base, 's1.jsonl');
  new Claude()
    .user('Total the cart before the Zanzibar launch')
    .reply('m1', [thinking('The cartTotal adds whole cents, because fractions round badly.'), write])
    .result('w1', { type: 'create' })
    .save(transcript);

  const github = await startGitHub(join(author.base, 'hosted'), author.env);
  const runner = sandbox();
  const side = (sha, ref, name) => ({ sha, ref, repo: { full_name: name } });
  const pull = { node_id: 'pull-3', number: 3, title: '$(touch ran)', base: side(base, 'main', 'acme/shop') };
  function push(message) {
    github.head = author.commit(message);
    author.git('push', '-q', hosted('acme/shop'), 'HEAD:refs/pull/3/head');
    pull.head = side(github.head, BRANCH, from);
  }
  push(SUBJECT);
  async function share() {
    await author.ok(['import', transcript]);
    await author.ok(['share', '--base', 'main', '--level', 'prompts']);
  }
  const run = (inputs) => runAction(runner, github, { pull_request: pull }, inputs);
  return { github, runner, pull, push, share, run };
}

test('one comment is kept up to date among others, with the page attached and names staying text', async () => {
  const { github, runner, push, share, run } = await proposed();
  github.comment(`${MARKER}All is well.`);
  github.comment(`Another workflow quotes ${MARKER}`, true);
  for (let i = 0; i < 120; i++) github.comment('Looks good');
  const others = structuredClone(github.comments);
  await share();
  runner.write({ 'reports/unit.json': '{"unit": {"pass": 41, "total": 42}}' });

  const first = await run({ tests: 'reports/unit.json\nsmoke=7/7\n' });
  expect(first, first.log).toMatchObject({ passed: true, commands: [] });
  const [ours, ...more] = github.comments.slice(others.length);
  expect(more).toEqual([]);
  expect(first.outputs['comment-url']).toBe(ours.url);
  expect(ours.body).toContain(`(${first.outputs['page-url']})`);
  expect(ours.body).toMatch(/41\D+42/);
  expect(first.summary.trim()).toBe(ours.body.slice(MARKER.length));
  expect(first.page).toContain('fractions round badly');
  const json = readFileSync(first.outputs.json, 'utf8');
  expect(JSON.parse(json)).toMatchObject({ base: 'origin/main', branch: BRANCH });
  // The share holds the prompt, and the action's level doesn't.
  expect(ours.body + first.page + json).not.toContain('Zanzibar');
  expect(new MarkdownIt({ html: true }).render(ours.body)).not.toMatch(/<img|@octocat/);
  for (const secret of [TOKEN, btoa(`x-access-token:${TOKEN}`)]) expect(filesHolding(first.temp, secret)).toEqual([]);
  expect(existsSync(join(runner.root, 'ran'))).toBe(false);

  push('Tidy up');
  const second = await run({ strict: 'tests_failed, no_tests', page: 'false' });
  expect(second).toMatchObject({ passed: false, page: null, commands: [expect.stringMatching(/^::error::.*strict/)] });
  expect(github.comments).toEqual([...others, ours]);
  expect(ours.body).toContain(`review of ${github.head.slice(0, 7)}`);
  expect(ours.body).toContain('fails this check');
});

test("a fork's share is read from the fork, and its token's refusal fails nothing", async () => {
  const { github, share, run } = await proposed('ana/shop');
  await share();
  github.readOnly = true;
  const job = await run({ strict: 'tests_failed', level: 'prompts' });
  expect(job, job.log).toMatchObject({ passed: true, commands: [expect.stringMatching(/^::notice::.*fork/)] });
  expect(job.summary).toContain('Changes by goal');
  expect(job.page).toContain('Zanzibar');
  expect(github.comments).toEqual([]);
});

test('no comment is begun without a share, and an outage or an older commit leaves ours as it is', async () => {
  const { github, run } = await proposed();
  const unshared = await run({ page: 'false' });
  expect(unshared, unshared.log).toMatchObject({ passed: true, commands: [] });
  expect(unshared.summary).toContain('throughline share');
  expect(github.comments).toEqual([]);

  const ours = github.comment(`${MARKER}Newer`, true);
  github.head = 'a newer commit';
  expect((await run({ page: 'false' })).log).toContain('newer commit');
  github.down = true;
  expect(await run({ page: 'false' })).toMatchObject({ passed: true, commands: [expect.stringContaining('502')] });
  expect(ours.body).toBe(`${MARKER}Newer`);
});

test('a bad event, token or input is named', async () => {
  const { github, runner, run } = await proposed();
  const failure = (words) => ({ passed: false, commands: [expect.stringMatching(words)] });
  expect(await runAction(runner, github, {})).toMatchObject(failure(/push event has no pull request/));
  expect(await run({ token: 'expired' })).toMatchObject(failure(/contents: read/));
  expect(await run({ page: 'yes' })).toMatchObject(failure(/true or false/));
  expect(await run({ strict: 'typos' })).toMatchObject(failure(/tests_failed/));
});

test('a review of any size fits a comment, and says what it left out', () => {
  const fitted = (notes, description) => {
    const groups = [{ kind: 'goal', title: 'Total', files: [{}], added: 1, removed: 0 }];
    const report = { review: { notes, groups }, description, sha: 'abc', pageUrl: 'page', runUrl: 'run' };
    const text = reportText(report, MAX_COMMENT_BYTES);
    expect(Buffer.byteLength(MARKER + text)).toBeLessThanOrEqual(65_536);
    expect(text).toContain('(page)');
    return text;
  };
  expect(fitted([], 'é'.repeat(30_000))).toContain('</details>');
  expect(fitted([{ text: 'A test failed.' }], 'é'.repeat(65_000))).toMatch(/A test failed[\s\S]*too long/);
  expect(fitted(Array(500).fill({ text: '<'.repeat(400) }), '')).toMatch(/and \d+ more/);
});
