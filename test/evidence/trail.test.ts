import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline, recordedResults } from '@throughline/core/evidence';
import { describe, expect, test } from 'vitest';
import { at, findingsOf, gatesOf, repository, SLICE, sliceFiles, sliceRecords } from './fixtures.ts';

/** The clean slice, after `change` has had its way with the records. */
async function trail(change = (_records) => {}, folder = SLICE) {
  const repo = await repository();
  const records = sliceRecords(repo.commit);
  change(records, repo.commit);
  const save = () => repo.box.write(sliceFiles(records, folder));
  save();
  return {
    ...repo,
    records,
    save,
    audit: () => repo.audit('wishlist'),
    remove: (name) => rmSync(join(repo.box.root, folder, name)),
  };
}

const unfinished = (records) => delete records.outcome;
const FIRST = 'tdd-cycles/cycle-001';
const SECOND = 'tdd-cycles/cycle-002';
const ALL_PASS = ['tdd pass', 'review pass', 'mutation pass', 'ci pass'];

describe('reading', () => {
  test('a clean slice is complete and passes, and gives its test results', async () => {
    const { ctx, audit } = await trail();
    const report = await audit();
    expect(report).toMatchObject({
      status: 'COMPLETE',
      passed: true,
      findings: [],
      slice: { state: 'merged', cycleCount: 2 },
    });
    expect(gatesOf(report)).toEqual(ALL_PASS);
    expect((await recordedResults(ctx, 'wishlist')).tests[1]).toEqual({
      cycle: 2,
      name: 'can drop',
      files: ['test/drop.test.ts'],
      passed: true,
      output: '2 passed, 0 failed',
    });
    expect(await recordedResults(ctx, 'nobody')).toBeNull();
  });

  test('the other forms, without the slices level, and beside files that are no evidence', async () => {
    const { box, ctx, audit } = await trail((records, commit) => {
      const packet = {
        acceptance_test: { file: 'test/add.test.ts', output: 'ok' },
        unit_tests: { count: 3, all_passing: true },
        domain_reviews: ['RED_DOMAIN', 'GREEN_DOMAIN'].map((phase) => ({ phase, verdict: 'approved' })),
        commits: [{ hash: commit }],
      };
      records[FIRST] = records[SECOND] = packet;
      records.review = {
        verdicts: [{ stage: 'Code Quality', verdict: 'PASS', findings: [] }],
        overall_verdict: 'approved',
      };
      records.mutation = {
        total_mutants: 21,
        killed: 20,
        survived: 1,
        score: 95.2,
        survivors: [{ line: 4 }],
        verdict: 'FAIL',
      };
      records['ci-results/run-001'] = { run_id: 'a', status: 'cancelled', duration: 3 };
      records['ci-results/run-002'] = { run_id: 'b', status: 'passed', duration: 80 };
      delete records.outcome;
    }, '.factory/audit-trail/wishlist');
    box.write({
      '.factory/config.yaml': 'autonomy_level: autonomous\ngates:\n  ci:\n    enabled: true\n',
      '.factory/memory/lessons.json': 'not JSON',
      '.factory/droids/helper.md': 'Of another tool',
      '.factory/audit-trail/wishlist/notes.md': '# Notes',
      '.factory/audit-trail/decisions/one.md': '# Decision',
    });
    const report = await audit();
    expect([report.status, gatesOf(report), report.findings]).toEqual([
      'COMPLETE',
      ['tdd pass', 'review pass', 'mutation fail', 'ci pass'],
      [],
    ]);
    expect(await pipeline(ctx)).toMatchObject({ autonomyLevel: 'full', slices: [{ id: 'wishlist' }], findings: [] });
  });

  test.each(['{"overall": ', '[]', '{"overall": "perhaps"}', ''])(
    'a review of %j is a finding, and the rest is read',
    async (text) => {
      const { box, audit } = await trail();
      box.write({ [`${SLICE}/review.json`]: text });
      const report = await audit();
      expect([report.status, report.passed, findingsOf(report)]).toEqual([
        'PARTIAL',
        false,
        ['unreadable review.json'],
      ]);
      expect(gatesOf(report)).toEqual(ALL_PASS.with(1, 'review missing'));
    },
  );

  test.each([
    ['queued', 'ci missing'],
    ['Timed out.', 'ci fail'],
  ])('an earlier pass does not stand for a CI run that is %s', async (status, gate) => {
    const { audit } = await trail((records) => {
      unfinished(records);
      records['ci-results/run-002'] = { status };
    });
    const report = await audit();
    expect([report.passed, gatesOf(report)]).toEqual([false, ALL_PASS.with(3, gate)]);
  });

  test("a time, count or verdict that can't be read is not passed over in silence", async () => {
    const { audit } = await trail((records) => {
      records.review.previous_attempts[0].timestamp = '03/02/2026';
      records.review.stages.code_quality.verdict = 'needs work';
      records.mutation.results.killed = 'most';
    });
    expect((await audit()).findings.map(({ cause }) => cause)).toEqual([
      `Its killed "most" can't be read, so it was not checked.`,
      `Its timestamp "03/02/2026" can't be read, so it was not checked.`,
      'The stage code_quality has no verdict that can be read.',
    ]);
  });

  test('a gate that the config switches off stays in sight', async () => {
    const { box, audit } = await trail((records) => delete records.mutation);
    box.write({ '.factory/config.yaml': 'gates:\n  mutation: optional\n' });
    const report = await audit();
    expect([report.status, report.passed, findingsOf(report)]).toEqual([
      'COMPLETE',
      true,
      ['missing_receipt mutation.json'],
    ]);
  });
});

