import { asWordless } from '../completeness.ts';
import { stretchOf } from '../index-rows.ts';
import { type Kind, PLAIN, PUBLISHED } from '../kind.ts';
import { nothingKept, wordlessCheck } from './kept.ts';
import { isLandmark } from './landmarks.ts';
import { isLoggedStep } from './runs.ts';
import { type TraceRecord, traceSchema } from './schema.ts';
import { tokensRead } from './usage.ts';

export * from './kept.ts';
export * from './landmarks.ts';
export * from './runs.ts';
export * from './schema.ts';

const MAX_PROMPT_LENGTH = 100_000;
const MAX_DECISION_LENGTH = 10_000;

export const traceKind = {
  schema: traceSchema,
  noun: ['trace', 'traces'],
  fields: {
    id: PLAIN,
    task_id: PLAIN,
    session_id: PLAIN,
    epic_id: PLAIN,
    agent_id: PLAIN,
    agent_type: PLAIN,
    model: PLAIN,
    run: PLAIN,
    step_number: PLAIN,
    turn_id: PLAIN,
    prompt: {
      redacted: true,
      sharedFrom: 'prompts',
      standIn: () => null,
      maxLength: (configured) => Math.max(MAX_PROMPT_LENGTH, configured),
    },
    prompt_trace_id: PLAIN,
    reasoning_text: {
      redacted: true,
      sharedFrom: 'reasoning',
      standIn: () => null,
      maxLength: (configured) => configured,
    },
    reasoning_source: { redacted: false, sharedFrom: 'reasoning', standIn: () => 'none' },
    narration: { redacted: true, sharedFrom: 'reasoning', standIn: () => null, maxLength: (configured) => configured },
    decision: {
      redacted: true,
      sharedFrom: 'reasoning',
      standIn: wordlessDecision,
      maxLength: () => MAX_DECISION_LENGTH,
    },
    artifacts_produced: PLAIN,
    files_intended: PLAIN,
    files_actual: PLAIN,
    files_read: PLAIN,
    cited: PLAIN,
    parent_trace_id: PLAIN,
    git_sha: PLAIN,
    git_branch: PLAIN,
    git_user: PLAIN,
    duration_ms: PLAIN,
    token_count: PLAIN,
    timestamp: PLAIN,
    metadata: { redacted: true, sharedFrom: 'reasoning', standIn: () => null },
    plan: { redacted: true, sharedFrom: 'reasoning', standIn: () => null },
    checks: { redacted: true, sharedFrom: 'reasoning', standIn: (trace) => trace.checks.map(wordlessCheck) },
    review_comments: { redacted: true, sharedFrom: 'prompts', standIn: () => [] },
    // A brief is its subagent's prompt.
    briefs: { redacted: true, sharedFrom: 'prompts', standIn: () => [] },
    answers: { redacted: true, sharedFrom: 'prompts', standIn: () => [] },
    commits: PUBLISHED,
    completeness: { redacted: false, sharedFrom: 'reasoning', standIn: (trace) => asWordless(trace.completeness) },
  },
  addedLater: nothingKept,
  filters: {
    fields: {
      task_id: 'keyword',
      session_id: 'keyword',
      epic_id: 'keyword',
      agent_id: 'keyword',
      model: 'keyword',
      run: 'keyword',
      step_number: 'integer',
      turn_id: 'keyword',
      parent_trace_id: 'keyword',
      reasoning_source: 'keyword',
      duration_ms: 'float',
      token_count: 'integer',
      timestamp: 'time',
      received_at: 'time',
      day: 'keyword',
      stretch: 'integer',
      prompt_trace_id: 'keyword',
      has_prompt: 'boolean',
      has_intent: 'boolean',
      landmark: 'boolean',
      has_briefs: 'boolean',
      test_statuses: 'keywords',
      logged: 'boolean',
      input_tokens: 'integer',
      cached_tokens: 'integer',
    },
    lookups: [
      ['timestamp'],
      ['task_id', 'run', 'step_number', 'timestamp'],
      ['session_id', 'timestamp'],
      ['agent_id', 'timestamp'],
      ['parent_trace_id'],
      ['turn_id', 'timestamp'],
      ['has_briefs', 'timestamp'],
      ['test_statuses'],
    ],
  },
  derived: {
    received_at: (trace) => trace.stamp.received_at,
    day: (trace) => trace.timestamp.slice(0, 10),
    stretch: stretchOf,
    has_prompt: (trace) => trace.prompt !== null,
    landmark: isLandmark,
    logged: isLoggedStep,
    input_tokens: (trace) => tokensRead(trace).input,
    cached_tokens: (trace) => tokensRead(trace).cached,
    has_briefs: (trace) => trace.briefs.length > 0,
    has_intent: (trace) => trace.files_intended.length > 0,
    test_statuses: ({ checks }) => [...new Set(checks.flatMap(({ kind, status }) => (kind === 'test' ? status : [])))],
  },
  mode: 'fuller',
  // Each reader files a step, and finds citations, by its own settings.
  claims: ({ task_id, epic_id, session_id, run, step_number, git_user, cited, completeness, ...said }) => said,
  sharedFrom: 'lineage',
  erasedBy: { id: true, text: true, session: true },
  expires: true,
} satisfies Kind<TraceRecord>;

function wordlessDecision({ files_actual: files }: TraceRecord): string {
  if (files.length === 0) return 'Not shared';
  return `Changed ${files.slice(0, 3).join(', ')}${files.length > 3 ? ' and more' : ''}`;
}

/** A trace in which whatever isn't given is unknown. */
export function newTrace(
  given: Pick<TraceRecord, 'id' | 'task_id' | 'agent_id' | 'decision' | 'timestamp'> & Partial<TraceRecord>,
): TraceRecord {
  return {
    session_id: null,
    epic_id: null,
    agent_type: null,
    model: null,
    run: '',
    step_number: 1,
    turn_id: null,
    prompt: null,
    prompt_trace_id: null,
    reasoning_text: null,
    reasoning_source: 'none',
    narration: null,
    artifacts_produced: [],
    files_intended: [],
    files_actual: [],
    files_read: [],
    cited: { ids: [], paths: [] },
    parent_trace_id: null,
    git_sha: null,
    git_branch: null,
    git_user: null,
    duration_ms: null,
    token_count: null,
    metadata: null,
    completeness: 0,
    ...traceKind.addedLater(),
    ...given,
  };
}
