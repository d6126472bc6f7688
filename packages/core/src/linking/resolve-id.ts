import { idFamily, idKey } from '../citations/index.ts';
import type { DocumentRecord, Mention } from '../records/index.ts';
import { type Catalogue, type Definition, scopeOf } from './catalogue.ts';
import { localDefinition, placesNamed } from './places.ts';
import { resolvePath } from './resolve-path.ts';

/** Scopes that a text may be speaking of, in groups from the surest down. */
export type Hints = readonly (readonly string[])[];

/** What an id may mean. Only an answer of exactly one is a match. */
export function resolveId(catalogue: Catalogue, id: string, hints: Hints): Definition[] {
  let candidates = catalogue.definitions.get(idKey(id)) ?? [];
  if (candidates.length === 0) return candidates;
  const family = idFamily(id);
  for (const hint of hints) {
    const homes = hint.filter((folder) => {
      const scope = catalogue.scopes.get(folder);
      return scope !== undefined && (scope.feature !== null || scope.families.has(family));
    });
    if (homes.length === 0) continue;
    const own = candidates.filter(({ scope }) => homes.includes(scope));
    candidates = own.length > 0 ? own : candidates.filter((other) => isShared(catalogue, other, homes));
    if (candidates.length <= 1) return candidates;
  }
  const specified = candidates.filter(({ document }) => document.type === 'spec');
  return specified.length > 0 ? specified : candidates;
}

/** Whether a definition elsewhere holds in these scopes too. It doesn't where the two number their ids separately. */
function isShared(catalogue: Catalogue, definition: Definition, homes: readonly string[]): boolean {
  const theirs = catalogue.scopes.get(definition.scope);
  if (!theirs || theirs.feature !== null) return false;
  return homes.every((home) => ![...(catalogue.scopes.get(home)?.keys ?? [])].some((key) => theirs.keys.has(key)));
}

export function resolveIds(catalogue: Catalogue, ids: readonly string[], hints: Hints): Definition[] {
  const matches = ids.map((id) => resolveId(catalogue, id, hints)).filter((candidates) => candidates.length === 1);
  return [...new Set(matches.flat())];
}

/** The scopes that some words name: documents, folders, features, or the number that starts a feature's name. */
export function scopesNamed(catalogue: Catalogue, names: readonly string[]): string[] {
  const found = new Set<string>();
  for (const name of new Set(names)) {
    const [path, ...others] = resolvePath(catalogue, name, null);
    if (path !== undefined && others.length === 0 && catalogue.documents.has(path)) found.add(scopeOf(path));
    for (const [folder, { feature }] of catalogue.scopes)
      if (feature !== null && (`/${name}/`.includes(`/${feature}/`) || feature.startsWith(`${name}-`)))
        found.add(folder);
  }
  return [...found].sort();
}

/** What some ids mean in a document. */
export function citedIn(catalogue: Catalogue, document: DocumentRecord, ids: readonly Mention[]): Definition[] {
  return ids.flatMap(
    ({ text }) =>
      localDefinition(catalogue, document, text) ?? resolveIds(catalogue, [text], [[scopeOf(document.path)]]),
  );
}

/** The requirements that a part stands for: itself, or those that it cites or restates, through other designs if need be. */
export function requirementsOf(catalogue: Catalogue, start: Definition): Definition[] {
  const reached = new Set([start]);
  for (const { part, document } of reached) {
    if (part.type === 'requirement') continue;
    const restated = (part.above ?? []).flatMap((name) => placesNamed(catalogue, name, document.path));
    for (const cited of [...citedIn(catalogue, document, part.ids), ...(restated as Definition[])])
      if (cited.ref.type === 'requirement' || (cited.ref.type === 'design' && part.type === 'design'))
        reached.add(cited);
  }
  return [...reached].filter(({ part }) => part.type === 'requirement');
}
