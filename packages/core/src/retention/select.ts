import { ThroughlineError } from '../errors/index.ts';
import { type Context, findAll, getMap } from '../ports/index.ts';
import { kindOf, RECORD_KINDS } from '../records/index.ts';
import { ownEntries, type Portable, portable, writtenBy } from '../transfer/index.ts';

/** Shorter text would match nearly every record, which is more likely a slip than a wish. */
export const MIN_ERASED_TEXT = 4;

export interface Selection {
  ids?: readonly string[] | undefined;
  sessionId?: string | undefined;
  text?: string | undefined;
}

const folded = (text: string): string => text.normalize('NFC').toLowerCase().replace(/\s+/g, ' ');

/** Whether a text holds `wanted`, in any letter case and however its lines are wrapped. */
export function textMatcher(wanted: string): (text: string) => boolean {
  const needle = folded(wanted).trim();
  if ([...needle].length < (/[^\0-\u2e7f]/.test(needle) ? 2 : MIN_ERASED_TEXT)) {
    throw new ThroughlineError(
      'BAD_INPUT',
      `The text to erase must have at least ${MIN_ERASED_TEXT} characters, or it would match nearly everything.`,
    );
  }
  return (text) => folded(text).includes(needle);
}

/** The records to erase: all that any part of the selection names. An id that nothing ever had is an error. */
export async function selectRecords(ctx: Context, { ids = [], sessionId, text }: Selection): Promise<Portable[]> {
  const { store } = ctx;
  const matches = text === undefined ? null : textMatcher(text);
  await store.settle();
  const found = new Map<string, Portable>();
  const add = (record: Portable): void => void found.set(`${record.kind} ${record.body.id}`, record);

  const unknown = new Set(ids);
  for (const kind of RECORD_KINDS.filter((each) => ids.length > 0 && kindOf(each).erasedBy.id)) {
    for (const row of (await getMap(store, kind, ids)).values()) {
      unknown.delete(row.id);
      add(portable(kind, row));
    }
    for (const [i, seal] of (await store.seals(kind, ids)).entries()) if (seal) unknown.delete(ids[i] as string);
  }
  if (unknown.size > 0)
    throw new ThroughlineError('NOT_FOUND', `No record has the id ${[...unknown].join(', ')}. Nothing was erased.`);

  if (sessionId !== undefined) {
    for (const from of RECORD_KINDS.filter((kind) => kindOf(kind).erasedBy.session)) {
      for (const row of await findAll(store, { from, where: { session_id: sessionId } })) add(portable(from, row));
    }
  }
  if (matches) {
    // Earlier versions count too: a fuller reading may have replaced the words, but the store still has them.
    for await (const entry of ownEntries(ctx, 0, (await store.head()).seq)) {
      for (const record of await writtenBy(ctx, entry))
        if (kindOf(record.kind).erasedBy.text && holds(record.body, matches, false)) add(record);
    }
  }
  return newestOf(ctx, [...found.values()]);
}

/** Words may be found in an earlier version. The index follows the newest, so a removal must name that one's turn. */
export async function newestOf({ store }: Context, records: readonly Portable[]): Promise<Portable[]> {
  const newest = new Map<string, Portable>();
  for (const kind of RECORD_KINDS) {
    const ids = records.flatMap((record) => (record.kind === kind ? record.body.id : []));
    for (const [id, row] of await getMap(store, kind, ids)) newest.set(`${kind} ${id}`, portable(kind, row));
  }
  return records.map((record) => newest.get(`${record.kind} ${record.body.id}`) ?? record);
}

/** Hashes are left out, since short text occurs in them by chance. */
const HASHED =
  /^(id|call_id|started_by|artifact_id|link_id|turn_id|\w*trace_id|fingerprints|text_hash|digest|first_parts)$/;

function holds(value: unknown, matches: (text: string) => boolean, free: boolean): boolean {
  if (typeof value === 'string') return matches(value);
  if (typeof value !== 'object' || value === null) return false;
  return Object.entries(value).some(
    ([key, item]) =>
      (free && matches(key)) || ((free || !HASHED.test(key)) && holds(item, matches, free || key === 'metadata')),
  );
}