describe('the trail against itself', () => {
  test.each([
    [
      'a gap in the cycles',
      (r) => {
        r['tdd-cycles/cycle-003'] = { ...r[SECOND], cycle_number: 3 };
        delete r[SECOND];
      },
      ['numbering_gap tdd-cycles/cycle-003.json'],
    ],
    [
      'a gap in the CI runs',
      (r) => {
        r['ci-results/run-004'] = { status: 'success' };
      },
      ['numbering_gap ci-results/run-004.json'],
    ],
    [
      'a gap in the rework',
      (r) => {
        r['rework-log'].rework_entries[0].attempt = 2;
      },
      ['numbering_gap rework-log.json'],
    ],
    [
      'a gap in the reviews',
      (r) => {
        r.review.attempt = 3;
      },
      ['numbering_gap review.json'],
    ],
    [
      'one attempt twice',
      (r) => {
        r.review.attempt = 1;
      },
      ['attempt_rewritten review.json'],
    ],
    [
      'a packet without red',
      (r, hash) => {
        r[FIRST] = {
          acceptance_test: { file: 'a' },
          unit_tests: { all_passing: true },
          domain_reviews: [{ phase: 'GREEN_DOMAIN' }],
          commits: [{ hash }],
        };
      },
      [`green_without_red ${FIRST}.json`],
    ],
    [
      'a pass with a critical finding',
      (r) => {
        r.review.stages.code_quality.findings = [{ severity: 'CRITICAL' }];
      },
      ['verdict_mismatch review.json'],
    ],
    ['green without red', (r) => delete r[FIRST].phases.red, [`green_without_red ${FIRST}.json`]],
    [
      'a red that passed',
      (r) => {
        r[FIRST].phases.red.failure_output = '3 passed, 0 failed';
      },
      [`green_without_red ${FIRST}.json`],
    ],
    [
      'a wrong count of cycles',
      (r) => {
        r.outcome.total_tdd_cycles = 3;
      },
      ['count_mismatch outcome.json'],
    ],
    [
      'hidden rework',
      (r) => {
        r.outcome.total_rework_attempts.review = 0;
      },
      ['count_mismatch outcome.json'],
    ],
    [
      "mutants that don't add up",
      (r) => {
        Object.assign(r.mutation.results, { killed: 5, score: '75%' });
      },
      ['count_mismatch mutation.json'],
    ],
    [
      'a wrong score',
      (r) => {
        r.mutation.results.score = '60%';
      },
      ['count_mismatch mutation.json'],
    ],
    [
      'unmet criteria',
      (r) => {
        r.review.stages.spec_compliance.criteria_passed = 1;
      },
      ['verdict_mismatch review.json'],
    ],
    [
      'a pass with a survivor',
      (r) => {
        Object.assign(r.mutation.results, { killed: 6, survived: 1, score: '87.5%' });
        r.mutation.survivors = [{}];
      },
      ['verdict_mismatch mutation.json', 'merged_over_failed_gate outcome.json'],
    ],
    [
      'a merge over failed CI',
      (r) => {
        r['ci-results/run-001'].status = 'failure';
      },
      ['merged_over_failed_gate outcome.json'],
    ],
    [
      'a merge over failing tests',
      (r) => {
        r[SECOND].phases.green.test_output = '1 passed, 1 failed';
      },
      ['merged_over_failed_gate outcome.json'],
    ],
    [
      'a merge that admits a failure',
      (r) => {
        r.outcome.gates_passed.review = false;
      },
      ['merged_over_failed_gate outcome.json'],
    ],
    ['a merge without a gate', (r) => delete r.mutation, ['merged_without_gate mutation.json']],
    [
      'an unknown commit',
      (r) => {
        r.outcome.merge_commit = 'abcdef0';
      },
      ['unknown_commit outcome.json'],
    ],
    [
      'a name for a commit',
      (r) => {
        r[FIRST].phases.commit.commit_hash = 'HEAD';
      },
      [`unknown_commit ${FIRST}.json`],
    ],
    [
      "another slice's record",
      (r) => {
        r[FIRST].slice_id = 'basket';
      },
      [`slice_mismatch ${FIRST}.json`],
    ],
    [
      'a record from after the outcome',
      (r) => {
        r.mutation.timestamp = at('14:00');
      },
      ['changed_after_outcome mutation.json'],
    ],
    [
      'an escalation without its record',
      (r) => {
        r.outcome.final_status = 'escalated';
      },
      ['missing_receipt outcome.json'],
    ],
  ])('%s', async (_, change, expected) => {
    const report = await (await trail(change)).audit();
    expect(findingsOf(report)).toEqual(expected);
    expect(report.status === 'COMPLETE' && report.passed).toBe(false);
  });

  test('a commit that git comes to know is no longer a finding', async () => {
    const other = await repository();
    const commit = other.box.commit('Elsewhere');
    const { box, audit } = await trail((records) => {
      records.outcome.merge_commit = commit;
    });
    expect(findingsOf(await audit())).toEqual(['unknown_commit outcome.json']);
    box.git('fetch', '-q', other.box.root, 'main');
    expect(findingsOf(await audit())).toEqual([]);
  });
});

