import { auditTask } from '@throughline/core/evidence';
import { refreshEvidence } from '@throughline/runtime/evidence';
import { sandbox } from '../kit/index.ts';

export const GATES = '.kilocode/gate_runs.jsonl';
export const MANIFESTS = '.kilocode/receipt_manifests.jsonl';
export const EXPORT = '.kilocode/thinking/prep.json';
export const SLICE = '.factory/audit-trail/slices/wishlist';

export const at = (clock) => `2026-03-02T${clock}:00Z`;
export const lines = (...records) =>
  records.map((record) => `${typeof record === 'string' ? record : JSON.stringify(record)}\n`).join('');

export function run(gate_id, status = 'pass', clock = '10:00', more = {}) {
  return {
    schema_version: 'gate_run.v1',
    bead_id: 'shop-7k.1',
    gate_id,
    status,
    exit_code: status === 'pass' ? 0 : 1,
    stop_reason: null,
    invocation: `make ${gate_id}`,
    elapsed_seconds: 0.5,
    run_signature: `batch ${clock}`,
    run_timestamp: at(clock),
    ...more,
  };
}

export function manifest(...paths) {
  const receipts = [
    { type: 'gate_run', source: 'gate_runs.jsonl' },
    ...paths.map((path) => ({ type: 'thinking_session', path })),
  ];
  return { bead_id: 'shop-7k.1', workflow: 'build', completed_at: at('11:00'), receipts };
}

export function thoughts(
  stages = ['Problem Definition', 'Analysis', 'Synthesis', 'Conclusion'],
  tags = ['shop-7k.1'],
  name = 'walrus',
) {
  return stages.map((stage, i) => ({
    id: `${name}-${i}`,
    thought: `The ${name} weighs option ${i}`,
    thoughtNumber: i + 1,
    stage,
    tags: i === 0 ? tags : [],
    axiomsUsed: i === 1 ? ['keep it small'] : [],
    assumptionsChallenged: [],
    timestamp: `2026-03-08T01:5${i}:00.123456`,
  }));
}

export function exported(list = thoughts(), more = {}) {
  return JSON.stringify({ thoughts: list, exportedAt: '2026-03-08T03:10:00.123456', ...more }, null, 2);
}

/** The records of a slice that is merged after one round of review, by their names in its folder. */
export function sliceRecords(commit) {
  const cycle = (number, name) => ({
    cycle_number: number,
    slice_id: 'wishlist',
    task_id: name,
    timestamp: at(`10:${number}0`),
    phases: {
      red: { test_file: `test/${name}.test.ts`, test_name: `can ${name}`, failure_output: `${name} is not defined` },
      green: { implementation_files: [`src/${name}.ts`], test_output: '2 passed, 0 failed' },
      domain_after_green: { verdict: 'APPROVED' },
      commit: { commit_hash: commit },
    },
  });
  const review = (attempt, verdict) => ({
    attempt,
    timestamp: at(`11:${attempt}0`),
    stages: {
      spec_compliance: { verdict: 'PASS', criteria_checked: 2, criteria_passed: 2 },
      code_quality: { verdict },
    },
    overall: verdict === 'PASS' ? 'APPROVED' : 'CHANGES REQUIRED',
  });
  return {
    decomposition: {
      slice_id: 'wishlist',
      slice_description: 'Readers keep a wishlist',
      created_at: at('09:00'),
      tasks: [
        { task_id: 'add', name: 'Add a book', acceptance_criteria: ['A book is added once'], status: 'open' },
        { task_id: 'drop', name: 'Drop a book', acceptance_criteria: ['A dropped book is gone'], status: 'open' },
      ],
    },
    'tdd-cycles/cycle-001': cycle(1, 'add'),
    'tdd-cycles/cycle-002': cycle(2, 'drop'),
    review: { ...review(2, 'PASS'), previous_attempts: [review(1, 'FAIL')] },
    'rework-log': {
      slice_id: 'wishlist',
      rework_entries: [
        { gate: 'review', attempt: 1, timestamp: at('11:15'), action_taken: 'Renamed', outcome: 'Fixed' },
      ],
    },
    mutation: {
      attempt: 1,
      timestamp: at('12:00'),
      results: { total_mutants: 8, killed: 7, survived: 0, timed_out: 1, score: '100%' },
      survivors: [],
      gate_verdict: 'PASS',
    },
    'ci-results/run-001': { run_number: 1, timestamp: at('12:30'), status: 'success' },
    outcome: {
      slice_id: 'wishlist',
      final_status: 'merged',
      timestamp: at('13:00'),
      merge_commit: commit,
      total_tdd_cycles: 2,
      total_rework_attempts: { tdd: 0, review: 1 },
      gates_passed: { tdd: true, review: true, mutation: true, ci: true },
      elapsed_time_seconds: 14_400,
    },
  };
}

export function sliceFiles(records, folder = SLICE) {
  return Object.fromEntries(
    Object.entries(records).map(([name, record]) => [`${folder}/${name}.json`, JSON.stringify(record, null, 2)]),
  );
}

/** A repository whose evidence is taken in and audited in this process. */
export async function repository(files = {}, settings = {}) {
  const box = sandbox(settings);
  const commit = box.commit('Start').slice(0, 9);
  box.write(files);
  const project = await box.open();
  async function audit(task = 'shop-7k.1') {
    await refreshEvidence(project);
    return auditTask(project.context, task);
  }
  return { box, commit, project, ctx: project.context, audit };
}

export const gatesOf = ({ gates }) => gates.map(({ gateId, status }) => `${gateId} ${status}`);
export const findingsOf = ({ findings }) =>
  findings.map(({ code, file, line }) => `${code} ${file.replace(`${SLICE}/`, '')}${line ? `:${line}` : ''}`);
