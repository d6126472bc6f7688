// Keeps a store and an export as this build writes them: the demo, with the kinds of record that it lacks.
import assert from 'node:assert';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { auditTask } from '@throughline/core/evidence';
import { FORMAT_VERSION } from '@throughline/core/ledger';
import manifest from '../../package.json' with { type: 'json' };
import { createSandbox } from '../kit/sandbox.ts';
import { RECORDED, RECORDED_LATER } from './answers.ts';

const box = createSandbox();
const outside = (name) => join(box.base, name);
const asked = async (query) => ({ query, answer: await box.query(query) });

async function copyDemo() {
  const { child, stop } = await box.serve(['demo', '--no-browser'], { env: { TMPDIR: box.base } });
  rmSync(box.root, { recursive: true });
  cpSync(/it lies in (.+)/.exec(child.output.stdout)[1], box.root, { recursive: true });
  await stop();
}

async function attest() {
  const conversations = [
    { contributor: { type: 'ai', model_id: 'maker/model-a' }, ranges: [{ start_line: 1, end_line: 2 }] },
  ];
  const record = {
    version: '0.1.0',
    id: '00000000-0000-4000-8000-000000000001',
    timestamp: new Date().toISOString(),
    vcs: { type: 'git', revision: box.git('log', '--format=%H', '--diff-filter=A', '--', 'src/settings.ts') },
    tool: { name: 'cursor' },
    files: [{ path: 'src/settings.ts', conversations }],
  };
  writeFileSync(outside('attested.json'), JSON.stringify(record));
  await box.ok(['import', outside('attested.json')]);
}

async function dispute() {
  const honest = await box.ok(['export', '--task', 'US-01']);
  writeFileSync(outside('forged.jsonl'), honest.replace('three paperbacks', 'four atlases'));
  await box.run(['import', outside('forged.jsonl')]);
}

async function erase() {
  const step = '{ id: "erased", taskId: "T9", agentId: "a", reasoningText: "A secret", decision: "Wait" }';
  await box.query(`mutation { logTrace(input: ${step}) { id } }`);
  await box.ok(['erase', 'erased', '--yes']);
}

try {
  await copyDemo();
  await attest();
  await dispute();
  await erase();
  await box.ok(['export', outside('export.jsonl')]);
  const exported = readFileSync(outside('export.jsonl'), 'utf8');
  const attestation = JSON.parse(exported.split('\n').find((line) => line.startsWith('{"kind":"attestation"')));
  const inStore = await asked(`{
    disputes { recordId fields origin { via } }
    traceStatus(id: "erased")
    recordVersions(id: "${attestation.body.id}") { kind status }
  }`);
  assert.equal(inStore.answer.disputes.length, 1);
  const expected = { answers: await box.query(RECORDED), later: await asked(RECORDED_LATER), inStore, audits: {} };
  const project = await box.open();
  for (const { id } of (await box.query('{ tasks(first: 500) { nodes { id } } }')).tasks.nodes)
    expected.audits[id] = (await auditTask(project.context, id)).status;
  await project.close();
  const { checkpoint } = await box.json(['verify']);

  // Without `recursive`, this refuses a release that is recorded already.
  const folder = join(import.meta.dirname, 'fixtures', `${FORMAT_VERSION}-${manifest.version}`);
  mkdirSync(folder);
  const keep = (name, content) => writeFileSync(join(folder, `${name}.gz`), gzipSync(content, { level: 9 }));
  keep('store.sqlite', readFileSync(join(box.root, '.git/throughline/store.db')));
  keep('export.jsonl', exported);
  keep('expected.json', JSON.stringify({ checkpoint, ...expected }));
  console.log(`Kept a store and an export. Commit ${folder}.`);
} finally {
  await box.dispose();
}
