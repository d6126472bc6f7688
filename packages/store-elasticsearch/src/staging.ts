import { randomUUID } from 'node:crypto';
import type { Write } from '@throughline/core/ledger';
import type { Row, Scope } from '@throughline/core/ports';
import { type Draft, fillDefaults, type Provenance, type RecordKind } from '@throughline/core/records';
import { type Address, bulk, chunks, mget } from './batches.ts';
import type { Cluster } from './cluster.ts';
import { type Before, keyOf, touchedBy } from './operations.ts';

const PART_CHARACTERS = 2_000_000;

/** All that another process needs to finish an entry whose writer is killed. It holds no sequence number. */
export interface Stage {
  id: string;
  parts: number;
}

type Item =
  | { kind: RecordKind; body: Draft['body']; provenance?: Provenance }
  | { key: string; before: Row<RecordKind> | 'sealed' };

export interface StagePart {
  tenant_id: string;
  repository: string;
  stage: string;
  part: number;
  /** The last entry that may commit it. Once the ledger is past that, it can be dropped. */
  until: number;
  items: Item[];
}

export function partAddress(stage: string, part: number): Address {
  return { index: 'cot-staging', id: `${stage}.${part}` };
}

export function partAddresses({ id, parts }: Stage): Address[] {
  return Array.from({ length: parts }, (_, part) => partAddress(id, part));
}

/** Bodies go as JSON, not as text, so one that the cluster can't parse is refused before it is committed. */
export async function writeStage(
  cluster: Cluster,
  scope: Scope,
  writes: readonly Write[],
  before: Before,
  until: number,
): Promise<Stage> {
  const items = writes.map(
    ({ kind, json, stamp: { provenance } }) =>
      `{"kind":"${kind}","body":${json}${provenance ? `,"provenance":${JSON.stringify(provenance)}` : ''}}`,
  );
  for (const key of new Set(touchedBy(writes).map(({ kind, id }) => keyOf(kind, id))))
    if (before.has(key)) items.push(JSON.stringify({ key, before: before.get(key) }));

  const stage = randomUUID();
  const parts = chunks(items, PART_CHARACTERS, ({ length }) => length).map((chunk, part) => {
    const label = JSON.stringify({ tenant_id: scope.tenant, repository: scope.repository, stage, part, until });
    return {
      ...partAddress(stage, part),
      action: 'create' as const,
      source: `${label.slice(0, -1)},"items":[${chunk.join(',')}]}`,
    };
  });
  await bulk(cluster, parts);
  return { id: stage, parts: parts.length };
}

export function contentOf(parts: readonly StagePart[]): { drafts: Draft[]; before: Before } {
  const drafts: Draft[] = [];
  const before: Before = new Map();
  for (const item of parts.flatMap(({ items }) => items)) {
    if ('key' in item) before.set(item.key, item.before);
    // These bodies are merged already, and were staged as they are digested.
    else
      drafts.push({
        kind: item.kind,
        body: fillDefaults(item.kind, item.body),
        mode: 'latest',
        planned: { provenance: item.provenance },
      } as Draft);
  }
  return { drafts, before };
}

/** Null once any part is gone: dropping starts only after the entry has been carried out. */
export async function readStage(cluster: Cluster, stage: Stage): Promise<StagePart[] | null> {
  const parts = await mget<StagePart>(cluster, partAddresses(stage));
  return parts.every((part) => part !== null) ? parts : null;
}

export async function isStaged(cluster: Cluster, stage: Stage): Promise<boolean> {
  const [part] = await mget(cluster, [partAddress(stage.id, 0)], ['part']);
  return part !== null;
}

export function dropParts(cluster: Cluster, addresses: readonly Address[]): Promise<void> {
  return bulk(
    cluster,
    addresses.map((address) => ({ ...address, action: 'delete' })),
  );
}
