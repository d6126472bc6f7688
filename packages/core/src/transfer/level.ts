import { type AnyBody, kindOf, SHARE_LEVELS, type ShareLevel } from '../records/index.ts';
import type { Portable } from './portable.ts';

/** A record as it may leave the machine, if at all. Sending it again at a higher level fills in what this leaves out. */
export function atLevel(record: Portable, level: ShareLevel): Portable | null {
  const isAbove = (needed: ShareLevel): boolean => SHARE_LEVELS.indexOf(needed) > SHARE_LEVELS.indexOf(level);
  const { sharedFrom, fields } = kindOf(record.kind);
  if (sharedFrom === 'never' || isAbove(sharedFrom)) return null;
  const whole = record.body as unknown as AnyBody;
  const body = { ...whole };
  for (const [field, rule] of Object.entries(fields))
    if (rule.sharedFrom !== 'lineage' && isAbove(rule.sharedFrom)) body[field] = rule.standIn(whole);
  return { kind: record.kind, body } as unknown as Portable;
}
