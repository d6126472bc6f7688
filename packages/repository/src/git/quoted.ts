const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

/** A path as git prints it, in quotes where it holds a quote or a control character, as records hold it. */
export function unquotePath(printed: string): string {
  const path = printed.startsWith('"')
    ? printed
        .slice(1, -1)
        .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
          code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
        )
    : printed;
  return path.normalize('NFC');
}
