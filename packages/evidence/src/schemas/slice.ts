import { z } from 'zod';
import { commit, count, id, ordinal, texts, time } from './values.ts';

const object = z.looseObject;
const ofSlice = { slice_id: id.optional(), timestamp: time.optional() };
const verdict = z.enum(['PASS', 'FAIL']);

export const decomposition = object({
  slice_id: id,
  slice_description: z.string().optional(),
  created_at: time.optional(),
  tasks: z.array(
    object({
      task_id: id,
      name: z.string(),
      acceptance_criteria: texts,
      dependencies: texts.optional(),
      status: z.string().optional(),
    }),
  ),
  dependency_graph: z.record(z.string(), texts).optional(),
}).describe("A slice's decomposition.json");

const ofCycle = {
  ...ofSlice,
  cycle_number: ordinal,
  task_id: id.optional().describe('The task of the decomposition that it serves'),
};

export const cycle = z
  .union([
    object({
      ...ofCycle,
      pair: texts.optional(),
      phases: object({
        red: object({
          test_file: id,
          test_name: z.string().optional(),
          failure_output: id,
          files_changed: texts.optional(),
        }),
        domain_after_red: object({
          verdict: id,
          types_created: texts.optional(),
          concerns: texts.optional(),
        }).optional(),
        green: object({ implementation_files: texts, test_output: z.string(), files_changed: texts.optional() }),
        domain_after_green: object({
          verdict: id,
          review_notes: z.string().optional(),
          full_test_output: z.string().optional(),
        }).optional(),
        commit: object({
          commit_hash: commit,
          commit_message: z.string().optional(),
          full_test_output: z.string().optional(),
        }),
      }),
    }),
    object({
      ...ofCycle,
      acceptance_test: object({ file: id, name: z.string().optional(), output: z.string() }),
      unit_tests: object({ count, all_passing: z.boolean(), output: z.string().optional() }),
      domain_reviews: z.array(object({ phase: id, verdict: id, concerns: texts.optional() })),
      commits: z.array(object({ hash: commit, message: z.string().optional() })),
    }),
  ])
  .describe('One of tdd-cycles/cycle-NNN.json');

const ofAttempt = {
  ...ofSlice,
  attempt: ordinal.optional(),
  previous_attempts: z.array(object({})).optional().describe('Earlier attempts, oldest first, each as it was written'),
};
const stage = {
  verdict: id,
  criteria_checked: count.optional(),
  criteria_passed: count.optional(),
  findings: z.array(object({})).optional(),
};

export const review = z
  .union([
    object({
      ...ofAttempt,
      stages: z.record(z.string(), object(stage)),
      overall: id,
      required_changes: z.array(z.unknown()).optional(),
    }),
    object({ ...ofAttempt, stages: z.array(object({ stage: id, ...stage })), overall_verdict: id }),
  ])
  .describe("A slice's review.json");

const mutants = { total_mutants: count, killed: count, survived: count, timed_out: count.optional() };
const score = z.union([z.number().min(0).max(100), z.string().regex(/^\d{1,3}(\.\d+)?%$/)]);
const ofMutation = {
  ...ofAttempt,
  tool: z.string().optional(),
  scope: texts.optional(),
  survivors: z.array(object({})).optional(),
};

export const mutation = z
  .union([
    object({ ...ofMutation, results: object({ ...mutants, score }), gate_verdict: verdict }),
    object({ ...ofMutation, ...mutants, score, verdict }),
  ])
  .describe("A slice's mutation.json");

const ofRun = {
  ...ofSlice,
  run_number: ordinal.optional(),
  url: z.string().optional(),
  failure_details: z.string().nullish(),
};
const seconds = z.number().min(0).optional();

export const ciRun = z
  .union([
    object({
      ...ofRun,
      status: z.enum(['success', 'failure']),
      pipeline_run_id: id.optional(),
      duration_seconds: seconds,
      failure_classification: z.string().nullish(),
    }),
    object({
      ...ofRun,
      status: z.enum(['passed', 'failed', 'cancelled']),
      run_id: id.optional(),
      duration: seconds,
      failure_type: z.string().nullish(),
    }),
  ])
  .describe('One of ci-results/run-NNN.json');

export const reworkLog = object({
  slice_id: id,
  rework_entries: z.array(
    object({
      gate: id,
      attempt: ordinal,
      timestamp: time.optional(),
      trigger: z.unknown().optional(),
      action_taken: z.string().optional(),
      outcome: z.string().nullish(),
    }),
  ),
}).describe("A slice's rework-log.json");

export const outcome = object({
  slice_id: id,
  final_status: z.enum(['merged', 'escalated', 'skipped']),
  timestamp: time,
  merge_commit: commit.optional(),
  target_branch: z.string().optional(),
  total_tdd_cycles: count.optional(),
  total_rework_attempts: z.record(z.string(), count).optional(),
  gates_passed: z.record(z.string(), z.boolean()).optional(),
  elapsed_time_seconds: seconds,
  escalation_gate: id.optional(),
  escalation_reason: z.string().optional(),
  escalation_ref: id.optional(),
}).describe("A slice's outcome.json");
