import { appendFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Claude } from '../import/transcripts.ts';
import { sandbox } from '../kit/index.ts';

/** Far less than any of the files below, so a command that reads one whole dies. */
const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=160' };
const HUGE = 400 * 2 ** 20;

/** A file that starts as given, and takes no room on the disk for the rest. */
function huge(box, path, start) {
  box.write({ [path]: start });
  truncateSync(join(box.root, path), HUGE);
  return path;
}

test.each([
  ['a source file', (box) => ['blame', huge(box, 'src/big.ts', 'const a = 1;\n')], /5 MB/],
  ['a document', (box) => huge(box, 'prd.md', '## US-01 One\n') && ['scan'], /prd\.md.*2 MB/],
  [
    'a gate log',
    (box) => huge(box, '.kilocode/gate_runs.jsonl', '{"schema_version":"gate_run.v1"}\n') && ['audit'],
    /256 MiB/,
  ],
  ['a test report', (box) => ['pr', 'T1', '--tests', huge(box, 'junit.xml', '<testsuite>')], /100 MB/],
  [
    'a list of documents',
    (box) => ['import', huge(box, 'all.json', '[{"task_id":"T1","reasoning_text":"x"},')],
    /256 MB/,
  ],
  ['a settings file', (box) => huge(box, 'throughline.json', '{') && ['coverage'], /throughline\.json.*1 MB/],
])('%s past its limit is named, in little memory', async (_what, prepare, message) => {
  const box = sandbox(SMALL_HEAP);
  const { status, stdout, stderr } = await box.run(prepare(box));
  expect(stdout + stderr).toMatch(message);
  expect(status).toBeLessThan(2);
});

test('a transcript line past its limit is skipped, in little memory, and the lines after it are read', async () => {
  const box = sandbox(SMALL_HEAP);
  huge(box, 's1.jsonl', new Claude().user('Start').write('w1', 'a.ts').text());
  appendFileSync(
    join(box.root, 's1.jsonl'),
    `\n${new Claude().write('w2', 'b.ts').text().replaceAll('"s1-', '"later-')}`,
  );
  expect((await box.json(['import', 's1.jsonl'])).skipped).toMatchObject([{ line: 4, reason: 'longer than 64 MB' }]);
  expect(await box.query('{ revisions { totalCount } }')).toEqual({ revisions: { totalCount: 2 } });
});
