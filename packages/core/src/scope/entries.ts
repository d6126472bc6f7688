import { ThroughlineError } from '../errors/index.ts';
import { requirePath } from '../paths/index.ts';

export const MAX_SCOPE_ENTRIES = 10_000;

/** Declared paths, folders and globs as records hold them. A folder keeps its closing slash. */
export function scopeEntries(given: readonly string[], root: string | null = null): string[] {
  if (given.length > MAX_SCOPE_ENTRIES) {
    throw new ThroughlineError(
      'LIMIT_EXCEEDED',
      `A scope can name at most ${MAX_SCOPE_ENTRIES} files at once. Name their folders instead.`,
    );
  }
  const entries = given.map((text) => {
    const entry = text.trim();
    if (/^\.[/\\]?$/.test(entry)) return '**';
    return requirePath(entry, root) + (/[/\\]$/.test(entry) ? '/' : '');
  });
  return [...new Set(entries)];
}
