import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { jsonSchema, SCHEMAS, schemaFaults } from '@throughline/evidence/schemas';
import { describe, expect, onTestFinished, test } from 'vitest';
import { noCluster } from '../contract/stores.ts';
import { createIndices } from '../kit/cluster.ts';
import { sandbox } from '../kit/index.ts';
import {
  EXPORT,
  exported,
  findingsOf,
  GATES,
  gatesOf,
  lines,
  MANIFESTS,
  manifest,
  run,
  SLICE,
  sliceFiles,
  sliceRecords,
} from './fixtures.ts';

const logOf = (box, path = GATES) =>
  box
    .read(path)
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
const gate = (box, id, script, ...flags) =>
  box.run(['gate', id, '--task', 'shop-7k.1', ...flags, '--', process.execPath, '-e', script]);

describe('gate and manifest', () => {
  test('a gate passes on its output and status, and runs on the same code are one batch', async () => {
    const box = sandbox();
    box.write({ 'a.ts': '1' });
    box.commit('Start');
    expect(await gate(box, 'lint', 'console.log("out"); process.exit(3)')).toMatchObject({
      status: 3,
      stdout: 'out\n',
    });
    expect((await gate(box, 'unit', '')).status).toBe(0);
    const failing = await box.run(['audit', 'shop-7k.1', '--strict', '--json']);
    expect([failing.status, gatesOf(JSON.parse(failing.stdout))]).toEqual([1, ['lint fail', 'unit pass']]);
    box.write({ 'a.ts': '2' });
    await gate(box, 'lint', '');
    expect(gatesOf(await box.json(['audit', 'shop-7k.1', '--strict']))).toEqual(['lint pass']);
    expect(logOf(box).flatMap((line) => schemaFaults('gate-run', line))).toEqual([]);
  });

  test('a gate that hangs or is not there is a fault', async () => {
    const box = sandbox();
    const forever = 'setInterval(() => {}, 1000)';
    const ended = [
      await gate(box, 'slow', forever, '--timeout', '0.1'),
      await gate(box, 'quiet', forever, '--stall', '0.1'),
      await box.run(['gate', 'absent', '--', './absent-tool'], { env: { COT_TASK_ID: 'shop-7k.1' } }),
      await box.run(['gate', 'nameless', '--', 'true']),
    ];
    await box.ok(['task', 'start', 'started']);
    await box.run(['gate', 'absent', '--', './absent-tool']);
    expect(logOf(box).at(-1).bead_id).toBe('started');
    expect(ended.map(({ status }) => status)).toEqual([124, 124, 127, 2]);
    expect(
      logOf(box)
        .slice(0, 3)
        .map(({ status, stop_reason }) => `${status} ${stop_reason}`),
    ).toEqual(['fault timeout', 'fault stall', 'fault env_missing']);
  });

  test('appends from several processes never interleave, even after a torn line', async () => {
    const box = sandbox();
    box.write({ [GATES]: JSON.stringify(run('first')) });
    const ids = ['a', 'b', 'c', 'd', 'e', 'f'];
    await Promise.all(ids.map((id) => gate(box, id, `// ${`${id} `.repeat(10_000)}`)));
    expect(
      logOf(box)
        .map(({ gate_id }) => gate_id)
        .sort(),
    ).toEqual([...ids, 'first'].sort());
    expect(await box.json(['audit', 'shop-7k.1'])).toMatchObject({ gateRunCount: 7, findings: [] });
  });

  test("a manifest points from the root, warns of a name without the id, and refuses what isn't an export", async () => {
    const box = sandbox();
    box.write({ [GATES]: lines(run('unit')), [EXPORT]: exported(), 'shop-7k.1.json': exported(), 'other.json': '{}' });
    const write = (...paths) =>
      box.run(['manifest', 'shop-7k.1', '--workflow', 'build', '--thinking', ...paths], {
        cwd: join(box.root, '.kilocode'),
      });
    expect(await write('../other.json')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no thinking export'),
    });
    expect(await write('../../home')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('outside the repository'),
    });
    const { status, stderr } = await write('thinking/prep.json', '../shop-7k.1.json');
    expect([status, stderr.match(/of (\S+) lacks the bead id/g)]).toEqual([0, [`of ${EXPORT} lacks the bead id`]]);
    expect(logOf(box, MANIFESTS)).toEqual([
      { ...manifest(EXPORT, 'shop-7k.1.json'), completed_at: expect.any(String) },
    ]);
  });
});