describe('immutable after completion', () => {
  test.each([
    [
      'changed',
      (t) => {
        t.records.review.note = 'tidied';
        t.save();
      },
      'review.json',
    ],
    ['added', (t) => t.box.write({ [`${SLICE}/notes.md`]: 'Later' }), 'notes.md'],
    ['deleted', (t) => t.remove('decomposition.json'), 'decomposition.json'],
    [
      'changed',
      (t) => {
        t.records.outcome.elapsed_time_seconds = 60;
        t.save();
      },
      'outcome.json',
    ],
    ['deleted', (t) => t.remove('outcome.json'), 'outcome.json'],
  ])('a file that is %s afterwards shows (%#)', async (word, change, file) => {
    const subject = await trail();
    await subject.audit();
    change(subject);
    const { passed, findings } = await subject.audit();
    expect([passed, findings[0]]).toMatchObject([
      false,
      { code: 'changed_after_outcome', file: `${SLICE}/${file}`, cause: expect.stringContaining(word) },
    ]);
  });

  test('git shows a change from before the first reading', async () => {
    const { box, records, save, audit } = await trail();
    box.commit('Trail');
    records[FIRST].phases.red.test_name = 'another';
    save();
    box.commit('Tidy');
    expect(findingsOf(await audit())).toEqual([`changed_after_outcome ${FIRST}.json`]);
  });

  test.each([
    ['with the other files', '.', ['changed_after_outcome ci-results/run-002.json']],
    ['on its own', `${SLICE}/outcome.json`, []],
  ])('git shows what was added after an outcome that was committed %s', async (_, staged, expected) => {
    const { box, records, save, audit } = await trail();
    box.git('add', staged);
    box.git('commit', '-qm', 'Outcome');
    records['ci-results/run-002'] = { status: 'success' };
    save();
    box.commit('More');
    expect(findingsOf(await audit())).toEqual(expected);
  });

  test("an outcome that can't be read any more is a change, and no pass", async () => {
    const { box, audit } = await trail();
    await audit();
    box.write({ [`${SLICE}/outcome.json`]: '{' });
    const report = await audit();
    expect([report.passed, findingsOf(report)]).toEqual([
      false,
      ['changed_after_outcome outcome.json', 'unreadable outcome.json'],
    ]);
  });

  test('saving a file another way is no change', async () => {
    const { box, records, audit } = await trail();
    const before = await audit();
    for (const [path, text] of Object.entries(sliceFiles(records)))
      box.write({ [path]: `\uFEFF\r\n${text.replaceAll('\n', '\r\n\r\n')}` });
    box.write({ [`${SLICE}/review.json`]: ['```json', JSON.stringify(records.review), '```', ''].join('\n') });
    expect(await audit()).toEqual(before);
  });
});

