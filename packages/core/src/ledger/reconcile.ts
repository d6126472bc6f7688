import {
  type Account,
  type AnyBody,
  canonicalJson,
  type Draft,
  fillDefaults,
  type Origin,
  type Provenance,
  speaksFor,
  wasReadWhole,
} from '../records/index.ts';
import { Claims } from './claims.ts';
import { FILING, mergeBodies } from './merge.ts';
import { isEarlierStage } from './stages.ts';

export interface Version {
  body: object;
  provenance: Provenance;
}

export const ALL_OWN: Provenance = { sender: null, supplier: null, added: [], overruled: [] };

/** What should stand once a draft meets the version that is held, going by whose word each is. */
export function reconcile(draft: Draft, held: Version): Version | 'disputed' {
  const sender = draft.origin ?? null;
  if (draft.mode === 'unique' || draft.as === 'amendment')
    return { body: mergeBodies(draft, held.body), provenance: { ...held.provenance, sender } };
  if (draft.as === 'successor') return { body: draft.body, provenance: { ...ALL_OWN, sender, supplier: sender } };
  if (draft.as !== 'stranger' && speaksFor(sender, held.provenance.supplier)) return revised(draft, held);
  return sender === null ? observed(draft, held) : addedTo(draft, sender, held);
}

/** The supplier's new word meets its old one. What others added stays only where it still says nothing. */
function revised(draft: Draft, held: Version): Version {
  const sender = draft.origin ?? null;
  const { added } = held.provenance;
  const before = new Claims(draft.kind, held.body);
  // An old export doesn't take back what a later one carried on.
  if (sender?.via === 'file' && added.length > 0) {
    const sent = new Claims(draft.kind, draft.body);
    const differing = before.contradictions(sent);
    if (differing.length > 0 && isEarlierStage(draft.kind, sent.body, before.body, differing)) return held;
  }
  const own = { ...held.body } as AnyBody;
  // A reading that is meant to replace, as with `import --refresh`, leaves nothing that this machine was only told.
  const afresh = sender === null && draft.mode !== 'fuller';
  const isFiling = (field: string): boolean => !afresh && FILING.includes(field);
  for (const field of added.flatMap(({ fields }) => fields)) if (!isFiling(field)) delete own[field];
  let body = mergeBodies(draft, own) as AnyBody;
  // Sending a record again at a lower level takes nothing back.
  const mayStay = afresh ? [] : new Claims(draft.kind, body).gapsFilledBy(before);
  body = withFields(body, before.body, mayStay);
  const stays = (field: string): boolean => mayStay.includes(field) || isFiling(field);
  return { body, provenance: { ...held.provenance, sender, supplier: sender, added: only(added, stays) } };
}

/** What this machine sees replaces what it was told. Where the two agree, it keeps the rest of what it was told. */
function observed(draft: Draft, held: Version): Version {
  const seen = new Claims(draft.kind, draft.body);
  const told = new Claims(draft.kind, held.body);
  const accounts = accountsOf(held);
  const contradicted = seen.contradictions(told);
  if (contradicted.length > 0 || draft.mode !== 'fuller') {
    const wasEarly = isEarlierStage(draft.kind, told.body, seen.body, contradicted);
    const overruled = only(accounts, (field) => !wasEarly && contradicted.includes(field));
    return { body: draft.body, provenance: { ...ALL_OWN, overruled } };
  }
  const filed = FILING.filter((field) => field in told.body && told.body[field] !== seen.body[field]);
  const kept = [...seen.gapsFilledBy(told), ...filed];
  return {
    body: withFields(seen.body, told.body, kept),
    provenance: { ...ALL_OWN, added: only(accounts, (field) => kept.includes(field)) },
  };
}

/** Anyone may fill a gap, which makes them the supplier of nothing. */
function addedTo(draft: Draft, sender: Origin, held: Version): Version | 'disputed' {
  const before = new Claims(draft.kind, held.body);
  const sent = new Claims(draft.kind, draft.body);
  const differing = before.contradictions(sent);
  if (differing.length > 0) {
    if (isEarlierStage(draft.kind, sent.body, before.body, differing)) return held;
    // A store's later export seldom has the same name. Every other origin can show that it is the supplier.
    const areFiles = sender.via === 'file' && held.provenance.supplier?.via === 'file';
    if (!areFiles || !isEarlierStage(draft.kind, before.body, sent.body, differing)) return 'disputed';
  }
  const closed = [...FILING, ...(held.provenance.supplier ? [] : knownSilences(before.body))];
  const fields = [...differing, ...before.gapsFilledBy(sent).filter((field) => !closed.includes(field))].sort();
  if (fields.length === 0) return held;
  const added = [...only(held.provenance.added, (field) => !fields.includes(field)), { origin: sender, fields }];
  const body = fillDefaults(draft.kind, withFields(before.body, sent.body, fields));
  return { body, provenance: { ...held.provenance, sender, added } };
}

/** Where this machine read a step's transcript and found no words, nothing was said. That is no gap. */
function knownSilences(body: AnyBody): string[] {
  if (!wasReadWhole(body)) return [];
  const prompt = body.prompt_trace_id === body.id ? [] : ['prompt', 'prompt_trace_id'];
  return ['reasoning_text', 'reasoning_source', 'narration', ...prompt];
}

/** Whose word each field of a version is, where it isn't this machine's. */
function accountsOf({ body, provenance: { supplier, added } }: Version): Account[] {
  const others = new Set(added.flatMap(({ fields }) => fields));
  const fields = Object.keys(body).filter((field) => !others.has(field));
  return supplier ? [{ origin: supplier, fields: fields.sort() }, ...added] : added;
}

function only(accounts: readonly Account[], keep: (field: string) => boolean): Account[] {
  return accounts
    .map(({ origin, fields }) => ({ origin, fields: fields.filter(keep) }))
    .filter(({ fields }) => fields.length > 0);
}

function withFields(body: AnyBody, from: AnyBody, fields: readonly string[]): AnyBody {
  return fields.length === 0 ? body : { ...body, ...Object.fromEntries(fields.map((field) => [field, from[field]])) };
}

/** Whether two versions with one body are the word of the same origins, whoever sent each. */
export function isSameWord(a: Provenance, b: Provenance): boolean {
  const word = ({ supplier, added }: Provenance): string =>
    canonicalJson([supplier && [supplier.via, supplier.via === 'share' && supplier.key], added]);
  return a === b || word(a) === word(b);
}
