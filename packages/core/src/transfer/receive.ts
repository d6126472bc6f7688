import { withLiveDocumentIds } from '../append/index.ts';
import { ThroughlineError } from '../errors/index.ts';
import { requireKnownFormat } from '../ledger/index.ts';
import type { Context } from '../ports/index.ts';
import { isJsonObject, type Origin, type RecordKind, sha256 } from '../records/index.ts';
import { parseTime } from '../text/index.ts';
import { admitted } from './door.ts';
import { draftOf, isScanned } from './drafts.ts';
import { Intake, type OutcomeCounts } from './intake.ts';
import type { Portable } from './portable.ts';

export const MAX_PUSH_RECORDS = 1_000;

export interface PushBody {
  format: number;
  records: { kind: RecordKind; body: object }[];
  /** When the commit was made that the documents among the records were scanned at. */
  documents_as_of?: string;
  /** A secret of the sending store, by which the server knows it again under another token. */
  sender?: string;
}

export interface PushAnswer extends OutcomeCounts {
  /** Documents and files, where this server has newer ones or a checkout of its own. */
  ignored: number;
  /** Empty until the first record. A sender starts again when it changes. */
  ledger_id: string;
}

/** Takes one batch of a push, whole or not at all. `ctx.origin` is the sender's token, where the server has any. */
export async function receiveRecords(ctx: Context, body: unknown): Promise<PushAnswer> {
  if (!isJsonObject(body) || !Array.isArray(body.records)) {
    throw new ThroughlineError('BAD_INPUT', 'The body must be an object with "format" and a list of "records".');
  }
  requireKnownFormat(body.format, 'This push');
  if (body.records.length > MAX_PUSH_RECORDS)
    throw new ThroughlineError('LIMIT_EXCEEDED', `A push can hold at most ${MAX_PUSH_RECORDS} records. Split it.`);
  const records = body.records.map((item, i): Portable => {
    const { kind, body: given } = isJsonObject(item) ? item : { kind: null, body: null };
    const record =
      kind === 'removal' ? "a push can't erase. Run `throughline erase` on the server" : admitted(kind, given);
    if (typeof record === 'string') throw new ThroughlineError('BAD_INPUT', `Record ${i + 1}: ${record}.`);
    return record;
  });

  const documents = records.some(isScanned) && (await takesDocuments(ctx, parseTime(body.documents_as_of)));
  const taken = records.filter((record) => documents || !isScanned(record));
  const drafts = await withLiveDocumentIds(
    ctx,
    taken.map((record) => draftOf(record, ctx.checkout)),
  );
  const intake = await Intake.begin(ctx, senderOf(ctx, body.sender));
  // Documents are the default branch's, whoever pushes them.
  await intake.write(drafts.map((draft) => (isScanned(draft) ? { ...draft, as: 'successor' } : draft)));
  await intake.end();
  return { ...intake.counts, ignored: records.length - taken.length, ledger_id: (await ctx.store.head()).ledger_id };
}

function senderOf({ origin }: Context, secret: unknown): Origin {
  const key = typeof secret === 'string' && secret.length >= 32 ? sha256(secret) : undefined;
  return origin ? { ...origin, ...(key && { key }) } : { via: 'api', id: key ?? 'anonymous' };
}

/** A laptop that hasn't pulled for a week must not turn the team's requirements back. */
async function takesDocuments(ctx: Context, asOf: string | null): Promise<boolean> {
  if (ctx.workspace || asOf === null) return false;
  const key = `pushed-documents/${JSON.stringify([ctx.tenant, ctx.repository])}`;
  const newest = (await ctx.state.get<string>(key)) ?? '';
  // A commit dated in the future would shut out everyone else's until then.
  const time = asOf < ctx.now() ? asOf : ctx.now();
  if (time > newest) await ctx.state.set(key, time);
  return time >= newest;
}
