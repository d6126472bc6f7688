import type { EvidenceFormat, ReviewFinding } from '../records/index.ts';
import { counted } from '../text/index.ts';
import type { GateResult } from './gates.ts';
import { SLICE_GATES, type Slice, type SliceGate } from './trail.ts';

/** Where each gate's evidence lies in a slice's folder. */
export const GATE_EVIDENCE: Record<SliceGate, { format: EvidenceFormat; place: string }> = {
  tdd: { format: 'cycle', place: 'tdd-cycles' },
  review: { format: 'review', place: 'review.json' },
  mutation: { format: 'mutation', place: 'mutation.json' },
  ci: { format: 'ci_run', place: 'ci-results' },
};

/** One try at one of a slice's gates. */
export interface GateTry {
  passed: boolean;
  detail: string;
  timestamp: string | null;
  path: string;
  findings?: ReviewFinding[];
}

/** Oldest first. A verdict of "pass" doesn't count where the figures beside it say otherwise. */
export function gateTries(slice: Slice, gate: SliceGate): GateTry[] {
  switch (gate) {
    case 'tdd':
      return slice.cycles.map(({ data, timestamp, path }) => ({
        passed: data.faults.length === 0,
        detail: `cycle ${data.number}: ${data.faults.join('; ') || 'green'}`,
        timestamp,
        path,
      }));
    case 'review':
      return slice.reviews.map(({ passed, stages, timestamp, path, findings = [] }) => {
        const failed = stages.filter((stage) => stage.passed === false).map(({ name }) => name);
        const detail = failed.length > 0 ? `failed ${failed.join(', ')}` : passed ? 'approved' : 'changes required';
        return { passed: passed && failed.length === 0, detail, timestamp, path, findings };
      });
    case 'mutation':
      return slice.mutations.map(({ passed, total, survived, score, timestamp, path }) => ({
        passed: passed && !survived,
        detail:
          total === null || survived === null
            ? `score ${score ?? 'unknown'}`
            : `${survived} of ${counted(total, 'mutant')} survived`,
        timestamp,
        path,
      }));
    case 'ci':
      return slice.ciRuns.map(({ data, timestamp, path }) => ({
        passed: data.status === 'success',
        detail: `run ${data.number}: ${data.failure_type ?? data.status}`,
        timestamp,
        path,
      }));
  }
}

function numberInName(path: string): number {
  return Number(/(\d{1,9})\.json$/i.exec(path)?.[1] ?? 0);
}

/** A pass says nothing of the gate where a later try can't be read. */
function hasLaterUnread({ files }: Slice, gate: SliceGate, last: GateTry): boolean {
  return files.some(
    ({ format, present, problem, path }) =>
      format === GATE_EVIDENCE[gate].format && present && problem && numberInName(path) > numberInName(last.path),
  );
}

/** Each gate by its latest try. A gate that the config switches off is left out unless it ran. */
export function sliceGates(slice: Slice): GateResult[] {
  return SLICE_GATES.flatMap((gate): GateResult[] => {
    const tried = gateTries(slice, gate).at(-1);
    if (!tried && slice.config?.gates_off.includes(gate)) return [];
    const last = tried?.passed && hasLaterUnread(slice, gate, tried) ? undefined : tried;
    return [
      {
        gateId: gate,
        status: last ? (last.passed ? 'pass' : 'fail') : 'missing',
        source: 'trail',
        detail: last?.detail ?? null,
        invocation: null,
        exitCode: null,
        stopReason: null,
        elapsedSeconds: null,
        timestamp: last?.timestamp ?? null,
        file: last?.path ?? null,
        line: null,
      },
    ];
  });
}
