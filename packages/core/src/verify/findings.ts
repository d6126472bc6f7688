import type { Collection } from '../ports/index.ts';

export const MAX_FINDINGS = 1_000;

/**
 * - `edited`, `deleted`, `inserted`, `reordered`: what was done to a record.
 * - `chain`: the ledger disagrees with itself. `checkpoint`: it disagrees with the checkpoint.
 * - `index`: a row of the lineage index does not follow from the records.
 * - `damaged`: the store's own structures are broken.
 */
export type Problem = 'edited' | 'deleted' | 'inserted' | 'reordered' | 'chain' | 'checkpoint' | 'index' | 'damaged';

export interface Finding {
  problem: Problem;
  repository: string | null;
  kind: Collection | null;
  id: string | null;
  /** The ledger entry concerned. */
  seq: number | null;
  detail: string;
}

export type Subject = Partial<Pick<Finding, 'repository' | 'kind' | 'id' | 'seq'>>;

/** Keeps the first finding about each record: one change often fails several checks. */
export class Findings {
  readonly list: Finding[] = [];
  truncated = false;
  readonly #named = new Set<string>();

  add(problem: Problem, { repository = null, kind = null, id = null, seq = null }: Subject, detail: string): void {
    const key = JSON.stringify(id === null ? [repository, kind, seq, detail] : [repository, kind, id]);
    if (this.#named.has(key)) return;
    if (this.list.length >= MAX_FINDINGS) {
      this.truncated = true;
      return;
    }
    this.#named.add(key);
    this.list.push({ problem, repository, kind, id, seq, detail });
  }
}
