import { parseCursor } from '../ledger/index.ts';
import type { Row } from '../ports/index.ts';
import { type Finding, finding } from './findings.ts';
import type { Receipts } from './load-receipts.ts';

/** A lost line is a violation until the work is recorded again, which would have overruled it had it stayed. */
export function removalFindings({ removed, standing }: Receipts): Finding[] {
  return removed.map((record) => {
    const isRun = record.format === 'gate_run';
    const what = isRun ? `A run of ${record.gate} (${record.data?.status})` : 'A manifest line';
    const lost = `${what}${record.timestamp ? ` from ${record.timestamp}` : ''} was deleted or edited after it was read.`;
    if (standing.some((later) => supersedes(later, record)))
      return finding('receipt_removed', record, `${lost} It has been recorded again since.`, 'WARNING');
    const cure = isRun ? 'run the gate again' : 'append a new manifest';
    return finding('receipt_removed', record, `${lost} The log is append-only: restore the line, or ${cure}.`);
  });
}

/** An edited line is itself new to the ledger, so only a line that came after the loss was noted counts. */
function supersedes(later: Row<'evidence'>, lost: Row<'evidence'>): boolean {
  return (
    later.format === lost.format &&
    later.gate === lost.gate &&
    (later.timestamp ?? '') >= (lost.timestamp ?? '') &&
    parseCursor(later.stamp.cursor).seq > lost.stamp.seq
  );
}
