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
  /** A harmless match is passed over whole. Otherwise the search goes on inside it. */
  whole?: boolean;
}

export interface RuleGroup {
  /** What a text must hold for any of the rules to match. Null where looking for that would save no time. */
  hint: RegExp | null;
  rules: Rule[];
}

/** The end of a match, where the secret is its last `value.length` characters. */
export function tail(match: RegExpExecArray, value: string): Span {
  const end = match.index + match[0].length;
  return [end - value.length, end];
}

const STANDS_IN =
  /^(?:\$[{(A-Z_]|\$[a-z_]+$|%\w+%$|%[sv]$|\{\{|\{\w*\}$|<[\w -]*>?$|\[REDACTED|\[R?E?D?A?C?T?E?…|(?:[a-z]{2,6}[-_]){0,3}[*x.…]+$|(?:your|YOUR)[-_ ])/;

/** Whether a value only stands for a secret, as `$TOKEN` and `<password>` do. */
export function isPlaceholder(value: string): boolean {
  return value === '' || STANDS_IN.test(value.slice(0, 200));
}

/** For a pattern whose match ends with the secret, in the last group that took part. */
export function lastGroup(isSecret: (value: string) => boolean = () => true): Rule['secret'] {
  return (match) => {
    const value = match.findLast((group) => group !== undefined) ?? '';
    return !isPlaceholder(value) && isSecret(value) ? tail(match, value) : null;
  };
}
