import { type OriginNote, originNotesOfEach } from '../origins/index.ts';
import { type Context, findAll } from '../ports/index.ts';
import type { Stamp } from '../records/index.ts';
import type { Audit } from './audit.ts';
import { finding, inReportOrder } from './findings.ts';
import type { GateResult } from './gates.ts';

const hasFailed = ({ status }: GateResult): boolean => status === 'fail' || status === 'fault';
const isSameGate = (a: GateResult, b: GateResult): boolean => a.gateId === b.gateId && a.source === b.source;

/**
 * `all` is a task's audit, and `own` that of the evidence which this machine read itself. Anyone can send a newer run
 * that passes, so what failed here stays failed until it passes here.
 */
export function withOwnFailures(all: Audit, own: Audit): Audit {
  const hidden = own.gates.filter(
    (gate) => hasFailed(gate) && !all.gates.some((it) => isSameGate(it, gate) && hasFailed(it)),
  );
  const violations = own.findings.filter(({ severity }) => severity === 'VIOLATION');
  const stopped = own.gatesPassed === true && !own.passed;
  if (hidden.length + violations.length === 0 && !stopped) return all;
  const isShown = (gate: GateResult): boolean => !hidden.some((failed) => isSameGate(failed, gate));
  const warnings = hidden.map(({ gateId, file, line }) =>
    finding(
      'failed_here',
      { path: file ?? '', line },
      `${gateId} did not pass here. Records from elsewhere would overrule that, and don't: run it again here.`,
    ),
  );
  return {
    ...all,
    passed: false,
    gatesPassed: hidden.length > 0 ? false : all.gatesPassed,
    gates: [...hidden, ...all.gates.filter(isShown)],
    earlierGates: all.earlierGates.filter(isShown),
    slice: stopped ? own.slice : all.slice,
    findings: inReportOrder([...all.findings, ...violations, ...warnings]),
  };
}

/** For each task, the notes on the evidence that its audit read, and on any other of its evidence that is disputed. */
export async function evidenceOrigins(
  ctx: Context,
  tasks: readonly { taskId: string; read: readonly { id: string; stamp?: Stamp }[] }[],
): Promise<OriginNote[][]> {
  const where = { task_id: { in: tasks.map(({ taskId }) => taskId) } };
  const disputes = await findAll(ctx.store, { from: 'dispute', where });
  return originNotesOfEach(
    ctx,
    tasks.map(({ taskId, read }) => ({
      evidence: [
        ...read.flatMap(({ id, stamp }) => (stamp?.provenance ? id : [])),
        ...disputes.flatMap(({ task_id, record_id }) => (task_id === taskId ? record_id : [])),
      ],
    })),
  );
}
