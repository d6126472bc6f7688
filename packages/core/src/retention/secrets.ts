import { draftCleaner } from '../append/index.ts';
import type { Context, Rules } from '../ports/index.ts';
import { type AnyBody, type Draft, kindOf, type RecordKind } from '../records/index.ts';
import { REDACTED } from '../redaction/index.ts';
import { ownEntries, type Portable, writtenBy } from '../transfer/index.ts';
import { newestOf } from './select.ts';

const LEAD_WORDS = 5;

/** A stored record that today's rules would redact. It never holds the secret. */
export interface SecretFinding {
  kind: RecordKind;
  id: string;
  session_id: string | null;
  /** Each field that holds one, with the plain words before the first, so that a person can tell what to rotate. */
  places: { field: string; after: string }[];
}

/** Looks through every version of every record: a later one may have replaced the words, but the store still has them. */
export async function findSecrets(ctx: Context): Promise<{ records: Portable[]; findings: SecretFinding[] }> {
  const placesIn = secretFinder(ctx.rules);
  const found = new Map<string, [Portable, SecretFinding]>();
  await ctx.store.settle();
  for await (const entry of ownEntries(ctx, 0, (await ctx.store.head()).seq)) {
    for (const record of await writtenBy(ctx, entry)) {
      const { kind, body } = record;
      const places = placesIn(record);
      const session_id = 'session_id' in body ? body.session_id : null;
      if (places.length > 0) found.set(`${kind} ${body.id}`, [record, { kind, id: body.id, session_id, places }]);
    }
  }
  return {
    records: await newestOf(
      ctx,
      [...found.values()].map(([record]) => record),
    ),
    findings: [...found.values()].map(([, finding]) => finding),
  };
}

function secretFinder(rules: Rules): (record: Portable) => SecretFinding['places'] {
  // A text that is only longer than today's limit holds no secret.
  const clean = draftCleaner({ ...rules, maxReasoningLength: Number.MAX_SAFE_INTEGER });
  return function placesIn({ kind, body }) {
    if (kind === 'dispute') return placesIn({ kind: body.record_kind, body: body.version } as unknown as Portable);
    const stored = body as unknown as AnyBody;
    const worded = Object.keys(stored).filter((field) => kindOf(kind).fields[field]?.redacted);
    const words = Object.fromEntries(worded.map((field) => [field, stored[field]]));
    const cleaned = clean({ kind, mode: 'latest', body: words } as unknown as Draft).body as unknown as AnyBody;
    return worded.flatMap((field) => {
      if (cleaned[field] === stored[field]) return [];
      const [before, after] = [JSON.stringify(stored[field]), JSON.stringify(cleaned[field])];
      return after.includes(REDACTED) ? { field, after: wordsBeforeSecret(before, after) } : [];
    });
  };
}

function wordsBeforeSecret(stored: string, cleaned: string): string {
  let start = 0;
  while (start < cleaned.length && stored[start] === cleaned[start]) start++;
  const words = cleaned.slice(Math.max(0, start - 200), start).split(/\\[nrt]|[\s"'`\\:=,{}[\]()<>]+/);
  // A word that the cleaning took away somewhere else may be the secret itself.
  const isSafe = (word: string): boolean =>
    /^-{0,2}\p{L}[\p{L}_.-]{0,30}$/u.test(word) && stored.split(word).length === cleaned.split(word).length;
  return words
    .slice(-2 * LEAD_WORDS)
    .filter(isSafe)
    .slice(-LEAD_WORDS)
    .join(' ');
}
