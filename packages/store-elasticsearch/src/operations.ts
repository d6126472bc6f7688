import { type Head, type Held, type Plan, planEntry, type Write } from '@throughline/core/ledger';
import type { Row, Scope } from '@throughline/core/ports';
import type { Draft, RecordKind, RemovalRecord } from '@throughline/core/records';
import type { Operation } from './batches.ts';
import { addressOf, bareEnvelope, sourceOf, supersededAddressOf } from './documents.ts';

/** Above any real version, so that a slow writer can't bring a sealed body back. */
const SEALED_VERSION = 2 ** 40;

/** What the indices held before an entry, by `keyOf`. */
export type Before = Map<string, Row<RecordKind> | 'sealed'>;

export function keyOf(kind: RecordKind, id: string): string {
  return `${kind} ${id}`;
}

/** The records that drafts write or seal. */
export function touchedBy(drafts: readonly (Draft | Write)[]): { kind: RecordKind; id: string }[] {
  return drafts.flatMap((draft) => [
    { kind: draft.kind, id: draft.body.id },
    ...(draft.kind === 'removal' ? draft.body.targets : []),
  ]);
}

export function planOver(
  before: Before,
  head: Head,
  repository: string,
  batches: (readonly Draft[])[],
  now: string,
): Plan {
  const held = (kind: RecordKind, id: string): Held | undefined => {
    const row = before.get(keyOf(kind, id));
    if (row === undefined || row === 'sealed') return row;
    const { stamp, ...body } = row;
    return { stamp, body: () => body };
  };
  return planEntry({ head, repository, batches, held, now });
}

/**
 * What carries an entry's writes out, in two steps: old versions are put aside before they are replaced. Each
 * operation is versioned, so any number of processes may run them, however late.
 */
export function operationsOf(scope: Scope, writes: readonly Write[], before: Before, replay: boolean): Operation[][] {
  const aside = new Map<string, Operation>();
  const newest = new Map<string, Operation>();
  const current: Before = new Map(before);

  function seal({ id: removal_id, reason: sealed, targets }: RemovalRecord): void {
    for (const { kind, id } of targets) {
      const row = current.get(keyOf(kind, id));
      if (row === 'sealed') continue;
      current.set(keyOf(kind, id), 'sealed');
      for (let version = row?.stamp.version ?? 1, first = true; version >= 1; version--, first = false) {
        const address = first ? addressOf(scope, kind, id) : supersededAddressOf(scope, kind, id, version);
        const throughline = { ...bareEnvelope(scope, kind, address), sealed, removal_id };
        const source = JSON.stringify({ id, tenant_id: scope.tenant, throughline });
        (first ? newest : aside).set(address.id, { ...address, action: 'index', version: SEALED_VERSION, source });
      }
    }
  }

  for (const write of writes) {
    const { kind, body, stamp } = write;
    const old = current.get(keyOf(kind, body.id));
    if (typeof old === 'object') {
      const address = supersededAddressOf(scope, kind, body.id, old.stamp.version);
      aside.set(address.id, { ...address, action: 'index', version: 1, source: sourceOf(scope, kind, old, address) });
    }
    const row = { ...body, stamp } as Row<RecordKind>;
    current.set(keyOf(kind, body.id), row);
    const address = addressOf(scope, kind, body.id);
    const source = sourceOf(scope, kind, row, address);
    // A replay writes again, since a conflict would not say that the first write has reached every replica.
    const how =
      stamp.version === 1 && !replay
        ? { action: 'create' as const }
        : { action: 'index' as const, version: stamp.version };
    newest.set(address.id, { ...address, ...how, source });
    if (write.kind === 'removal') seal(write.body);
  }
  return [[...aside.values()], [...newest.values()]];
}
