import { requirePath } from '../paths/index.ts';

/** Declared paths, folders and globs as records hold them. A folder keeps its closing slash. */
export function scopeEntries(given: readonly string[], root: string | null = null): string[] {
  const entries = given.map((text) => {
    const entry = text.trim();
    if (/^\.[/\\]?$/.test(entry)) return '**';
    return requirePath(entry, root) + (/[/\\]$/.test(entry) ? '/' : '');
  });
  return [...new Set(entries)];
}
