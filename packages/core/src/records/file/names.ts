import { baseName, folderOf, repositoryPath } from '../../paths/normalise.ts';
import type { FormerPath, Mention } from '../schemas/parts.ts';

// Files and documents are stored under the names by which they can find each other, so that one of them can be linked
// without reading the rest. A change to these names needs a `~known_as` line in the layout's changes.

const TEST_AFFIX = /^test[_-]|[._-](?:tests?|spec|e2e|cy)(?:\..*)?$|(?<=[a-z\d])(?:Tests?|IT|Spec)$/;

interface Placed {
  path: string;
  former_paths?: readonly FormerPath[] | undefined;
}

/** A file's path, then its former ones. */
export function pathsOfFile({ path, former_paths = [] }: Placed): string[] {
  return [path, ...former_paths.map((former) => former.path)];
}

/** `/src/cart.ts` and `/cart.ts`. */
export function pathEnds(path: string): string[] {
  const segments = path.split('/');
  return segments.map((_, i) => `/${segments.slice(i).join('/')}`);
}

/** How the path of any file that a written path may mean must end. */
export function writtenEnd(written: string): string {
  const segments = written
    .normalize('NFC')
    .replace(/^(?:[A-Za-z]:|~)?\/+/, '')
    .split(/[/\\]/);
  const kept = segments.slice(segments.lastIndexOf('..') + 1).filter((segment) => segment !== '' && segment !== '.');
  return `/${kept.join('/')}`;
}

export function withoutExtension(path: string): string {
  return path.replace(/\.[^./]+$/, '');
}

/** A folder's entry file goes by the folder's name. */
export function moduleOf(path: string): string {
  return withoutExtension(path).replace(/\/(?:index|__init__|mod)$/, '');
}

/** The path that an import names, and its module. Null where it leaves the repository. */
export function importTarget(written: string, from: string): { path: string; module: string } | null {
  const path = written.startsWith('.')
    ? repositoryPath(`./${folderOf(from)}/${written}`)
    : written.replace(/^[@~#$]\/|^[#$]/, '');
  if (path === null) return null;
  return { path, module: path.replace(/\.(?:[cm]?[jt]sx?|vue|svelte|rb|h|hpp)$/, '').replace(/\/index$/, '') };
}

/** What a test is named after, and whether its name says that it is a test. */
export function testSubject(path: string): { name: string; marked: boolean } {
  const stem = baseName(withoutExtension(path));
  return { name: stem.replace(TEST_AFFIX, ''), marked: TEST_AFFIX.test(stem) };
}

/** The modules that a file would look for if it were a test. */
export function modulesSought({ path, imports }: { path: string; imports: readonly Mention[] }): string[] {
  const subject = testSubject(path);
  const imported = imports.flatMap(({ text }) => importTarget(text, path)?.module ?? []);
  return subject.marked || imports.length > 0 ? [subject.name, ...imported] : [];
}

export const moduleName = (module: string): string => `module:${baseName(module).toLowerCase()}`;
export const seekerName = (module: string): string => `seeks:${baseName(module).toLowerCase()}`;
export const symbolName = (symbol: string): string => `symbol:${symbol}`;

/** The names under which a document may mention a file. */
export function mentionNames(file: Placed & { defines?: readonly string[] | undefined }): string[] {
  return [...pathsOfFile(file).flatMap(pathEnds), ...(file.defines ?? []).map(symbolName)];
}
