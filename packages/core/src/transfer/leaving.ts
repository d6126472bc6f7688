import { draftCleaner } from '../append/index.ts';
import { citedWithin } from '../citations/index.ts';
import type { Context } from '../ports/index.ts';
import { type Draft, kindOf, type ShareLevel } from '../records/index.ts';
import { atLevel } from './level.ts';
import type { Portable } from './portable.ts';

/**
 * Returns the one way out: a record as it may leave the machine, if at all. It may have been stored under older rules,
 * so it is redacted again, and loses the paths outside the repository that its prompt cited.
 */
export function leaving(ctx: Context, level: ShareLevel): (record: Portable) => Promise<Portable | null> {
  // A text was cut when it was stored, and a limit that has been lowered since is no reason to lose more of it.
  const clean = draftCleaner({ ...ctx.rules, maxReasoningLength: Number.POSITIVE_INFINITY });
  const within = citedWithin(ctx);
  return async (record) => {
    const shared = atLevel(record, level);
    if (!shared) return null;
    const { body } = clean({ ...shared, mode: 'latest' } as Draft);
    if ('cited' in body) body.cited = await within(body.cited);
    if ('targets' in body) {
      body.targets = body.targets.filter(({ kind }) => kindOf(kind).sharedFrom !== 'never');
      if (body.targets.length === 0) return null;
    }
    return { kind: shared.kind, body } as Portable;
  };
}
