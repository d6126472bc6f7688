import { review } from '@throughline/core/review';
import { expect, test } from 'vitest';
import { banIn } from '../../packages/core/src/review/notes/forbidden.ts';
import { begun, RETRY, sliced } from './branch.ts';

const PASSED = 'ok  \texample.invalid/billing\t0.012s\n';
const FAILED =
  '--- FAIL: TestSlices (0.00s)\n    upload_test.go:9: got 2 slices\nFAIL\nFAIL\texample.invalid/billing\t0.012s\nFAIL\n';
const TEST = 'package billing\n\nfunc TestSlices(t *testing.T) {\n\tcheckSlices(t, 1200, 3)\n}\n';

const run = (s, output) =>
  s.call('', 'Bash', { command: 'go test ./... | tail' }, { stdout: output }, { content: output });
async function notesOf(s, question = {}) {
  await s.imported();
  return (await review((await s.box.open()).context, question)).notes;
}
const kinds = (notes) => notes.map(({ kind }) => kind);

test('no test run is noted, until one is made, and --strict gates only the kinds that it names', async () => {
  const s = sliced(begun());
  expect(await notesOf(s)).toMatchObject([{ kind: 'no_tests', paths: ['src/upload.ts'] }]);
  const gated = await s.box.run(['review', '--strict', 'tests_failed,no_tests', '--patch']);
  expect(gated).toMatchObject({ status: 1, stderr: expect.stringContaining('no_tests') });
  expect(gated.stdout).toMatch(
    /^slices against main: 1 goal.*\nNote .*no test run.*Asked +the nightly.*\+export async/s,
  );
  expect((await s.box.json(['review', '--strict', 'tests_failed'])).groups).toMatchObject([{ kind: 'goal', added: 5 }]);
  expect((await s.box.run(['review', '--strict', 'slices'])).stderr).toContain('no kind of note "slices"');
  run(s, PASSED);
  s.replace('', 'src/upload.ts', 'export async', '// The ledger takes 500 invoices at a time.\nexport async');
  expect(await notesOf(s)).toEqual([]);
});

test('a failed last run and the edits after it are noted, in the description too', async () => {
  const s = sliced(begun());
  run(s, PASSED);
  run(s, FAILED);
  s.write('Retrying should mend the upload.', 'src/retry.ts', RETRY);
  s.commit('Upload invoices in slices\n\nBig customers lost their nightly invoices.');
  const [failed, after, ...others] = await notesOf(s);
  expect(others).toEqual([]);
  expect(failed).toMatchObject({
    kind: 'tests_failed',
    evidence: [{ quote: 'go test ./...' }, { quote: 'TestSlices' }],
  });
  expect(after).toMatchObject({ kind: 'edited_after_tests', paths: ['src/retry.ts'] });
  expect(JSON.stringify(await notesOf(s, { level: 'lineage' }))).not.toMatch(/TestSlices|go test/);

  const markdown = await s.box.ok(['pr', '--base', 'main']);
  expect(markdown).toMatch(/^## Task: Upload invoices in slices\n.*### Reasoning Summary\n\nBig customers lost/s);
  expect(markdown).toMatch(
    /The agent's own runs.*\n- `go test .\/...`: \*\*.*failed\*\*\n {2}- TestSlices\n\n\*\*Note:\*\* src\/retry.ts/,
  );
  expect(markdown).not.toMatch(/footer|mermaid|Request|413 payload/);
});

test.each([
  ['skipped', '\tcheckSlices', '\tt.Skip("flaky on the build machine")\n\tcheckSlices', true],
  ['deleted', TEST.slice(TEST.indexOf('func')), '', true],
  ['renamed', 'TestSlices', 'TestInvoicesGoUpInSlices', false],
])('a test that failed and was then %s', async (how, before, after, isNoted) => {
  const s = begun();
  s.box.write({ 'upload_test.go': TEST });
  s.commit('Test the slices');
  s.box.git('branch', '-f', 'main');
  s.ask('the upload tests are red, get the build green');
  run(s, FAILED);
  s.replace('', 'upload_test.go', before, after);
  run(s, PASSED);
  s.agentCommits('Get the build green');
  const text = `The test "TestSlices" in upload_test.go failed, and was then ${how}.`;
  expect((await notesOf(s)).map((note) => note.text)).toEqual(isNoted ? [text] : []);
});

test('edits against a ban are noted, and those that a later prompt asked for are not', async () => {
  const s = begun();
  s.ask('Find out why backups get lost. Do not make any changes.');
  s.write('', 'src/retry.ts', RETRY);
  sliced(s);
  run(s, PASSED);
  const told = { kind: 'told_not_to', paths: ['src/retry.ts'] };
  expect(await notesOf(s)).toMatchObject([{ ...told, evidence: [{ quote: 'Do not make any changes' }, {}] }]);
  expect(await notesOf(s, { level: 'reasoning' })).toMatchObject([{ ...told, evidence: [{ quote: null }, {}] }]);
});

test.each([
  "Don't edit files outside src.",
  'Make no changes to the public API.',
  'Read it all. Do not change anything yet. Then fix the totals.',
  'Do not modify any code. Write your findings to notes/audit.md',
])('%j bans only some changes', (prompt) => expect(banIn(prompt)).toBeNull());

test('a file that the plan left out, and a requirement that was reworded afterwards, are noted', async () => {
  const s = begun();
  const requirement = (limit) => ({
    'docs/prd.md': `# Billing\n\n## US-01 Slices\nAn upload holds at most ${limit} invoices.\n`,
  });
  s.box.write(requirement(500));
  s.commit('Require slices');
  s.ask('Implement US-01');
  const plan = '# Slices\n\n## Files to change\n\n- Create `src/slices.ts`\n';
  s.call('', 'ExitPlanMode', { plan }, { plan }, { content: 'User has approved your plan.' });
  s.write('', 'src/slices.ts', 'export const SLICE_SIZE = limitOfLedger(500);\n');
  s.write('', 'src/retry.ts', RETRY);
  run(s, PASSED);
  s.commit('Upload in slices');
  expect(await notesOf(s)).toMatchObject([{ kind: 'out_of_scope', paths: ['src/retry.ts'] }]);
  s.box.write(requirement(200));
  s.commit('Lower the limit');
  await s.box.ok(['scan']);
  expect(kinds(await notesOf(s))).toEqual(['out_of_scope', 'stale_requirement']);
});
