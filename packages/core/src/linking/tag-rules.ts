import type { FileRecord } from '../records/index.ts';
import { addTo, fileRef, scopeOf } from './catalogue.ts';
import type { Findings } from './findings.ts';
import type { Passage } from './passages.ts';
import { placesNamed } from './places.ts';
import { requirementsOf, scopesNamed } from './resolve-id.ts';

/** By a file's path, the scopes of the documents that name it. */
export function scopesNaming(passages: readonly Passage[]): Map<string | null, string[]> {
  const namedIn = new Map<string | null, string[]>();
  for (const { document, named } of passages)
    for (const { file } of named) addTo(namedIn, file.path, scopeOf(document.path));
  return namedIn;
}

/** Links the ids in a file's comments and test names. `namedIn` are the scopes of the documents that name it. */
export function linkTags(
  findings: Findings,
  { path, tags, features = [] }: FileRecord,
  namedIn: readonly string[] = [],
): void {
  const { catalogue } = findings;
  if (tags.length === 0) return;
  const file = fileRef(catalogue, path);
  const hints = [scopesNamed(catalogue, features), namedIn, ...foldersAbove(path)];
  for (const tag of tags) {
    const evidence = `${path}:${tag.line} cites ${tag.text}`;
    const origin = { tag: { text: tag.text, line: tag.line } };
    const [called, ...namesakes] = placesNamed(catalogue, tag.text);
    if (called && namesakes.length === 0) findings.claim(called.ref, file, 'tag', evidence, [], origin);
    const stated = scopesNamed(catalogue, tag.feature ? [tag.feature] : []);
    // A comment that names a feature which isn't here says nothing of those that are.
    if (called || (stated.length === 0 && /^\d+$/.test(tag.feature ?? ''))) continue;
    const definition = findings.definition(path, tag, [stated, ...hints]);
    if (!definition || (definition.part.type === 'plan' && !isSpelledAs(tag.text, definition.part.key))) continue;
    const served = requirementsOf(catalogue, definition);
    if (definition.part.type !== 'plan' || served.length === 0)
      findings.claim(definition.ref, file, 'tag', evidence, served, origin);
    else
      for (const requirement of served)
        findings.claim(
          requirement.ref,
          file,
          'tag',
          `${evidence}, a task for ${requirement.part.key}`,
          [requirement],
          origin,
        );
  }
}

/** Every plan has a task 26, so `TASK-026` in a comment is only one that its plan spells that way. */
function isSpelledAs(tag: string, key: string): boolean {
  const letters = (id: string): string => id.replace(/[^a-z]/gi, '').toUpperCase();
  return letters(tag) === letters(key);
}

/** In a monorepo, a package's own documents come first. */
function foldersAbove(path: string): string[][] {
  const segments = path.split('/').slice(0, -1);
  return segments.map((_, i) => segments.slice(0, segments.length - i).join('/')).map((at) => [at, `${at}/docs`]);
}
