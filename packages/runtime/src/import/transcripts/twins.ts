import { ownerOf, type StepDraft } from '@throughline/agents/steps';
import { type Context, findAll } from '@throughline/core/ports';
import { callsOf, type TraceRecord } from '@throughline/core/records';

/**
 * Codex may give a reply no id, and one is then made from its encrypted reasoning. Entire strips that out, so its copy
 * of the reply gets another id. This knows such a twin by its session and time, and gives it the id that is stored.
 */
export class Twins {
  private readonly context: Context;
  private readonly read = new Set<string>();
  private readonly storedIds = new Map<string, string>();

  constructor(context: Context) {
    this.context = context;
  }

  async join(drafts: readonly StepDraft[]): Promise<readonly StepDraft[]> {
    const steps = drafts.flatMap((draft) => (draft.kind === 'trace' && draft.idIsMadeUp ? draft.body : []));
    const erased = await this.mayBeErased(await this.withoutTwin(steps));
    if (this.storedIds.size + erased.size === 0) return drafts;
    return drafts.flatMap((draft) => (erased.has(draft.body.id) ? [] : this.renamed(draft)));
  }

  /** Notes the twins of these steps, and returns those that aren't stored under any id. */
  private async withoutTwin(steps: readonly TraceRecord[]): Promise<TraceRecord[]> {
    if (steps.length === 0) return [];
    const times = steps.map(({ timestamp }) => timestamp).sort();
    const where = {
      session_id: { in: [...new Set(steps.flatMap(({ session_id }) => session_id ?? []))] },
      timestamp: { gte: times[0] as string, lte: times.at(-1) as string },
    };
    const stored = await findAll(this.context.store, { from: 'trace', where });
    const held = new Set(stored.map(({ id }) => id));
    for (const { id } of steps) this.read.add(id);
    const others = new Map<string, string>();
    for (const step of stored) if (!this.read.has(step.id) && !hasCalls(step)) others.set(momentOf(step), step.id);
    return steps.filter((step) => {
      if (held.has(step.id)) return false;
      const twin = others.get(momentOf(step));
      if (twin) this.storedIds.set(step.id, twin);
      return !twin;
    });
  }

  /** An erased twin has left only its task and turn behind. What was erased must not come back in Entire's copy. */
  private async mayBeErased(steps: readonly TraceRecord[]): Promise<Set<string>> {
    const { store, origin } = this.context;
    const erasures =
      origin && steps.length > 0 ? await findAll(store, { from: 'removal', where: { reason: 'erased' } }) : [];
    const isReached = ({ timestamp, task_id, turn_id }: TraceRecord): boolean =>
      erasures.some(
        (erasure) =>
          timestamp < erasure.timestamp &&
          (erasure.task_ids.includes(task_id) || erasure.turn_ids.includes(this.idOf(turn_id) ?? '')),
      );
    return new Set(steps.filter(isReached).map(({ id }) => id));
  }

  private idOf<Id extends string | null>(id: Id): Id | string {
    return this.storedIds.get(id ?? '') ?? id;
  }

  private renamed(draft: StepDraft): StepDraft {
    if (draft.kind === 'revision') draft.body.turn_id = this.idOf(draft.body.turn_id);
    else if (draft.kind === 'task_event') draft.body.trace_id = this.idOf(draft.body.trace_id);
    else if (draft.kind === 'trace') {
      draft.body.id = this.idOf(draft.body.id);
      for (const field of ['parent_trace_id', 'prompt_trace_id', 'turn_id'] as const)
        draft.body[field] = this.idOf(draft.body[field]);
    }
    return draft;
  }
}

function momentOf({ session_id, agent_id, timestamp }: TraceRecord): string {
  return `${ownerOf(session_id, agent_id)} ${timestamp}`;
}

/** Such a step is known by its first call. */
function hasCalls(step: TraceRecord): boolean {
  return callsOf(step).length > 0;
}
