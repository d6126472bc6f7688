import { ownerOf } from '@throughline/agents/steps';
import { findAll, getMap, type Store } from '@throughline/core/ports';
import type { Draft, Records, TraceRecord } from '@throughline/core/records';

const KINDS = ['trace', 'revision', 'task_event'] as const;
type Kind = (typeof KINDS)[number];

interface Holder {
  /** Null for a record that was removed. */
  owner: string | null;
  removedAt?: string | null;
  traceId: string | null;
  trace: TraceRecord | null;
}

function holderOf(body: Records[Kind]): Holder {
  if ('source_agent_id' in body)
    return { owner: ownerOf(body.session_id, body.source_agent_id), traceId: body.cot_trace_id, trace: null };
  const owner = ownerOf(body.session_id, body.agent_id);
  return 'event' in body ? { owner, traceId: body.trace_id, trace: null } : { owner, traceId: body.id, trace: body };
}

/** Who has the ids that a batch of drafts names: in the store, or earlier in the batch. */
export class Holders {
  private readonly store: Store;
  private readonly held: Record<Kind, Map<string, Holder>> = {
    trace: new Map(),
    revision: new Map(),
    task_event: new Map(),
  };
  private readonly asked = new Map<string, boolean>();

  private constructor(store: Store) {
    this.store = store;
  }

  static async of(store: Store, drafts: readonly Draft[]): Promise<Holders> {
    const holders = new Holders(store);
    const [removals] = drafts.length > 0 ? await store.find([{ from: 'removal', limit: 1 }]) : [[]];
    for (const kind of KINDS) {
      const times = wantedAt(kind, drafts);
      const found = await getMap(store, kind, times.keys());
      for (const body of found.values()) {
        holders.take(kind, body);
        times.delete(body.id);
      }
      for (const [id, removedAt] of removals.length > 0 && times.size > 0 ? await sealedAt(store, kind, times) : [])
        holders.held[kind].set(id, { owner: null, removedAt, traceId: null, trace: null });
    }
    return holders;
  }

  get(kind: Kind, id: string): Holder | undefined {
    return this.held[kind].get(id);
  }

  trace(id: string): TraceRecord | null {
    return this.get('trace', id)?.trace ?? null;
  }

  isAnothers(kind: Kind, id: string | null, owner: string): boolean {
    const holder = id === null ? undefined : this.get(kind, id);
    return holder !== undefined && holder.owner !== owner;
  }

  /** As `isAnothers`, for a record made at `time`. What was removed must never come back, so only a later one can be new. */
  keepsOut(kind: Kind, id: string, owner: string, time: string): boolean {
    const holder = this.get(kind, id);
    return holder?.owner === null ? (holder.removedAt ?? time) < time : this.isAnothers(kind, id, owner);
  }

  take(kind: Kind, body: Records[Kind]): void {
    if (!this.held[kind].has(body.id)) this.held[kind].set(body.id, holderOf(body));
  }

  /** Whether a trace has this id, or had it until it was removed. */
  async isTaken(id: string): Promise<boolean> {
    if (this.held.trace.has(id)) return true;
    const isTaken =
      this.asked.get(id) ??
      Boolean((await this.store.get('trace', [id]))[0] ?? (await this.store.seals('trace', [id]))[0]);
    this.asked.set(id, isTaken);
    return isTaken;
  }

  async tracesAt(timestamp: string): Promise<TraceRecord[]> {
    const stored = await findAll(this.store, {
      from: 'trace',
      where: { timestamp: { gte: timestamp, lte: timestamp } },
    });
    return [
      ...[...this.held.trace.values()].flatMap(({ trace }) => (trace?.timestamp === timestamp ? trace : [])),
      ...stored,
    ];
  }
}

/** The ids of a kind that the drafts have or refer to, each with the time of the last that has it. */
function wantedAt(kind: Kind, drafts: readonly Draft[]): Map<string, string> {
  const times = new Map<string, string>();
  for (const draft of drafts) {
    if (draft.kind !== kind) continue;
    const time = draft.kind === 'revision' ? draft.body.created_at : draft.body.timestamp;
    if (time > (times.get(draft.body.id) ?? '')) times.set(draft.body.id, time);
    if (draft.kind !== 'trace') continue;
    const { parent_trace_id, prompt_trace_id, turn_id, timestamp } = draft.body;
    for (const id of [parent_trace_id, prompt_trace_id, turn_id]) if (id && !times.has(id)) times.set(id, timestamp);
  }
  return times;
}

/** Those of the ids that are sealed, each with when it was, where that is before the last of the drafts. */
async function sealedAt(
  store: Store,
  kind: Kind,
  times: ReadonlyMap<string, string>,
): Promise<Map<string, string | null>> {
  const ids = [...times.keys()];
  const seals = await store.seals(kind, ids);
  const sealed = new Map<string, string | null>(ids.flatMap((id, i) => (seals[i] ? [[id, null]] : [])));
  const latest = [...sealed.keys()]
    .map((id) => times.get(id) ?? '')
    .sort()
    .at(-1);
  for (const { targets, timestamp } of latest
    ? await findAll(store, { from: 'removal', where: { timestamp: { lt: latest } } })
    : [])
    for (const target of targets) if (target.kind === kind && sealed.has(target.id)) sealed.set(target.id, timestamp);
  return sealed;
}
