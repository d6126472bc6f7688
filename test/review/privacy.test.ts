import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { UPLOAD } from '../reasons/session.ts';
import { begun, RETRY } from './branch.ts';

/** Each private word is in one place alone, beside the words that would make it a good reason or title. */
const PRIVATE = /zanzibar|timbuktu|samarkand|valparaiso|kathmandu|marrakesh/gi;
const REASONING = /quokka|pangolin/gi;
const PLAN = `Implement this plan:

# Plan: upload invoices in slices for Timbuktu

## Step 1: Slice the Timbuktu upload (\`src/upload.ts\`)

Update src/upload.ts because the ledger service rejects the invoices of Timbuktu.
`;

test('nothing above the level gets into a description, a review, its page or a share', async () => {
  const s = begun();
  const run = (command, stdout) => s.call('', 'Bash', { command }, { stdout }, { content: stdout });
  s.ask(PLAN);
  s.call('', 'Task', { description: 'Look', prompt: 'Find why uploadInvoices fails, because Samarkand waits' }, {});
  const questions = [{ question: 'Upload invoices in which order?', options: [] }];
  s.call(
    '',
    'AskUserQuestion',
    { questions },
    { questions, answers: { [questions[0].question]: 'Slices as Kathmandu needs' } },
  );
  s.write('uploadInvoices sends slices because the quokka ledger rejects more.', 'src/upload.ts', UPLOAD);
  s.write('', 'src/stray.ts', 'export const strayedFromThePlan = countInvoices(ledger);\n');
  run('go test ./...', '--- FAIL: TestPangolin (0.00s)\nFAIL\n');
  s.commit('wip');
  s.ask('see the review comments on the upload');
  const body = 'uploadInvoices must retry because the ledger in Valparaiso drops uploads.';
  run(
    'gh api repos/acme/shop/pulls/4/comments',
    JSON.stringify([{ user: 'ann', path: 'src/retry.ts', line: 1, body }]),
  );
  s.write('', 'src/retry.ts', RETRY);
  s.commit('wip');
  s.ask('Why is the Zanzibar printer so slow for Marrakesh receipts? Do not make any changes.');
  s.write('', 'src/printer.ts', 'export const printReceipts = (queue) => queue.flushEverything();\n');
  s.commit('wip');
  await s.imported();

  const page = join(s.box.base, 'review.html');
  const said = async (level) => {
    const texts = {
      pr: await s.box.ok(['pr', '--base', 'main', '--level', level, '--json']),
      task: await s.box.ok(['pr', 'slices', '--level', level, '--json']),
      review: await s.box.ok(['review', '--level', level, '--json', '--html', page]),
    };
    await s.box.ok(['share', '--yes', '--level', level]);
    const refs = s.box.git('for-each-ref', '--format=%(refname)', 'refs/throughline').trim().split('\n');
    return { ...texts, page: readFileSync(page, 'utf8'), share: s.box.git('show', ...refs) };
  };
  const found = (texts, words) =>
    Object.entries(texts).flatMap(([name, text]) => (text.match(words) ?? []).map((word) => `${name}: ${word}`));
  const lineage = await said('lineage');
  expect([...found(lineage, PRIVATE), ...found(lineage, REASONING)]).toEqual([]);
  const reasoning = await said('reasoning');
  expect(found(reasoning, PRIVATE)).toEqual([]);
  expect(found(reasoning, REASONING)).toEqual(
    expect.arrayContaining(['pr: Pangolin', 'review: quokka', 'page: quokka', 'share: quokka']),
  );
  const shared = new Set((await said('prompts')).share.match(PRIVATE));
  expect([...shared].sort()).toEqual(['Kathmandu', 'Marrakesh', 'Samarkand', 'Timbuktu', 'Valparaiso', 'Zanzibar']);
}, 240_000);
