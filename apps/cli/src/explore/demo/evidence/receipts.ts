import { derivedId } from '@throughline/core/records';
import type { Stage } from './stage.ts';

const EXPORT = '.kilocode/thinking/US-04-prep.json';
const GATES = { lint: 'npx biome check .', types: 'npx tsc', unit: 'npm test' };

const THOUGHTS = [
  {
    stage: 'Problem Definition',
    tags: ['prep', 'US-04'],
    thought: 'A reader who presses "Pay" twice, or whose connection drops, must be charged once.',
  },
  {
    stage: 'Research',
    thought: 'The gateway returns its first answer for any charge that repeats an idempotency key within a day.',
  },
  {
    stage: 'Analysis',
    assumptionsChallenged: ['Disabling the button is enough'],
    thought: 'Disabling the button stops a double click, but not a retry after a dropped connection.',
  },
  {
    stage: 'Analysis',
    axiomsUsed: ['Prefer no state to more state'],
    thought: 'A stored key needs a table and its clean-up. A key derived from the order needs neither.',
  },
  {
    stage: 'Conclusion',
    thought: 'Hash the order id with the amount, so that a changed cart is a new charge and a repeat is not.',
  },
];

function lines(records: readonly object[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join('');
}

/** The cart total fails its tests once. The payment task has a manifest and a thinking export as well. */
export function receiptFiles({ at }: Stage): Record<string, string> {
  const batch = (bead_id: string, run_timestamp: string, failing: string | null = null): object[] =>
    Object.entries(GATES).map(([gate_id, invocation], i) => ({
      schema_version: 'gate_run.v1',
      bead_id,
      gate_id,
      invocation,
      status: gate_id === failing ? 'fail' : 'pass',
      exit_code: Number(gate_id === failing),
      stop_reason: null,
      elapsed_seconds: [0.4, 2.1, 3.8][i],
      run_signature: `bead_id=${bead_id} run_timestamp=${run_timestamp}`,
      run_timestamp,
    }));
  const thoughts = THOUGHTS.map((thought, i) => ({
    id: derivedId('demo thought', i),
    thoughtNumber: i + 1,
    totalThoughts: THOUGHTS.length,
    timestamp: at(2, `12:3${i}`),
    ...thought,
  }));
  return {
    '.kilocode/gate_runs.jsonl': lines([
      ...batch('US-01', at(7, '10:17'), 'unit'),
      ...batch('US-01', at(7, '10:20')),
      ...batch('US-02', at(5, '10:56')),
      ...batch('US-04', at(2, '12:47')),
    ]),
    '.kilocode/receipt_manifests.jsonl': lines([
      {
        bead_id: 'US-04',
        workflow: 'build',
        completed_at: at(2, '12:50'),
        receipts: [
          { type: 'gate_run', source: 'gate_runs.jsonl' },
          { type: 'thinking_session', path: EXPORT },
        ],
      },
    ]),
    [EXPORT]: JSON.stringify({ thoughts, exportedAt: at(2, '12:36') }, null, 2),
  };
}
