import { isRandomId, ownerOf, type StepDraft } from '@throughline/agents/steps';
import type { Store } from '@throughline/core/ports';
import { type Draft, derivedId, isJsonObject, type TraceRecord } from '@throughline/core/records';
import { Holders } from './holders.ts';

/**
 * A record's id comes from its message's or call's, which a relay or another provider may have given to another
 * session too. The first to be stored keeps it. Any other gets an id that is derived from its session and agent as well.
 */
export class OwnIds {
  private readonly store: Store;
  /** From the id that a step would have of its own, to the one that it has: a fork's copy has its original's. */
  private readonly moved = new Map<string, string>();

  constructor(store: Store) {
    this.store = store;
  }

  /** The drafts as they are to be appended, which must be done before the next call. */
  async settle(drafts: readonly StepDraft[]): Promise<Draft[]> {
    const holders = await Holders.of(this.store, drafts);
    const settled: Draft[] = [];
    let step: TraceRecord | null = null;
    let given: string | null = null;
    for (const draft of drafts) {
      if (draft.kind === 'trace') {
        given = draft.body.id;
        const owner = ownerOf(draft.body.session_id, draft.body.agent_id);
        const isPlain = !draft.owners && !namedBy(draft.body).some((id) => holders.isAnothers('trace', id, owner));
        step = isPlain ? draft.body : await this.traceFor(draft, holders);
        holders.take('trace', step);
        settled.push(isPlain ? draft : { kind: 'trace', mode: draft.mode, body: step });
      } else if (draft.kind === 'revision' && step && draft.body.cot_trace_id === given) {
        const body = { ...draft.body, cot_trace_id: step.id, turn_id: step.turn_id };
        const held = holders.get('revision', body.id);
        const owner = ownerOf(step.session_id, step.agent_id);
        const isAnothers = holders.keepsOut('revision', body.id, owner, body.created_at) && held?.traceId !== step.id;
        if (isAnothers && !isRandomId(body.tool_call_id ?? '') && (step.id !== given || !isCopy(step)))
          body.id = ownId(body.id, holders.get('trace', step.id)?.owner ?? owner);
        holders.take('revision', body);
        // Release 0.1.0 hung it from the other session's step.
        settled.push({ ...draft, body, mode: step.id !== given && held?.traceId === given ? 'refresh' : draft.mode });
      } else if (draft.kind === 'task_event') {
        const body = { ...draft.body, trace_id: step && draft.body.trace_id === given ? step.id : draft.body.trace_id };
        const held = holders.get('task_event', body.id);
        const owner = ownerOf(body.session_id, body.agent_id);
        if (
          holders.keepsOut('task_event', body.id, owner, body.timestamp) &&
          (!body.trace_id || held?.traceId !== body.trace_id)
        )
          body.id = ownId(body.id, holders.get('trace', body.trace_id ?? '')?.owner ?? owner);
        holders.take('task_event', body);
        settled.push({ ...draft, body });
      } else settled.push(draft);
    }
    return settled;
  }

  private async traceFor({ body, owners }: StepDraft & { kind: 'trace' }, holders: Holders): Promise<TraceRecord> {
    const owner = ownerOf(body.session_id, body.agent_id);
    let id = await this.placeOf(body.id, owner, holders);
    if (
      id === body.id &&
      holders.keepsOut('trace', id, owner, body.timestamp) &&
      !isSameStep(body, holders.trace(id))
    ) {
      const own = ownId(id, owner);
      // A fork's copies keep their times, and their original may have had to move too.
      const original = (await holders.tracesAt(body.timestamp)).find(
        (other) => other.id === ownId(body.id, ownerOf(other.session_id, other.agent_id)),
      );
      if (original) holders.take('trace', original);
      id = original?.id ?? own;
      this.moved.set(own, id);
    }
    const placed = async (named: string | null, by = owner): Promise<string | null> =>
      named === body.id && by === owner ? id : named && this.placeOf(named, by, holders);
    return {
      ...body,
      id,
      parent_trace_id: await placed(body.parent_trace_id, owners?.parent),
      prompt_trace_id: await placed(body.prompt_trace_id, owners?.prompt),
      turn_id: await placed(body.turn_id, owners?.turn),
    };
  }

  private async placeOf(id: string, owner: string, holders: Holders): Promise<string> {
    if (!holders.isAnothers('trace', id, owner)) return id;
    const own = ownId(id, owner);
    return this.moved.get(own) ?? ((await holders.isTaken(own)) ? own : id);
  }
}

function ownId(id: string, owner: string): string {
  return derivedId('own', id, owner);
}

function namedBy({ id, parent_trace_id, prompt_trace_id, turn_id }: TraceRecord): (string | null)[] {
  return [id, parent_trace_id, prompt_trace_id, turn_id];
}

function isCopy({ metadata }: TraceRecord): boolean {
  return metadata?.source === 'copy';
}

/** For two sessions' steps under one id: whether one is a fork's copy of the other. */
function isSameStep(step: TraceRecord, held: TraceRecord | null): boolean {
  const [call] = Array.isArray(step.metadata?.calls) ? step.metadata.calls : [];
  if (isCopy(step) || (isJsonObject(call) && isRandomId(String(call.id)))) return true;
  return held !== null && (held.timestamp === step.timestamp || (isCopy(held) && held.decision === step.decision));
}
