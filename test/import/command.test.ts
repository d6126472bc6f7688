import { join } from 'node:path';
import { sha256 } from '@throughline/core/records';
import { expect, test } from 'vitest';
import { sandbox } from '../kit/index.ts';
import { Claude, Codex, Gemini } from './transcripts.ts';

test('it sums up, passes over unchanged files, and adds only what is new', async () => {
  const box = sandbox();
  const folder = join(box.base, 'logs');
  const session = new Claude().user('Go').write('a', 'a.ts').reply('end', ['Done.']);
  session.save(join(folder, 's1.jsonl'));
  session.save(join(folder, 'notes.txt'), 'Not a transcript');

  const printed = await box.ok(['import', folder]);
  expect(printed).toMatch(
    /Sessions +1 \(1 claude-code\)\nDates +2026-03-02\nSteps +2 \(2 new\)\nReasoning +1 of 2 steps/,
  );
  expect(printed).toMatch(/notes\.txt: not a transcript/);
  expect((await box.json(['import', folder])).transcripts).toMatchObject({ transcripts: 0, unchangedTranscripts: 1 });
  expect((await box.json(['import', folder, '--refresh'])).transcripts).toMatchObject({
    steps: 2,
    newSteps: 0,
    updatedSteps: 0,
  });
  session.user('More').write('b', 'b.ts').save(join(folder, 's1.jsonl'));
  expect((await box.json(['import', folder])).transcripts).toMatchObject({
    steps: 3,
    newSteps: 1,
    updatedSteps: 0,
    files: 2,
  });
});

test("with no path it takes this repository's history and no other's", async () => {
  const box = sandbox();
  const { root, home } = box;
  expect(await box.ok(['import'])).toMatch(/Found no history/);
  box.write({ 'vendor/lib/a.txt': '' });
  box.git('init', '-q', 'vendor/lib');
  for (const [i, cwd] of [root, join(root, 'src'), `${root}-two`, join(root, 'vendor/lib')].entries()) {
    new Claude({ cwd, sessionId: `s${i}` })
      .user('Go')
      .reply(`claude-${i}`, ['Done.'])
      .save(join(home, '.claude/projects', cwd.replace(/\W|_/g, '-'), 's.jsonl'));
    new Codex({ cwd, id: `c${i}` })
      .user('Go')
      .say('Done.')
      .save(join(home, `.codex/sessions/2026/03/02/rollout-${i}.jsonl`));
    const chat = new Gemini({ sessionId: `g${i}`, projectHash: sha256(cwd) }).user('Go').reply(`gemini-${i}`, 'Done.');
    chat.save(join(home, '.gemini/tmp', sha256(cwd), 'chats/session.json'), chat.document());
  }
  const summary = await box.json(['import']);
  expect(summary.transcripts.agents).toEqual({ 'claude-code': 2, codex: 2, 'gemini-cli': 1 });
  expect(summary.skipped).toEqual([]);
});

test('a missing path, an unknown file and wrong usage each say what to do', async () => {
  const box = sandbox();
  box.write({ 'data.json': '{"a":1}' });
  expect(await box.run(['import', 'nowhere'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/no file or folder "nowhere"/),
  });
  expect(await box.run(['import', 'data.json'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/data\.json: not a transcript/),
  });
  expect((await box.run(['import', '--root', '/a'])).status).toBe(2);
});

test('a long import that is killed goes on, and ends with each step once', async () => {
  const box = sandbox();
  const folder = join(box.base, 'logs');
  for (let i = 0; i < 20; i++) {
    const session = new Claude({ sessionId: `s${i}` }).user('Go');
    for (let step = 0; step < 300; step++)
      session.call(`${i}-${step}`, 'Grep', { pattern: 'total' }, { content: 'line\n'.repeat(300) });
    session.save(join(folder, `${i}.jsonl`));
  }
  const { store } = (await box.open()).context;
  const first = box.start(['import', folder]);
  await expect.poll(async () => (await store.head()).seq, { timeout: 30_000, interval: 20 }).toBeGreaterThan(0);
  first.kill('SIGKILL');
  await first.done;

  await box.ok(['import', folder]);
  const [[total]] = await store.aggregate([{ from: 'trace', sum: ['token_count'] }]);
  expect([total.count, total.sum]).toEqual([6_000, [60_000]]);
  await box.ok(['verify']);
});
