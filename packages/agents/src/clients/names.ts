import { PROFILES } from './profiles.ts';

/** What `init --agent` takes. */
export function installedNames(): string[] {
  return PROFILES.flatMap(({ installed, name }) => (installed ? name : []));
}

/** The agents whose transcripts are read, for a sentence. */
export function importedTitles(conjunction: 'and' | 'or'): string {
  return inWords(
    PROFILES.flatMap(({ imported, title }) => (imported ? title : [])),
    conjunction,
  );
}

/** Not `Intl.ListFormat`, whose data would load at every command's start. */
export function inWords(names: readonly string[], conjunction: 'and' | 'or'): string {
  return `${names.slice(0, -1).join(', ')} ${conjunction} ${names.at(-1)}`;
}
