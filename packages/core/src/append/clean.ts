import { ThroughlineError } from '../errors/index.ts';
import type { Rules } from '../ports/index.ts';
import { type Draft, fillDefaults, type JsonObject, kindOf, MAX_ID_LENGTH } from '../records/index.ts';
import { isSecretField, memberName, REDACTED, redactor } from '../redaction/index.ts';
import { cutVisibly, wellFormed } from '../text/index.ts';

export const MAX_NESTING = 64;
/** Any other key may be a secret itself. */
const PLAIN_KEY = /^[a-z_]{1,24}$/;
/** Most short texts of a batch are the same few: tools, outcomes, paths and commands. */
const MAX_REMEMBERED_LENGTH = 200;

type Body = Record<string, unknown>;
type Rewrite = (text: string, field?: string) => string;

/** Returns a function that makes a draft fit to store: well-formed, without secrets, and within the length limits. */
export function draftCleaner(rules: Rules): (draft: Draft) => Draft {
  const redact = redactor(rules.redactPatterns);
  const known = new Map<string, string>();
  const redacted: Rewrite = (text, field) => {
    if (field && isSecretField(field, text)) return REDACTED;
    if (text.length > MAX_REMEMBERED_LENGTH) return redact(wellFormed(text));
    let clean = known.get(text);
    if (clean === undefined) {
      clean = redact(wellFormed(text));
      known.set(text, clean);
    }
    return clean;
  };
  return function clean(draft): Draft {
    if (draft.kind === 'dispute') {
      const { body } = clean({ kind: draft.body.record_kind, body: draft.body.version } as unknown as Draft);
      return { ...draft, body: { ...draft.body, version: body as unknown as JsonObject } };
    }
    const source = draft.body as unknown as Body;
    const body: Body = { ...source };
    const { fields } = kindOf(draft.kind);
    for (const field in source) {
      const given = source[field];
      if (given === null || typeof given === 'number') continue;
      const rule = fields[field];
      const value = rewriteTexts(given, rule?.redacted ? redacted : wellFormed, 0);
      if (typeof value === 'string' && (field === 'id' || field.endsWith('_id'))) checkId(field, value);
      const limit = rule?.maxLength?.(rules.maxReasoningLength);
      // Cut after redacting, or half of a secret would no longer be recognised.
      const cut = typeof value === 'string' && limit ? cutVisibly(value, limit) : value;
      if (cut !== given) body[field] = cut;
    }
    return { ...draft, body: fillDefaults(draft.kind, body) } as unknown as Draft;
  };
}

/** With today's secrets taken out of every text in it, for what is put together from records to leave the machine. */
export function redactedAgain<T>(value: T, { redactPatterns }: Rules): T {
  const redact = redactor(redactPatterns);
  return rewriteTexts(value, (text) => redact(text), 0) as T;
}

function checkId(field: string, value: string): void {
  if (value.length > MAX_ID_LENGTH) {
    throw new ThroughlineError(
      'LIMIT_EXCEEDED',
      `${field} has ${value.length} characters. An id can have at most ${MAX_ID_LENGTH}.`,
    );
  }
  if (value.trim() === '') throw new ThroughlineError('BAD_INPUT', `${field} is empty. Give it a value.`);
}

/** Copies only what changes, which is rarely anything. */
function rewriteTexts(value: unknown, rewrite: Rewrite, depth: number, field?: string): unknown {
  if (typeof value === 'string') return rewrite(value, field);
  if (typeof value !== 'object' || value === null) return value;
  if (depth >= MAX_NESTING)
    throw new ThroughlineError('LIMIT_EXCEEDED', `JSON can be nested at most ${MAX_NESTING} levels deep. Flatten it.`);
  if (Array.isArray(value)) {
    if (value.length === 0) return value;
    const items = value.map((item, i) => rewriteTexts(item, rewrite, depth + 1, memberName(value, i, field)));
    return items.some((item, i) => item !== value[i]) ? items : value;
  }
  const source = value as Body;
  let changed: Map<string, [string, unknown]> | undefined;
  for (const key of Object.keys(source)) {
    const name = PLAIN_KEY.test(key) ? key : rewrite(key);
    const given = source[key];
    const holdsText = given !== null && typeof given !== 'number';
    const item = holdsText ? rewriteTexts(given, rewrite, depth + 1, memberName(source, key, field)) : given;
    if (name !== key || item !== given) changed = (changed ?? new Map()).set(key, [name, item]);
  }
  return changed ? Object.fromEntries(Object.entries(source).map((entry) => changed.get(entry[0]) ?? entry)) : value;
}
