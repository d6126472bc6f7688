import { append, draftCleaner } from '../append/index.ts';
import { ThroughlineError } from '../errors/index.ts';
import { Claims, type Outcome } from '../ledger/index.ts';
import type { Context, Row } from '../ports/index.ts';
import {
  type Draft,
  derivedId,
  digestedJson,
  fillDefaults,
  type JsonObject,
  type Origin,
  sha256,
} from '../records/index.ts';
import { portable } from './portable.ts';

/** Earlier versions that a contradicting one is compared with. */
const VERSIONS_COMPARED = 20;

/**
 * Gathers the versions that one sender's records contradict. A sender gives a record's history in order, so only its
 * last word on each is a dispute.
 */
export class Disputes {
  readonly #open = new Map<string, Draft>();

  get size(): number {
    return this.#open.size;
  }

  note(drafts: readonly Draft[], outcomes: readonly Outcome[]): void {
    for (const [i, draft] of drafts.entries()) {
      const key = `${draft.kind} ${draft.body.id}`;
      if (outcomes[i] === 'disputed') this.#open.set(key, draft);
      else this.#open.delete(key);
    }
  }

  /** Stores them, and returns how many there are. */
  async keep(ctx: Context, origin: Origin): Promise<number> {
    const clean = draftCleaner(ctx.rules);
    const disputes: Draft[] = [];
    for (const draft of this.#open.values()) disputes.push(...(await disputeOf(ctx, clean(draft), origin)));
    this.#open.clear();
    await append(ctx, disputes);
    return disputes.length;
  }
}

/** None where it is only behind, as an old backup is, or differs only in what today's rules would redact. */
async function disputeOf(ctx: Context, { kind, body }: Draft, origin: Origin): Promise<Draft<'dispute'>[]> {
  const [held] = await ctx.store.get(kind, [body.id]);
  if (!held) return [];
  const { version } = held.stamp;
  const earlier = Array.from({ length: Math.min(version - 1, VERSIONS_COMPARED) }, (_, i) => ({
    id: body.id,
    version: version - 1 - i,
  }));
  const clean = draftCleaner(ctx.rules);
  const sent = new Claims(kind, body);
  const claimsOf = (row: typeof held): Claims =>
    new Claims(kind, clean({ ...portable(kind, row), mode: 'latest' } as Draft).body);
  const fields = claimsOf(held).contradictions(sent);
  const saidTheSame = (then: Claims): boolean =>
    then.contradictions(sent).length === 0 && !then.gapsFilledBy(sent).some((field) => fields.includes(field));
  const history = earlier.length > 0 ? await ctx.store.versions(kind, earlier) : [];
  if (fields.length === 0 || history.some((row) => row && saidTheSame(claimsOf(row)))) return [];
  const dispute = {
    id: derivedId('dispute', kind, body.id, sha256(digestedJson(kind, body)), origin.via, origin.id),
    record_kind: kind,
    record_id: body.id,
    task_id: 'task_id' in held ? held.task_id : null,
    session_id: 'session_id' in held ? held.session_id : null,
    origin,
    fields,
    version: body as unknown as JsonObject,
    timestamp: ctx.now(),
  };
  const defaulted = ['task_id', 'session_id', 'origin', 'fields', 'timestamp'];
  return [{ kind: 'dispute', mode: 'unique', defaulted, origin, body: dispute }];
}

/** Serves a disputed version from now on, and makes its origin the record's supplier. Only the store's owner may. */
export async function acceptDispute(ctx: Context, id: string): Promise<Row<'dispute'>> {
  const [dispute] = await ctx.store.get('dispute', [id]);
  if (!dispute)
    throw new ThroughlineError('NOT_FOUND', `There is no dispute "${id}". \`throughline disputes\` lists them.`);
  const { record_kind: kind, origin } = dispute;
  const body = fillDefaults(kind, { ...dispute.version });
  await append(ctx, [{ kind, mode: 'latest', as: 'successor', origin, body } as unknown as Draft]);
  return dispute;
}
