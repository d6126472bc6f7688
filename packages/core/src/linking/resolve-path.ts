import { projectOf } from '../conventions/index.ts';
import { baseName, folderOf, isAbsolutePath, repositoryPath } from '../paths/index.ts';
import type { Catalogue } from './catalogue.ts';

/** Any folder may have one of these, so the bare name says nothing. */
export const ENTRY_FILE = /^(?:index|__init__|mod|main|page|route|layout)\.\w+$/;

/** The files that a written path may mean, seen from the file `from`. Only an answer of exactly one is a match. */
export function resolvePath(catalogue: Catalogue, written: string, from: string | null): string[] {
  const rooted = repositoryPath(written.replace(/^(?:[A-Za-z]:|~)?\/+/, ''));
  const beside = from === null || isAbsolutePath(written) ? null : repositoryPath(`./${folderOf(from)}/${written}`);
  // In a monorepo, a project's documents write paths from the project's own folder.
  const project = from === null ? null : projectOf(from);
  const fromRoot = [project && rooted ? project + rooted : null, rooted];
  const exact = (
    written.startsWith('.') || !written.includes('/') ? [beside, ...fromRoot] : [...fromRoot, beside]
  ).filter((path) => path !== null);
  const present = exact.find((path) => catalogue.files.has(path) || catalogue.documents.has(path));
  if (present !== undefined) return [present];

  const tail = rooted ?? written.replace(/^(?:\.\.?\/)+/, '');
  const namesakes = catalogue.named.get(baseName(tail)) ?? [];
  const moved = exact.map((path) => catalogue.moved.get(path)).find((path) => path !== undefined);
  if (moved !== undefined) return [moved];
  const longer = namesakes.filter((path) => path.endsWith(`/${tail}`));
  const own = project ?? from?.replace(/(?:docs?\/.*|[^/]*)$/, '');
  const near = own ? longer.filter((path) => path.startsWith(own)) : [];
  if (near.length > 0) return near;
  if (longer.length > 0 || !isAbsolutePath(written) || from !== null) return longer;
  // A prompt's absolute path starts with some machine's root.
  return namesakes
    .filter((path) => tail.endsWith(`/${path}`))
    .sort((a, b) => b.length - a.length)
    .slice(0, 1);
}
