const SYNONYMS: Record<string, string> = { TASK: 'T', REQUIREMENT: 'REQ', USERSTORY: 'US', STORY: 'US' };

/** What two spellings of one id share: `US-01`, `us1` and `User Story 1`; `dsn~cache~1` and `dsn~cache~2`. */
export function idKey(id: string): string {
  if (id.includes('~')) return id.split('~', 2).join('~');
  return id
    .toUpperCase()
    .replace(/(?<=\p{L})[-_ ]/gu, '')
    .replace(/(?<!\d)0+(?=\d)/g, '')
    .replace(/^[A-Z]+/, (prefix) => SYNONYMS[prefix] ?? prefix);
}

export function isTaskId(id: string): boolean {
  return /^T\d/.test(idKey(id));
}

/** An id's letters, such as `FR`, which say what family it belongs to. */
export function idFamily(id: string): string {
  return id.includes('~') ? '~' : (/^\D*/.exec(idKey(id))?.[0] ?? '');
}

/** Hyphenated words, in lower case. A tracker's ids, such as `shop-a1b.2`, look like any other, so compare these with known ones. */
export function slugsOf(text: string): string[] {
  return (
    text.toLowerCase().match(/(?<![\w-])[a-z][a-z\d_]{0,40}(?:-[a-z\d]{1,40}){1,8}(?:\.\d{1,4}){0,5}(?![\w-])/g) ?? []
  );
}
