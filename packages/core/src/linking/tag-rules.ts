import { addTo, fileRef, scopeOf } from './catalogue.ts';
import type { Findings } from './findings.ts';
import type { Passage } from './passages.ts';
import { requirementsOf, scopesNamed } from './resolve-id.ts';

/** Links the ids in files' comments and test names. */
export function linkTags(findings: Findings, passages: readonly Passage[]): void {
  const { catalogue } = findings;
  const namedIn = new Map<string | null, string[]>();
  for (const { document, named } of passages)
    for (const { file } of named) addTo(namedIn, file.path, scopeOf(document.path));

  for (const { path, tags, features = [] } of catalogue.files.values()) {
    if (tags.length === 0) continue;
    const file = fileRef(catalogue, path);
    const hints = [scopesNamed(catalogue, features), namedIn.get(path) ?? [], ...foldersAbove(path)];
    for (const tag of tags) {
      const definition = findings.definition(path, tag, [
        scopesNamed(catalogue, tag.feature ? [tag.feature] : []),
        ...hints,
      ]);
      if (!definition) continue;
      const served = requirementsOf(catalogue, definition);
      const evidence = `${path}:${tag.line} cites ${tag.text}`;
      if (definition.part.type !== 'plan' || served.length === 0)
        findings.claim(definition.ref, file, 'tag', evidence, served);
      else
        for (const requirement of served)
          findings.claim(requirement.ref, file, 'tag', `${evidence}, a task for ${requirement.part.key}`, [
            requirement,
          ]);
    }
  }
}

/** In a monorepo, a package's own documents come first. */
function foldersAbove(path: string): string[][] {
  const segments = path.split('/').slice(0, -1);
  return segments.map((_, i) => segments.slice(0, segments.length - i).join('/')).map((at) => [at, `${at}/docs`]);
}
