/** Returns a function that replaces secrets in a text. `patterns` are the user's own regular expressions. */
export function redactor(patterns: readonly string[] = []): (text: string) => string {
  const rules = [/\bsk-[\w-]{20,}/g, ...patterns.map((pattern) => new RegExp(pattern, 'g'))];
  return (text) => rules.reduce((result, rule) => result.replace(rule, '[REDACTED]'), text);
}