describe('append-only within a slice', () => {
  test.each([
    [
      'a review',
      (r) => {
        r.review.previous_attempts[0].stages.code_quality.verdict = 'PASS';
      },
      'review.json',
    ],
    [
      'a mutation run',
      (r) => {
        r.mutation.tool = 'another';
      },
      'mutation.json',
    ],
    [
      'a CI run',
      (r) => {
        r['ci-results/run-001'].url = 'elsewhere';
      },
      'ci-results/run-001.json',
    ],
    [
      'a cycle',
      (r) => {
        r[FIRST].phases.red.failure_output = 'another error';
      },
      `${FIRST}.json`,
    ],
    [
      'a rework entry',
      (r) => {
        r['rework-log'].rework_entries[0].action_taken = 'Nothing';
      },
      'rework-log.json',
    ],
    [
      'a criterion',
      (r) => {
        r.decomposition.tasks[0].acceptance_criteria = ['Anything goes'];
      },
      'decomposition.json',
    ],
  ])('rewriting %s shows', async (_, change, file) => {
    const { records, save, audit } = await trail(unfinished);
    expect(await audit()).toMatchObject({ status: 'COMPLETE', passed: true });
    change(records);
    save();
    const report = await audit();
    expect([report.passed, findingsOf(report)]).toEqual([false, [`attempt_rewritten ${file}`]]);
  });

  test('git shows rewrites from before the first reading, committed or not, and no rewrite where an entry is new', async () => {
    const { box, records, save, audit } = await trail((records) => {
      unfinished(records);
      records['ci-results/run-001'].status = 'failure';
    });
    box.commit('Trail');
    records['ci-results/run-001'].status = 'success';
    records['rework-log'].rework_entries.push({ gate: 'ci', attempt: 1 });
    save();
    box.commit('Edit');
    records[FIRST].phases.red.test_name = 'another';
    save();
    expect(findingsOf(await audit())).toEqual([
      'attempt_rewritten ci-results/run-001.json',
      `attempt_rewritten ${FIRST}.json`,
    ]);
  });

  test('deleting the last run shows', async () => {
    const { remove, audit } = await trail((records) => {
      unfinished(records);
      records['ci-results/run-002'] = { status: 'failure' };
    });
    await audit();
    remove('ci-results/run-002.json');
    expect(await audit()).toMatchObject({ passed: false, findings: [{ code: 'receipt_removed' }] });
  });

  test('new entries and statuses are fine, and writing over the last attempt is a warning', async () => {
    const { records, save, audit } = await trail(unfinished);
    await audit();
    records.decomposition.tasks[0].status = 'done';
    records['rework-log'].rework_entries.push({ gate: 'mutation', attempt: 1 });
    save();
    expect(findingsOf(await audit())).toEqual([]);
    records.mutation.attempt = 2;
    save();
    const report = await audit();
    expect([report.status, report.passed, findingsOf(report)]).toEqual([
      'COMPLETE',
      true,
      ['attempt_overwritten mutation.json', 'numbering_gap mutation.json'],
    ]);
  });
});

