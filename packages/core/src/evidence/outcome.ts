import { baseName } from '../paths/index.ts';
import { counted } from '../text/index.ts';
import { type Finding, finding } from './findings.ts';
import { type Readable, readable } from './records.ts';
import { GATE_EVIDENCE, sliceGates } from './slice-gates.ts';
import { SLICE_GATES, type Slice, type SliceGate } from './trail.ts';

/** What a slice lacks for its state, and where its outcome disagrees with its other records. */
export function outcomeFindings(slice: Slice): Finding[] {
  const { outcome } = slice;
  return [
    ...missingRecords(slice),
    ...skippedGates(slice),
    ...queueFindings(slice),
    ...(outcome ? [...totals(slice, outcome), ...merge(slice, outcome)] : []),
  ];
}

function missingRecords(slice: Slice): Finding[] {
  const { outcome, folder, files } = slice;
  const status = outcome?.data.status;
  if (status === 'skipped' || files.length + slice.escalations.length === 0) return [];
  const findings: Finding[] = [];
  if (!files.some(({ format, present }) => format === 'decomposition' && present))
    findings.push(
      finding('missing_receipt', { path: `${folder}/decomposition.json` }, 'The slice has no decomposition.'),
    );

  const gates = sliceGates(slice);
  const stoppedAt = gates.findIndex(({ gateId }) => gateId === outcome?.data.escalation_gate);
  for (const { gateId, status: result } of status === 'escalated' ? gates.slice(0, stoppedAt + 1) : gates) {
    const { format, place } = GATE_EVIDENCE[gateId as SliceGate];
    if (result !== 'missing' || files.some((file) => file.format === format && file.present)) continue;
    const path = `${folder}/${place}`;
    findings.push(
      status === 'merged'
        ? finding('merged_without_gate', { path }, `The slice is merged with no evidence of its ${gateId} gate.`)
        : finding('missing_receipt', { path }, `The ${gateId} gate has no evidence.`),
    );
  }

  if (outcome && status === 'escalated') {
    const ref = outcome.data.escalation_ref;
    const found = slice.escalations.some(({ path, present }) => present && (!ref || baseName(path) === baseName(ref)));
    if (!found)
      findings.push(
        finding(
          'missing_receipt',
          outcome,
          `The slice is escalated, but ${ref ?? 'its escalation record'} is not there.`,
        ),
      );
  }
  return findings;
}

/** The config may change at any time, so a gate that it excuses stays in sight. */
function skippedGates(slice: Slice): Finding[] {
  if (slice.files.length === 0 || slice.outcome?.data.status === 'skipped') return [];
  const gates = sliceGates(slice);
  return SLICE_GATES.filter((gate) => !gates.some(({ gateId }) => gateId === gate)).map((gate) =>
    finding(
      'missing_receipt',
      { path: `${slice.folder}/${GATE_EVIDENCE[gate].place}` },
      `The ${gate} gate has no evidence, and the config switches it off.`,
      'WARNING',
    ),
  );
}

function queueFindings({ queued, outcome }: Slice): Finding[] {
  if (!queued) return [];
  const status = outcome?.data.status;
  if (queued.status === 'completed' && !status)
    return [
      finding('queue_mismatch', queued, `The queue has ${queued.id} as completed, but it has no outcome.`, 'GAP'),
    ];
  if (status === 'merged' && queued.status !== 'completed')
    return [finding('queue_mismatch', queued, `The queue has ${queued.id} as ${queued.status}, but it is merged.`)];
  return [];
}

function totals({ cycles, rework, files }: Slice, outcome: Readable<'outcome'>): Finding[] {
  const findings: Finding[] = [];
  const compare = (noun: string, stated: number, held: number): void => {
    if (stated !== held)
      findings.push(
        finding('count_mismatch', outcome, `It counts ${counted(stated, noun)}, but the trail holds ${held}.`),
      );
  };
  const unread = (format: string): boolean =>
    files.some((file) => file.format === format && file.present && file.problem);
  if (outcome.data.total_cycles !== null && !unread('cycle'))
    compare('TDD cycle', outcome.data.total_cycles, cycles.length);
  const stated = outcome.data.rework;
  if (stated && !unread('rework_log')) {
    const { all, ...byGate } = stated;
    if (all !== undefined) compare('rework attempt', all, rework.length);
    else {
      for (const gate of new Set([...Object.keys(byGate), ...rework.map((entry) => entry.gate)]))
        compare(`${gate} rework attempt`, byGate[gate] ?? 0, rework.filter((entry) => entry.gate === gate).length);
    }
  }
  return findings;
}

function merge(slice: Slice, outcome: Readable<'outcome'>): Finding[] {
  if (outcome.data.status !== 'merged') return [];
  const failures = new Map<string, string>();
  for (const [gate, passed] of Object.entries(outcome.data.gates_passed))
    if (!passed) failures.set(gate, 'its own gates_passed says so');
  for (const { gateId, status, detail } of sliceGates(slice))
    if (status === 'fail') failures.set(gateId, detail ?? status);
  const findings = [...failures].map(([gate, why]) =>
    finding('merged_over_failed_gate', outcome, `The slice is merged, but its ${gate} gate failed (${why}).`),
  );
  for (const escalation of readable(slice.escalations, 'escalation')) {
    if (escalation.timestamp && outcome.timestamp && escalation.timestamp > outcome.timestamp)
      findings.push(finding('verdict_mismatch', escalation, 'The slice was escalated after it was merged.', 'WARNING'));
  }
  return findings;
}
