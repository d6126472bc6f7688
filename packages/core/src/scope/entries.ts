import { ThroughlineError } from '../errors/index.ts';
import { requirePath } from '../paths/index.ts';
import { isGlob } from './score.ts';

export const MAX_SCOPE_ENTRIES = 10_000;
/** A glob becomes a regular expression, whose worst case grows with each wildcard. */
export const MAX_WILDCARDS = 4;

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
    if (isGlob(entry) && (entry.match(/\*+/g)?.length ?? 0) > MAX_WILDCARDS) {
      throw new ThroughlineError('LIMIT_EXCEEDED', `A glob can have at most ${MAX_WILDCARDS} wildcards. Split it up.`);
    }
    return requirePath(entry, root) + (/[/\\]$/.test(entry) ? '/' : '');
  });
  return [...new Set(entries)];
}
