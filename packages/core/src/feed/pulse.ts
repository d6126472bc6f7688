import { ThroughlineError } from '../errors/index.ts';
import type { Context } from '../ports/index.ts';

/** Past this many entries it is cheaper to say that anything may have happened. */
const ENTRIES_READ = 64;
const HASH_LENGTH = 16;

/** What has happened to a repository since a mark. */
export interface Pulse {
  mark: string;
  changed: boolean;
  removed: boolean;
  replaced: boolean;
  revisedSteps: string[];
}

/** A mark holds its entry's hash, so a ledger that was restored and has grown past it again is still told apart. */
export async function pulse(ctx: Context, after: string | null): Promise<Pulse> {
  const head = await ctx.store.head();
  const mark = `${head.seq}.${head.hash.slice(0, HASH_LENGTH)}`;
  const still = { mark, changed: false, removed: false, replaced: false, revisedSteps: [] };
  if (after === null || after === mark) return still;
  const [, digits, hash] = /^(\d{1,15})\.([0-9a-f]{16})$/.exec(after) ?? [];
  if (!hash) throw new ThroughlineError('BAD_INPUT', '`after` must be the `mark` of an earlier pulse.');

  const seq = Number(digits);
  const replaced = { ...still, changed: true, removed: true, replaced: true };
  if (seq >= head.seq) return replaced;
  const entries = await ctx.store.entries(seq, ENTRIES_READ);
  if (entries[0] && !entries[0].previous.startsWith(hash)) return replaced;
  if (head.seq - seq > ENTRIES_READ) return { ...replaced, replaced: false };

  const ours = entries.filter(({ repository }) => repository === ctx.repository);
  const refs = ours.flatMap(({ records }) => records);
  // A cluster's head can show an entry a moment before it can be read, so the mark goes only as far as the reading.
  const last = entries.at(-1);
  return {
    mark: last ? `${last.seq}.${last.hash.slice(0, HASH_LENGTH)}` : after,
    changed: ours.length > 0,
    removed: refs.some(({ kind }) => kind === 'removal'),
    replaced: false,
    revisedSteps: [...new Set(refs.flatMap(({ kind, id, version }) => (kind === 'trace' && version > 1 ? id : [])))],
  };
}
