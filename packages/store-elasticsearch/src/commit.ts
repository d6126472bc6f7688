import type { Head, Plan } from '@throughline/core/ledger';
import type { Scope } from '@throughline/core/ports';
import type { Draft, RecordKind } from '@throughline/core/records';
import type { Cluster } from './cluster.ts';
import { addressOf, type Document, isInScope, rowOf } from './documents.ts';
import type { Ledger } from './ledger.ts';
import { type Before, keyOf, planOver, touchedBy } from './operations.ts';
import { dropParts, partAddresses, writeStage } from './staging.ts';

/** For how many entries of other writers a stage stays usable. */
const STAGE_LIFE = 200;

type Refs = Map<string, { kind: RecordKind; id: string }>;

/** Stages the batches, creates their ledger entry, and copies them into their indices. */
export async function commit(
  cluster: Cluster,
  ledger: Ledger,
  repository: string,
  batches: (readonly Draft[])[],
): Promise<Plan> {
  const scope = ledger.scopeOf(repository);
  const touched: Refs = new Map(touchedBy(batches.flat()).map((ref) => [keyOf(ref.kind, ref.id), ref]));

  for (let head = await ledger.knownHead(); ; ) {
    const before = await readBefore(ledger, head, scope, touched);
    const planAt = (at: Head): Plan => planOver(before, at, repository, batches, new Date().toISOString());
    let plan = planAt(head);
    if (!plan.entry) {
      // What was read may be part of an entry that its writer has yet to finish.
      const latest = await ledger.head();
      const overtaken = await interferes(ledger, head, latest, repository, touched);
      if (!overtaken) return plan;
      head = latest;
      continue;
    }

    const until = head.seq + STAGE_LIFE;
    const stage = await writeStage(cluster, scope, plan.writes, before, until);
    // Losing to entries about other records changes only the stamps, so a large batch is not staged again.
    while (plan.entry) {
      if (await ledger.create(plan.entry, stage)) {
        await ledger.carryOut(plan.entry, stage, plan.writes, before);
        return plan;
      }
      const lost = head;
      head = await ledger.head();
      if (head.seq >= until || (await interferes(ledger, lost, head, repository, touched))) break;
      plan = planAt(head);
    }
    await dropParts(cluster, partAddresses(stage));
  }
}

async function readBefore(ledger: Ledger, head: Head, scope: Scope, touched: Refs): Promise<Before> {
  const refs = [...touched.values()];
  const documents = await ledger.readOnTopOf<Document>(
    head,
    refs.map(({ kind, id }) => addressOf(scope, kind, id)),
  );
  const before: Before = new Map();
  for (const [i, { kind, id }] of refs.entries()) {
    const document = documents[i];
    if (isInScope(document, scope, kind))
      before.set(keyOf(kind, id), document.throughline.sealed ? 'sealed' : rowOf<RecordKind>(document));
  }
  return before;
}

/** Whether the entries between two heads may have changed any of the records. */
async function interferes(ledger: Ledger, from: Head, to: Head, repository: string, touched: Refs): Promise<boolean> {
  if (to.seq === from.seq) return false;
  if (to.seq - from.seq > STAGE_LIFE) return true;
  const entries = await ledger.entries(from.seq, to.seq - from.seq);
  return entries.some(
    (entry) =>
      entry.repository === repository &&
      entry.records.some(({ kind, id }) => kind === 'removal' || touched.has(keyOf(kind, id))),
  );
}
