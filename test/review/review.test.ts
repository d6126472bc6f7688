import { branchWork, review } from '@throughline/core/review';
import { expect, test } from 'vitest';
import { REQUEST, UPLOAD } from '../reasons/session.ts';
import { BY_HAND, begun, FOOTER, RETRY, sliced } from './branch.ts';

const pathsOf = ({ files }) => files.map(({ path }) => path);
const ownLines = ({ files }) =>
  files.flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines.filter((l) => l.kind !== 'context' && !l.elsewhere)));
const reviewed = async (s, question = {}) => review((await s.box.open()).context, question);

test('the diff is regrouped by goal, and what no record explains stands apart with its commit', async () => {
  const s = sliced(begun());
  s.commit('Upload invoices in slices');
  s.ask('separate thing: retry when the network drops during a backup, three attempts at most');
  s.write('Adding a retry loop.', 'src/retry.ts', RETRY);
  s.commit('Retry dropped backups');
  s.box.write({ 'docs/exports.md': BY_HAND, 'yarn.lock': 'left-pad@1\n' });
  s.commit('Say when exports run\n\nFinance asked twice.');
  await s.imported();

  const { review } = await s.box.query(`{ review { base branch uncommitted fileCount added groups {
    kind title request goal { id } reasons { text } commits { subject body }
    files { path generated hunks { newStart trace { reasoningText } lines { kind text newLine traceId } } } } } }`);
  expect(review).toMatchObject({ base: 'main', branch: 'slices', uncommitted: false, fileCount: 4, added: 14 });
  expect(review.groups.map((group) => [group.kind, pathsOf(group)])).toEqual([
    ['GOAL', ['src/upload.ts']],
    ['GOAL', ['src/retry.ts']],
    ['UNEXPLAINED', ['docs/exports.md', 'yarn.lock']],
  ]);
  const [slices, , rest] = review.groups;
  expect(slices.request).toBe(REQUEST);
  expect(JSON.stringify(slices.reasons)).toContain('rejects any upload over 500');
  expect(slices.files[0].hunks).toMatchObject([
    { newStart: 1, trace: { reasoningText: "Now I'll update upload.ts." } },
  ]);
  expect(slices.files[0].hunks[0].lines.map(({ text }) => `${text}\n`).join('')).toBe(UPLOAD);
  expect(rest).toMatchObject({
    goal: null,
    commits: [{ subject: 'Say when exports run', body: 'Finance asked twice.' }],
  });
  expect(rest.files.map(({ generated }) => generated)).toEqual([false, true]);
  expect(JSON.stringify(review)).not.toMatch(/footer/i);
});

test('work that was undone, and old work that the branch only moves or indents, is not the branch’s', async () => {
  const s = begun();
  s.ask('try a retry loop for the backups when the network drops');
  s.write('Adding a retry loop.', 'src/retry.ts', RETRY);
  s.commit('Retry');
  s.box.git('rm', '-q', 'src/retry.ts');
  s.box.write({ 'src/footer.css': `@media screen {\n${FOOTER.replace(/^(?=.)/gm, '  ')}}\n` });
  s.commit('Undo the retry, and keep grey off paper');
  await s.imported();
  const { parts, files } = await branchWork((await s.box.open()).context, {});
  expect(parts).toEqual([]);
  expect(files.map(({ diff }) => diff.path)).toEqual(['src/footer.css']);
});

test('uncommitted and untracked work counts unless a head is named, and each line is in one group', async () => {
  const s = sliced(begun());
  s.commit('Upload invoices in slices');
  s.ask('separate thing: retry when the network drops during a backup, three attempts at most');
  s.write('Adding a retry loop.', 'src/retry.ts', RETRY);
  s.box.write({
    'src/upload.ts': `${UPLOAD}// One by hand\n// Two by hand\n// Three by hand\n`,
    'README.md': '# Bills\n',
  });
  await s.imported();

  const now = await reviewed(s);
  expect(now.uncommitted).toBe(true);
  expect(now.groups.map(pathsOf)).toEqual([['src/upload.ts'], ['src/retry.ts'], ['README.md', 'src/upload.ts']]);
  expect(ownLines(now.groups[2]).map(({ text, oldLine, newLine }) => [text, oldLine, newLine])).toEqual([
    ['# Billing', 1, null],
    ['# Bills', null, 1],
    ['// One by hand', null, 6],
    ['// Two by hand', null, 7],
    ['// Three by hand', null, 8],
  ]);
  expect(now.groups.flatMap(ownLines)).toHaveLength(now.added + now.removed);
  expect((await reviewed(s, { head: 'HEAD' })).groups.map(pathsOf)).toEqual([['src/upload.ts']]);
  await expect(reviewed(s, { base: 'nowhere' })).rejects.toThrow(/no commit or branch "nowhere"/);
  await expect(reviewed(s, { head: '--all' })).rejects.toThrow(/no commit "--all"/);
});

test('a removal goes to the goal that made it, and the default level holds back the prompts', async () => {
  const s = begun();
  s.ask('the dotted underline in the legal notice looks broken on old tablets, drop it');
  s.replace(
    'Old tablets draw dots badly, so the underline goes.',
    'src/footer.css',
    '  text-decoration: underline dotted;\n',
    '',
  );
  s.agentCommits('Drop the dotted underline');
  await s.imported();
  const { groups } = await reviewed(s, { level: 'reasoning' });
  expect(groups).toMatchObject([{ kind: 'goal', removed: 1, request: null, title: 'Drop the dotted underline' }]);
  expect(JSON.stringify(groups[0].reasons)).toContain('Old tablets draw dots badly');
  expect(JSON.stringify(groups[0].reasons)).not.toContain('legal notice');
});

test('files that are too long lose their hunks, generated ones first, and the review says so', async () => {
  const s = begun();
  const lines = (count, name) => Array.from({ length: count }, (_, i) => `${name} ${i}\n`).join('');
  const parts = [0, 1, 2, 3, 4].map((i) => [`data/${i}.txt`, lines(9_900 + i, i)]);
  const others = { 'huge.txt': lines(10_001, 'row'), 'wide.txt': 'x '.repeat(500_001), 'yarn.lock': lines(900, 'pad') };
  s.box.write({ ...Object.fromEntries(parts), ...others, 'notes.md': BY_HAND });
  s.commit('Add data');

  const { omittedLines, added, groups } = await reviewed(s);
  const omitted = groups[0].files.filter((file) => file.omittedLines > 0);
  expect(omitted.map(({ path, omittedLines, hunks }) => [path, omittedLines, hunks])).toEqual([
    ['huge.txt', 10_001, []],
    ['wide.txt', 1, []],
    ['yarn.lock', 900, []],
  ]);
  expect(ownLines(groups[0])).toHaveLength(added - omittedLines);
});
