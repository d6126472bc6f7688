const FENCE = /^[\s>]*(`{3,}|~{3,})(?!.*`)/;
export const CODE_LEFT_OUT = '[code]';

/** Markdown with a mark in place of each block of code, which is never stored. A block that isn't closed runs to the end. */
export function withoutCode(markdown: string): string {
  const kept: string[] = [];
  let open: string | null = null;
  for (const line of markdown.split(/\r?\n/)) {
    const fence = FENCE.exec(line)?.[1];
    if (open === null) kept.push(fence ? line.slice(0, line.indexOf(fence)) + CODE_LEFT_OUT : line);
    if (open === null) open = fence ?? null;
    else if (fence?.startsWith(open) && line.trimEnd().endsWith(fence)) open = null;
  }
  return kept.join('\n').trim();
}