describe('the pipeline', () => {
  const json = (files) =>
    Object.fromEntries(Object.entries(files).map(([path, value]) => [`.factory/${path}.json`, JSON.stringify(value)]));

  test('metrics are computed, stored ones that differ are reported, and regenerating them clears that', async () => {
    const { box, ctx, audit } = await trail();
    const stored = (slices_completed, review) =>
      json({
        'audit-trail/metrics/daily-summary': {
          date: '2026-03-02',
          slices_completed,
          total_tdd_cycles: 2,
          average_gate_pass_rate: { review },
        },
        'audit-trail/metrics/trend': {
          window_days: 7,
          entries: [{ date: '2026-03-02', slices_completed, average_rework_attempts: 1 }],
        },
      });
    box.write(stored('2', '90%'));
    expect((await audit()).findings.map(({ cause }) => cause)).toEqual([
      'For 2026-03-02 it gives average_gate_pass_rate.review as 0.9, but the slices give 0.5.',
      ...Array(2).fill('For 2026-03-02 it gives slices_completed as 2, but the slices give 1.'),
    ]);
    expect((await pipeline(ctx)).trend).toEqual([
      {
        date: '2026-03-02',
        slicesCompleted: 1,
        slicesEscalated: 0,
        slicesActive: 0,
        totalTddCycles: 2,
        totalReworkAttempts: 1,
        gatePassRates: { tdd: 1, review: 0.5, mutation: 1, ci: 1 },
        averageSliceDurationSeconds: 14_400,
        averageReworkAttempts: 1,
      },
    ]);
    box.write(stored(1, 0.5));
    expect(findingsOf(await audit())).toEqual([]);
  });

  test('a slice that only its outcome or the queue calls escalated waits too', async () => {
    const { box, ctx, audit } = await trail((records) => {
      Object.assign(records.outcome, { final_status: 'escalated', escalation_gate: 'ci', escalation_reason: 'Flaky' });
    });
    const waiting = async (slices) => {
      box.write(json({ 'slice-queue': { slices } }));
      await audit();
      const { escalations } = await pipeline(ctx);
      return escalations.filter((each) => each.waiting).map(({ sliceId, gate, reason }) => [sliceId, gate, reason]);
    };
    expect(await waiting([{ id: 'next', status: 'escalated' }])).toEqual([
      ['wishlist', 'ci', 'Flaky'],
      ['next', null, null],
    ]);
    expect(await waiting([{ id: 'wishlist', status: 'pending' }])).toEqual([]);
  });

  test('a failed review keeps its findings, and `audit` prints them', async () => {
    const { box, audit } = await trail(({ review }) => {
      const [failed] = review.previous_attempts;
      const description = 'The list is never saved';
      failed.stages.code_quality.findings = [{ severity: 'IMPORTANT', file: 'src/add.ts', line: 4, description }, 7];
      failed.required_changes = [description, 'Test an empty list'];
      review.stages.code_quality.findings = [{ severity: 'SUGGESTION', description: 'A shorter name' }];
    });
    const [first, second] = (await audit()).slice.attempts;
    expect(first.findings).toEqual([
      { stage: 'code_quality', severity: 'important', path: 'src/add.ts', line: 4, text: 'The list is never saved' },
      { stage: null, severity: null, path: null, line: null, text: 'Test an empty list' },
    ]);
    expect(second.findings).toEqual([]);
    expect(await box.ok(['audit', 'wishlist'])).toMatch(
      /Review 1 failed\n +important +The list is never saved\n +code_quality, src\/add.ts:4\n +Test an empty list/,
    );
  });

  test('the queue is mutable, and an escalation waits until it moves on', async () => {
    const { box, ctx, audit } = await trail((records) => {
      Object.assign(records.outcome, { final_status: 'escalated', escalation_gate: 'ci' });
    });
    const queue = (status) =>
      json({
        'slice-queue': {
          slices: [
            { id: 'next', status: 'blocked' },
            { id: 'wishlist', status },
          ],
        },
      });
    box.write({
      ...queue('escalated'),
      ...json({
        'audit-trail/escalations/2026-03-02T13-00-00Z': {
          slice_id: 'wishlist',
          timestamp: at('13:00'),
          gate: 'ci',
          attempts: [],
        },
        'audit-trail/retrospectives/4': { requires_human_approval: true },
      }),
    });
    expect(await audit()).toMatchObject({ status: 'COMPLETE', passed: false, findings: [] });
    expect(await pipeline(ctx)).toMatchObject({
      slices: [
        { id: 'next', state: 'blocked', audit: { status: 'MISSING' } },
        { id: 'wishlist', state: 'escalated' },
      ],
      escalations: [{ sliceId: 'wishlist', waiting: true }],
      retrospectives: [{ prNumber: 4, waiting: true }],
    });
    box.write(queue('pending'));
    expect(findingsOf(await audit())).toEqual([]);
    expect((await pipeline(ctx)).escalations[0].waiting).toBe(false);
  });
});
