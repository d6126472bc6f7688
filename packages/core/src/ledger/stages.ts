import { type AnyBody, isJsonObject, type RecordKind } from '../records/index.ts';

const WORDS = ['reasoning_text', 'narration', 'decision'];
/** What grows while a reply is written and its calls end. */
const DEEDS = [
  'metadata',
  'token_count',
  'duration_ms',
  'files_actual',
  'files_read',
  'artifacts_produced',
  'checks',
  'briefs',
  'answers',
  'review_comments',
  'commits',
];

/**
 * Whether two readings of a step differ in `fields` only because `early` was taken before the reply had ended. Longer
 * words alone don't show that: the step must have done more, too.
 */
export function isEarlierStage(kind: RecordKind, early: AnyBody, late: AnyBody, fields: readonly string[]): boolean {
  if (kind !== 'trace' || !fields.every((field) => WORDS.includes(field) || DEEDS.includes(field))) return false;
  const wentOn = fields.some((field) => DEEDS.includes(field)) || (early.narration === null && late.narration !== null);
  // The decision sums up the calls, so it is worded anew with each.
  return wentOn && fields.every((field) => field === 'decision' || grewInto(early[field], late[field]));
}

function grewInto(early: unknown, late: unknown): boolean {
  if (early == null || early === 'unknown' || early === late) return true;
  if (typeof early === 'string') return typeof late === 'string' && late.startsWith(early);
  if (typeof early === 'number') return typeof late === 'number' && late > early;
  if (Array.isArray(early)) {
    if (!Array.isArray(late)) return false;
    const items = new Set(late);
    return early.every((item, i) => (typeof item === 'string' ? items.has(item) : grewInto(item, late[i])));
  }
  return (
    isJsonObject(early) && isJsonObject(late) && Object.keys(early).every((key) => grewInto(early[key], late[key]))
  );
}
