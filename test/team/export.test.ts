import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sandbox } from '../kit/index.ts';
import { EVERYTHING, PROMPT, REASONING, recordedShop } from './shop.ts';

async function importing(content, box = sandbox()) {
  const file = join(box.base, 'records.json');
  writeFileSync(file, content);
  const { stdout, status } = await box.run(['import', file, '--json']);
  return { box, status, ...JSON.parse(stdout) };
}

describe('an export', () => {
  test('reads back to the same answers in another repository, however it was saved, and only once', async () => {
    const shop = await recordedShop();
    await shop.ok(['link', 'US-01', 'src/log.ts']);
    await shop.ok(['export', join(shop.base, 'all.jsonl')]);
    const text = readFileSync(join(shop.base, 'all.jsonl'), 'utf8');
    const answers = await shop.query(EVERYTHING);
    for (const saved of [text, Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n\r\n')}`, 'utf16le'), `\uFEFF${text}`]) {
      const { box, skipped } = await importing(saved);
      expect(skipped).toEqual([]);
      expect(await box.query(EVERYTHING)).toEqual(answers);
      expect((await importing(saved, box)).exports).toMatchObject({ added: 0, updated: 0 });
    }
  });

  test('holds only what its level and filter allow, and a fuller one fills in the rest', async () => {
    const shop = await recordedShop();
    const [lineage, reasoning, prompts] = await Promise.all(
      ['lineage', 'reasoning', 'prompts'].map((level) => shop.ok(['export', '--level', level])),
    );
    const words = (text) => [PROMPT, REASONING, 'ocelot'].filter((each) => text.includes(each));
    expect([words(lineage), words(reasoning), words(prompts)]).toEqual([
      [],
      [REASONING, 'ocelot'],
      [PROMPT, REASONING, 'ocelot'],
    ]);
    expect(await shop.ok(['export', '--session', 's2'])).not.toContain('src/cart.ts');

    const box = sandbox();
    for (const text of [lineage, prompts, reasoning, lineage]) await importing(text, box);
    expect(await box.query(EVERYTHING)).toEqual(await shop.query(EVERYTHING));
  });

  test('that is cut, damaged or too new says so, and keeps what is whole', async () => {
    const lines = (await (await recordedShop()).ok(['export'])).trim().split('\n');
    const damaged = [
      lines[0],
      lines[1].replace(/"timestamp":"[^"]+"/, '"timestamp":"soon"'),
      '{"kind',
      ...lines.slice(2, -1),
    ];
    const { exports, skipped } = await importing(damaged.join('\n'));
    expect(exports.added).toBe(lines.length - 3);
    expect(skipped).toMatchObject([
      { line: 2, reason: expect.stringContaining('timestamp must be a time') },
      { line: 3, reason: 'not a JSON record' },
      { line: null, reason: expect.stringContaining('cut off') },
    ]);
    const newer = await importing(lines.join('\n').replace('"format":1', '"format":99'));
    expect(newer).toMatchObject({ status: 1, skipped: [{ reason: expect.stringContaining('Upgrade') }] });
  });

  test('carries what was erased into a new store, but never erases in one that has it', async () => {
    const [shop, colleague] = await Promise.all([recordedShop(), recordedShop()]);
    await shop.ok(['erase', '--matching', 'quokka']);
    const text = await shop.ok(['export']);
    const { box } = await importing(text);
    expect(await box.query(EVERYTHING)).toEqual(await shop.query(EVERYTHING));
    await box.ok(['verify']);
    await importing(text, colleague);
    expect(JSON.stringify(await colleague.query(EVERYTHING))).toContain(REASONING);
  });
});

test("documents in the spec's own shape keep their ids and parents", async () => {
  const common = { task_id: 'P1-T1', session_id: 's', epic_id: null, git_sha: '', metadata: {}, tenant_id: 'x' };
  const trace = (id, parent_trace_id, step_number) => ({
    ...common,
    id,
    parent_trace_id,
    step_number,
    agent_id: 'backend',
    agent_type: 'coding',
    reasoning_text: 'Because',
    decision: 'Did it',
    files_intended: ['./a.py'],
    files_actual: ['a.py'],
    artifacts_produced: [],
    duration_ms: 5,
    token_count: 7,
    timestamp: '2026-02-09T10:00:00.123456+00:00',
  });
  const lineage = (id, artifact_path, artifact_type, parent_artifact_id) => ({
    ...common,
    id,
    artifact_path,
    artifact_type,
    parent_artifact_id,
    source_agent_id: 'backend',
    cot_trace_id: 't1',
    lineage_chain: [],
    created_at: '2026-02-09 10:00:00',
  });
  const check = {
    trace_id: 't1',
    task_id: 'P1-T1',
    agent_id: 'backend',
    files_intended: [],
    files_actual: ['a.py'],
    files_unexpected: ['a.py'],
    files_missing: [],
    adherence_score: 0,
    is_compliant: false,
    timestamp: '2026-02-09T10:00:01Z',
  };
  const documents = [
    lineage('l2', 'a.py', 'code', 'l1'),
    lineage('l1', 'notes.md', 'DESIGN', null),
    trace('t2', 't1', 2),
    trace('t1', null, 1),
    check,
  ];
  const forms = [
    documents.flatMap((document) => ['{"index":{}}', JSON.stringify(document)]).join('\n'),
    JSON.stringify(documents, null, 2),
    documents
      .map((document) =>
        JSON.stringify(document, (_key, value) =>
          ['number', 'boolean'].includes(typeof value) ? String(value) : value,
        ),
      )
      .join('\r'),
    JSON.stringify({ took: 1, hits: { hits: documents.map((_source) => ({ _id: _source.id, _source })) } }),
  ];
  for (const form of forms) {
    const { box, skipped } = await importing(form);
    expect(skipped).toEqual([]);
    expect(
      await box.query(
        '{ trace(id: "t2") { stepNumber filesIntended parent { id scopeCheck { isCompliant } } } revision(id: "l2") { trace { id } chain { id artifact { type } } } }',
      ),
    ).toEqual({
      trace: { stepNumber: 2, filesIntended: ['a.py'], parent: { id: 't1', scopeCheck: { isCompliant: false } } },
      revision: {
        trace: { id: 't1' },
        chain: [
          { id: 'l1', artifact: { type: 'DESIGN' } },
          { id: 'l2', artifact: { type: 'CODE' } },
        ],
      },
    });
  }
});
