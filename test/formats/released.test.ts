import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { auditTask } from '@throughline/core/evidence';
import { FORMAT_VERSION } from '@throughline/core/ledger';
import { describe, expect, test } from 'vitest';
import { sandbox } from '../kit/index.ts';
import { BLAMED, RECORDED } from './answers.ts';

const fixtures = join(import.meta.dirname, 'fixtures');
/** Each is named FORMAT or FORMAT-RELEASE. */
const released = readdirSync(fixtures);

test('the current format has its fixtures', () => {
  expect(released.map((name) => name.split('-')[0])).toContain(String(FORMAT_VERSION));
});

describe.each(released)('format %s', (format) => {
  const fixture = (name) => gunzipSync(readFileSync(join(fixtures, format, `${name}.gz`)));
  const { checkpoint, answers, audits, later, inStore } = JSON.parse(fixture('expected.json'));

  async function expectWhole(box) {
    // Before any command, which would rightly note that the evidence's files aren't in this checkout.
    const { context } = await box.open();
    for (const [task, status] of Object.entries(audits)) expect((await auditTask(context, task)).status).toBe(status);
    expect(await box.query(RECORDED)).toEqual(answers);
    if (later) expect(await box.query(later.query)).toEqual(later.answer);
    expect((await box.query('{ searchTraces(query: "paperbacks") { totalCount } }')).searchTraces.totalCount).toBe(1);
    box.write(BLAMED);
    expect(await box.query('{ blame(path: "src/log.ts") { endLine revision { sourceAgentId } } }')).toEqual({
      blame: [{ endLine: 3, revision: { sourceAgentId: 'gemini-cli' } }],
    });
  }

  test('a store opens whole, and verifies against its checkpoint', async () => {
    const box = sandbox({ COT_REPOSITORY: 'bookshop' });
    mkdirSync(join(box.root, '.git/throughline'));
    writeFileSync(join(box.root, '.git/throughline/store.db'), fixture('store.sqlite'));
    await expectWhole(box);
    if (inStore) expect(await box.query(inStore.query)).toEqual(inStore.answer);
    await box.ok(['verify', '--checkpoint', checkpoint]);
  });

  test('an export imports whole', async () => {
    const box = sandbox();
    writeFileSync(join(box.base, 'export.jsonl'), fixture('export.jsonl'));
    expect((await box.json(['import', join(box.base, 'export.jsonl')])).skipped).toEqual([]);
    await expectWhole(box);
  });
});
