import type { Draft, Evidence, EvidenceFormat, EvidenceRecord } from '@throughline/core/records';

/** The checkout that is being read. */
export interface Source {
  root: string;
  origin: string;
}

type Given<F extends EvidenceFormat> = Pick<Evidence<F>, 'id' | 'format' | 'path' | 'origin' | 'digest'> &
  Partial<Evidence<F>>;

export function newEvidence<F extends EvidenceFormat>(given: Given<F>): EvidenceRecord<F> {
  return {
    task_id: null,
    line: null,
    timestamp: null,
    present: true,
    gate: null,
    batch: null,
    tags: [],
    parts: {},
    first_parts: {},
    data: null,
    problem: null,
    ...given,
  } as EvidenceRecord<F>;
}

export function evidenceDraft(record: EvidenceRecord & { stamp?: unknown }): Draft<'evidence'> {
  const { stamp: _, ...body } = record;
  return { kind: 'evidence', mode: 'latest', body: body as EvidenceRecord };
}