describe('trail', () => {
  test('a whole slice is written under the lifecycle rules, and audits clean', async () => {
    const box = sandbox();
    const records = sliceRecords(box.commit('Start'));
    const write = (kind, record, slice = 'wishlist') =>
      box.run(['trail', 'write', kind, '--slice', slice], { input: JSON.stringify(record) });
    const accepts = async (kind, record) => expect(await write(kind, record)).toMatchObject({ status: 0, stderr: '' });
    const refuses = async (cause, ...args) =>
      expect(await write(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
    const {
      previous_attempts: [rejection],
      ...approval
    } = records.review;

    await refuses('names a folder', 'ci', { status: 'success' }, '../up');
    await refuses('results.killed', 'mutation', {
      ...records.mutation,
      results: { ...records.mutation.results, killed: 'all' },
    });
    expect(existsSync(join(box.root, '.factory'))).toBe(false);
    await accepts('decomposition', records.decomposition);
    await refuses('The next cycle is 1', 'cycle', records['tdd-cycles/cycle-002']);
    await accepts('cycle', records['tdd-cycles/cycle-001']);
    await accepts('cycle', { ...records['tdd-cycles/cycle-002'], cycle_number: undefined });
    await accepts('review', rejection);
    await accepts('rework', records['rework-log'].rework_entries[0]);
    await refuses('review gate failed', 'outcome', records.outcome);
    await refuses('The next review attempt is 2', 'review', { ...approval, attempt: 1 });
    await accepts('review', approval);
    await accepts('mutation', records.mutation);
    await accepts('ci', records['ci-results/run-001']);
    await accepts('outcome', records.outcome);
    await refuses('has its outcome', 'ci', { status: 'failure' });

    expect(JSON.parse(box.read(`${SLICE}/review.json`))).toMatchObject({
      attempt: 2,
      previous_attempts: [{ attempt: 1 }],
    });
    await box.ok(['trail', 'summary', '--write']);
    expect(
      schemaFaults('daily-summary', JSON.parse(box.read('.factory/audit-trail/metrics/daily-summary.json'))),
    ).toEqual([]);
    expect(await box.json(['audit', '--strict'])).toMatchObject({
      status: 'COMPLETE',
      findings: [],
      tasks: [{ taskId: 'wishlist', findings: [] }],
    });
  });

  test('a whole rework log is refused with the cure', async () => {
    const box = sandbox();
    box.write({ 'log.json': JSON.stringify(sliceRecords('abc1234')['rework-log']) });
    const { status, stderr } = await box.run(['trail', 'write', 'rework', 'log.json']);
    expect([status, stderr]).toEqual([1, expect.stringContaining('one at a time')]);
  });

  test('the published schemas are current', () => {
    const folder = new URL('../../schemas/', import.meta.url);
    const published = readdirSync(folder).map((name) => JSON.parse(readFileSync(new URL(name, folder), 'utf8')));
    expect(new Set(published), 'Run `npm run schema`').toEqual(new Set(Object.keys(SCHEMAS).map(jsonSchema)));
  });
});

describe.each(['sqlite', 'elasticsearch'])('from import to the answers (%s)', (store) => {
  test.skipIf(store === 'elasticsearch' && noCluster)('audit, search, lineage and the PR description', async () => {
    const indices = store === 'elasticsearch' ? createIndices() : null;
    if (indices) onTestFinished(indices.dispose);
    const box = sandbox(indices?.settings);
    box.write({
      'src/add.ts': '',
      'src/drop.ts': '',
      'test/add.test.ts': '',
      'test/drop.test.ts': '',
      '.gitignore': '.factory\n',
    });
    const commit = box.commit('Start');
    box.write({
      'tools/ci/gate_runs.jsonl': lines(run('lint', 'fail', '09:00'), run('unit'), run('lint'), '{'),
      'tools/ci/receipt_manifests.jsonl': lines(manifest(EXPORT)),
      [EXPORT]: exported(),
      ...sliceFiles(sliceRecords(commit)),
    });
    expect(await box.ok(['import'])).toContain('11 files read');

    const inZone = (TZ) => box.json(['audit', 'shop-7k.1'], { env: { TZ } });
    const report = await inZone('America/New_York');
    expect([gatesOf(report), findingsOf(report)]).toEqual([
      ['unit pass', 'lint pass'],
      ['unreadable tools/ci/gate_runs.jsonl:4'],
    ]);
    expect(await inZone('Pacific/Kiritimati')).toEqual(report);
    expect(await box.ok(['search', 'walrus'])).toContain('shop-7k.1');
    expect(await box.ok(['pr', 'wishlist'])).toContain('mutation: pass');

    const data = await box.query(`{
      task(id: "shop-7k.1") { stepCount audit { status gates { status } } evidence(format: GATE_RUN, first: 2) { totalCount nodes { line } } }
      pipeline { slices { id task { title revisions { nodes { gitSha } } } audit { passed } } dailySummary { slicesCompleted } }
      code: artifact(path: "src/drop.ts") { chain { type title } requirements { title } }
      review: artifact(path: "${SLICE}/review.json") { type requirements { key } }
    }`);
    expect(data.task).toEqual({
      stepCount: 4,
      audit: { status: 'PARTIAL', gates: [{ status: 'PASS' }, { status: 'PASS' }] },
      evidence: { totalCount: 3, nodes: [{ line: 1 }, { line: 2 }] },
    });
    expect(data.pipeline).toEqual({
      slices: [
        {
          id: 'wishlist',
          task: { title: 'Readers keep a wishlist', revisions: { nodes: Array(4).fill({ gitSha: commit }) } },
          audit: { passed: true },
        },
      ],
      dailySummary: { slicesCompleted: 1 },
    });
    expect(data.code).toMatchObject({
      chain: [{ type: 'REQUIREMENT' }, { type: 'PLAN', title: 'Drop a book' }, { type: 'CODE' }],
      requirements: [{ title: 'A dropped book is gone' }],
    });
    expect(data.review.type).toBe('REVIEW');
    expect(data.review.requirements.map(({ key }) => key).sort()).toEqual(['add.AC1', 'drop.AC1']);
  });
});
