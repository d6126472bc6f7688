import { appendFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findAll } from '@throughline/core/ports';
import { refreshEvidence } from '@throughline/runtime/evidence';
import { runImport } from '@throughline/runtime/import';
import { describe, expect, test } from 'vitest';
import {
  EXPORT,
  exported,
  findingsOf,
  GATES,
  gatesOf,
  lines,
  MANIFESTS,
  manifest,
  repository,
  run,
  thoughts,
} from './fixtures.ts';

const tasksOfTraces = async (ctx) =>
  (await findAll(ctx.store, { from: 'trace', order: ['timestamp', 'task_id'] })).map(({ task_id }) => task_id).sort();
const metricsOf = ({ thinking }) =>
  Object.fromEntries(thinking[0].metrics.map(({ name, value, signal }) => [name, [value, signal]]));

describe('gate runs', () => {
  test('the latest batch decides, by its time and not its spelling or place', async () => {
    const { audit } = await repository({
      [GATES]: lines(
        run('lint', 'pass', '10:30', { run_timestamp: '2026-03-02T05:30:00.000001-05:00' }),
        run('unit', 'pass', '10:30'),
        run('lint', 'fail', '10:00', { run_timestamp: '2026-03-02T12:00:00+02:00' }),
        run('e2e', 'fault', '10:00'),
        run('unit', 'fail', '10:30', { bead_id: 'another' }),
      ),
    });
    const report = await audit();
    expect(report).toMatchObject({ status: 'COMPLETE', passed: true, gateRunCount: 4 });
    expect(gatesOf(report)).toEqual(['lint pass', 'unit pass']);
    expect(findingsOf(report)).toEqual([`earlier_failure ${GATES}:4`]);
    expect(await audit('another')).toMatchObject({ status: 'COMPLETE', passed: false });
    expect(await audit('nobody')).toMatchObject({ status: 'MISSING', passed: false, gatesPassed: null, gates: [] });
  });

  test('a repeated line counts again, also when the log is read in parts', async () => {
    const { box, audit } = await repository({ [GATES]: lines(run('unit', 'fail'), run('unit')) });
    expect(gatesOf(await audit())).toEqual(['unit pass']);
    appendFileSync(join(box.root, GATES), lines(run('unit', 'fail')));
    expect(await audit()).toMatchObject({ gateRunCount: 3, passed: false, findings: [] });
  });

  test('a pass with a failing exit status is a violation', async () => {
    const { audit } = await repository({ [GATES]: lines(run('unit', 'pass', '10:00', { exit_code: 1 })) });
    expect(await audit()).toMatchObject({ passed: false, findings: [{ code: 'verdict_mismatch' }] });
  });

  test.each([
    ['torn', '{"bead_id": "shop-7k.1", "gate_'],
    ['of another version', run('unit', 'pass', '10:00', { schema_version: 'gate_run.v2' })],
    ['without a time', run('unit', 'pass', '10:00', { run_timestamp: 'soon' })],
    ['with an unknown status', run('unit', 'maybe')],
    ['with an endless id', run('u'.repeat(600))],
    ['nested without end', `{"bead_id":"shop-7k.1","gate_id":${'['.repeat(50_000)}${']'.repeat(50_000)}}`],
    ['of no task, after the latest batch', '[1, 2]'],
  ])('a line that is %s is a finding until it is repaired, and the rest is read', async (_, bad) => {
    const { box, audit } = await repository({ [GATES]: lines(run('lint'), bad, run('types')) });
    const report = await audit();
    expect([report.status, gatesOf(report), findingsOf(report)]).toEqual([
      'PARTIAL',
      ['lint pass', 'types pass'],
      [`unreadable ${GATES}:2`],
    ]);
    box.write({ [GATES]: lines(run('lint'), run('types')) });
    expect(await audit()).toMatchObject({ status: 'COMPLETE', findings: [] });
  });

  test('a bad line of no task before the latest batch is only a warning', async () => {
    const { audit } = await repository({ [GATES]: lines('<<<<<<< HEAD', run('lint')) });
    expect(await audit()).toMatchObject({ status: 'COMPLETE', findings: [{ severity: 'WARNING', line: 1 }] });
  });

  test('a byte order mark, CRLF, blank lines and UTF-16 change nothing', async () => {
    const files = {
      [GATES]: lines(run('lint'), run('unit', 'fail')),
      [MANIFESTS]: lines(manifest(EXPORT)),
      [EXPORT]: exported(),
    };
    const { box, audit } = await repository(files);
    const clean = await audit();
    for (const encoding of ['utf8', 'utf16le']) {
      for (const [path, text] of Object.entries(files))
        box.write({ [path]: Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n \r\n')}`, encoding) });
      expect(await audit()).toEqual({ ...clean, gates: clean.gates.map((gate, i) => ({ ...gate, line: 2 * i + 1 })) });
    }
  });

  test.each([
    ['deleted', lines(run('lint'))],
    ['edited', lines(run('lint'), run('unit'))],
  ])('a failing line that is %s shows', async (_, after) => {
    const before = lines(run('lint'), run('unit', 'fail'));
    const { box, audit } = await repository({ [GATES]: before });
    await audit();
    box.write({ [GATES]: after });
    const report = await audit();
    expect([report.passed, findingsOf(report)]).toEqual([false, [`receipt_removed ${GATES}:2`]]);
    expect(report.findings[0].cause).toContain('unit (fail)');
  });

  test('an emptied log is a violation until each of its gates has run again', async () => {
    const { box, audit } = await repository({ [GATES]: lines(run('lint'), run('unit', 'fail')) });
    await audit();
    const rewritten = async (...runs) => {
      box.write({ [GATES]: lines(...runs) });
      const { status, passed, findings } = await audit();
      return [status, passed, findings.map(({ severity, line }) => `${severity} ${line}`)];
    };
    const swapped = run('unit', 'pass', '10:05');
    expect(await rewritten(swapped)).toEqual(['PARTIAL', false, ['VIOLATION 1', 'VIOLATION 2']]);
    const again = ['', swapped, run('lint', 'pass', '11:00')];
    expect(await rewritten(...again)).toEqual(['PARTIAL', false, ['VIOLATION 2', 'WARNING 1']]);
    expect(await rewritten(...again, run('unit', 'pass', '11:00'))).toEqual([
      'COMPLETE',
      true,
      ['WARNING 1', 'WARNING 2'],
    ]);
  });

  test('a deleted log shows, and a moved one does not', async () => {
    const { box, audit } = await repository({ [GATES]: lines(run('lint')) });
    await audit();
    rmSync(join(box.root, GATES));
    expect(await audit()).toMatchObject({ status: 'PARTIAL', findings: [{ code: 'receipt_removed' }] });
    box.write({ 'logs/gate_runs.jsonl': lines(run('lint')) });
    expect(await audit()).toMatchObject({ status: 'COMPLETE', passed: true, findings: [] });
  });

  test('lines that another branch or worktree holds are not deleted', async () => {
    const { box, audit } = await repository({ [GATES]: lines(run('lint', 'pass', '09:00')) });
    box.commit('Log');
    box.git('checkout', '-qb', 'feature');
    appendFileSync(join(box.root, GATES), lines(run('unit')));
    await audit();
    box.commit('More');
    box.git('checkout', '-q', 'main');
    expect(findingsOf(await audit())).toEqual([]);
    appendFileSync(join(box.root, GATES), lines(run('types')));
    await audit();
    box.git('worktree', 'add', '-q', '../second', 'feature');
    await refreshEvidence(await box.open({ cwd: join(box.base, 'second') }));
    expect(await audit()).toMatchObject({ gateRunCount: 3, findings: [] });
  });

  test('an unchanged log adds nothing to the ledger, and secrets stay out of it', async () => {
    const secret = `sk-${'a1B2'.repeat(10)}`;
    const { ctx, project, audit } = await repository({
      [GATES]: lines(run('unit', 'pass', '10:00', { invocation: `KEY=${secret} make` })),
    });
    expect(JSON.stringify(await audit())).not.toContain(secret);
    const { seq } = await ctx.store.head();
    await refreshEvidence(project, { again: true });
    expect((await ctx.store.head()).seq).toBe(seq);
  });
});

describe('manifests and thinking', () => {
  const withExport = (text, path = EXPORT) =>
    repository({ [GATES]: lines(run('unit')), [MANIFESTS]: lines(manifest(path)), [path]: text });

  test('a pointer gives nine metrics and traces, and a file name gives nothing', async () => {
    const { box, ctx, audit } = await withExport(exported(), 'notes/plan.txt');
    box.write({ '.kilocode/thinking/shop-7k.1.json': exported(thoughts(['Analysis'], [], 'decoy')) });
    const report = await audit();
    expect(report).toMatchObject({
      status: 'COMPLETE',
      findings: [],
      thinking: [{ file: 'notes/plan.txt', linkedBy: 'manifest' }],
    });
    expect(metricsOf(report)).toEqual({
      thoughtCount: [4, 'good'],
      stageDistribution: [{ 'Problem Definition': 1, Analysis: 1, Synthesis: 1, Conclusion: 1 }, 'good'],
      branchBudget: [2, 'good'],
      sessionExported: [true, 'good'],
      sessionTiming: [4_800, 'good'],
      tagsPresent: [true, 'good'],
      axiomsUsed: [1, 'good'],
      assumptionsChallenged: [0, 'weak'],
      beadLinkage: [true, 'good'],
    });
    expect(await tasksOfTraces(ctx)).toEqual(Array(4).fill('shop-7k.1'));
  });

  test.each([
    [[], 'missing', 'missing', 'weak'],
    [['Conclusion'], 'missing', 'suspicious', 'weak'],
    [['Research', 'analysis'], 'degraded', 'weak', 'weak'],
    [['Analysis', 'Analysis', 'Analysis', 'Analysis', 'Conclusion'], 'good', 'suspicious', 'good'],
  ])('the signals of the stages %j', async (stages, count, distribution, budget) => {
    const metadata = { totalThoughts: stages.length, stages: { Synthesis: 0 } };
    const { audit } = await withExport(exported(thoughts(stages, ['shop-7k']), { metadata }));
    const { thoughtCount, stageDistribution, branchBudget, beadLinkage } = metricsOf(await audit());
    expect([thoughtCount[1], stageDistribution[1], branchBudget[1], beadLinkage[1]]).toEqual([
      count,
      distribution,
      budget,
      'orphan',
    ]);
  });

  test('a live file with a torn end gives its thoughts and a finding', async () => {
    const header = { type: 'header', version: 2, createdAt: '2026-03-08T01:00:00' };
    const { audit } = await withExport(
      lines(header, ...thoughts().map((one) => ({ type: 'thought', ...one })), '{"type": "tho'),
    );
    const report = await audit();
    expect(metricsOf(report)).toMatchObject({ thoughtCount: [4, 'good'], sessionTiming: [null, 'unknown'] });
    expect(report).toMatchObject({ status: 'PARTIAL', findings: [{ cause: expect.stringContaining('Line 6') }] });
  });

  test("another session in the export is not taken for the task's", async () => {
    const { ctx, audit } = await withExport(exported([...thoughts(), ...thoughts(['Research'], [], 'other')]));
    expect(findingsOf(await audit())).toEqual([`mixed_thinking ${EXPORT}`]);
    expect((await tasksOfTraces(ctx)).filter((task) => task === 'shop-7k.1')).toHaveLength(4);
  });

  test('a missing, broken or changed export is a finding', async () => {
    const { box, audit } = await repository({ [GATES]: lines(run('unit')), [MANIFESTS]: lines(manifest(EXPORT)) });
    const missing = await audit();
    expect([missing.status, missing.passed, findingsOf(missing)]).toEqual([
      'PARTIAL',
      true,
      [`missing_receipt ${EXPORT}`],
    ]);
    expect(metricsOf(missing).sessionExported).toEqual([false, 'missing']);
    box.write({ [EXPORT]: exported().slice(0, 200) });
    expect(findingsOf(await audit())).toEqual([`unreadable ${EXPORT}`]);
    box.write({ [EXPORT]: exported() });
    expect((await audit()).status).toBe('COMPLETE');
    box.write({ [EXPORT]: exported().replace('option 2', 'something else') });
    expect(findingsOf(await audit())).toEqual([`receipt_changed ${EXPORT}`]);
    box.write({ [EXPORT]: exported(thoughts().map((one) => ({ ...one, assumptionsChallenged: ['all of them'] }))) });
    expect(findingsOf(await audit())).toEqual([`receipt_changed ${EXPORT}`]);
  });

  test("an unreadable line may be the task's only manifest", async () => {
    const { audit } = await repository({ [GATES]: lines(run('unit')), [MANIFESTS]: '{"bead_id": "sho' });
    expect(await audit()).toMatchObject({ status: 'PARTIAL', findings: [{ file: MANIFESTS, severity: 'GAP' }] });
  });

  test('a thinking pointer to the gate log does not stop the log from being read', async () => {
    const { box, audit } = await repository({ [GATES]: lines(run('unit')) });
    await audit();
    box.write({ [MANIFESTS]: lines(manifest(GATES)) });
    expect((await audit()).status).toBe('PARTIAL');
    appendFileSync(join(box.root, GATES), lines(run('unit', 'fail', '12:00')));
    expect(gatesOf(await audit())).toEqual(['unit fail']);
  });

  test('a manifest whose task has no gate run is partial', async () => {
    const { audit } = await repository({ [MANIFESTS]: lines(manifest()) });
    expect(await audit()).toMatchObject({ status: 'PARTIAL', passed: false, findings: [{ code: 'missing_receipt' }] });
  });

  test('a pointer that leaves the repository is reported and not followed', async () => {
    const { box, ctx, project, audit } = await repository({ [GATES]: lines(run('unit')) });
    const outside = join(box.base, 'outside.json');
    writeFileSync(outside, exported());
    symlinkSync(outside, join(box.root, '.kilocode/link.json'));
    symlinkSync(box.base, join(box.root, 'up'));
    box.write({ [MANIFESTS]: lines(manifest('../outside.json', outside, '.kilocode/link.json', 'up/outside.json')) });
    await runImport(project, { paths: [join(box.root, '.kilocode')] });
    const report = await audit();
    expect([report.status, report.findings.map(({ code }) => code)]).toEqual([
      'PARTIAL',
      Array(4).fill('pointer_outside'),
    ]);
    expect(await tasksOfTraces(ctx)).toEqual([]);
  });

  test('an export that is imported before its task is known moves to it', async () => {
    const { box, ctx, project, audit } = await repository();
    const file = join(box.base, 'any-name');
    writeFileSync(file, exported());
    await runImport(project, { paths: [file] });
    expect(await tasksOfTraces(ctx)).toEqual(Array(4).fill(expect.stringMatching(/^thinking-/)));
    box.write({ [GATES]: lines(run('unit')) });
    expect((await audit()).thinking).toMatchObject([{ linkedBy: 'tag' }]);
    expect(await tasksOfTraces(ctx)).toEqual(Array(4).fill('shop-7k.1'));
  });
});
