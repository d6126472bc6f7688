import { isOwn, type RevisionRecord } from '../records/index.ts';
import { coveredByAny } from './entry-match.ts';
import type { Declaration } from './intents.ts';

/**
 * Without the declarations from elsewhere that would excuse an edit which this machine saw stray from what was
 * declared here. Anyone can send one, with any date.
 */
export function withoutExcuses(
  declarations: readonly Declaration[],
  revisions: readonly RevisionRecord[],
): Declaration[] {
  const own = declarations.filter(({ told }) => !told);
  if (own.length === 0 || own.length === declarations.length) return [...declarations];
  const edited = revisions.filter(isOwn).map(({ artifact_path }) => artifact_path);
  const declared = coveredByAny(
    own.flatMap(({ files }) => files),
    edited,
  );
  const strayed = edited.filter((path) => !declared.has(path));
  return declarations.filter(({ told, files }) => !told || coveredByAny(files, strayed).size === 0);
}
