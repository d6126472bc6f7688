export const REDACTED = '[REDACTED]';

/** Where a secret lies in a text. */
export type Span = [start: number, end: number];

/**
 * One kind of secret. `pattern` is global, and takes time in step with the text: what it repeats is either bounded,
 * or ends the match.
 */
export interface Rule {
  pattern: RegExp;
  /** Null where the match turns out to be harmless. */
  secret(match: RegExpExecArray): Span | null;
}

/** The end of a match, where the secret is its last `value.length` characters. */
export function tail(match: RegExpExecArray, value: string): Span {
  const end = match.index + match[0].length;
  return [end - value.length, end];
}

const STANDS_IN =
  /^(?:\$[{(A-Z_]|\$[a-z_]+$|%\w+%$|%[sv]$|\{\{|\{\w*\}$|<[\w -]*>?$|\[REDACTED|(?:[a-z]{2,6}[-_]){0,3}[*x.…]+$|(?:your|YOUR)[-_ ])/;

/** Whether a value only stands for a secret, as `$TOKEN` and `<password>` do. */
export function isPlaceholder(value: string): boolean {
  return value === '' || STANDS_IN.test(value.slice(0, 200));
}

/** Whether a value looks generated rather than written. */
export function looksRandom(value: string): boolean {
  const start = value.slice(0, 200);
  if (start.length < 16 || /\s/.test(start)) return false;
  const changes = start.match(/[A-Za-z]\d|\d[A-Za-z]|[a-z][A-Z](?![a-z]{2})/g) ?? [];
  return changes.length >= 3 || (/[A-Za-z\d]{16}/.test(start) && /\d{3}/.test(start));
}
