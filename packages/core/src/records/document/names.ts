import { baseName } from '../../paths/normalise.ts';
import { pathsOfFile, symbolName, writtenEnd } from '../file/names.ts';
import type { Mention } from '../schemas/parts.ts';

interface Mentioning {
  paths: readonly Mention[];
  symbols?: readonly Mention[] | undefined;
}

/** The name of a document whose parts have revisions, as OpenFastTrace's do. */
export const HAS_REVISIONS = 'revisions';

/** The names of the files that a document mentions. */
export function namesMentioned(document: Mentioning & { parts: readonly Mentioning[] }): string[] {
  return [document, ...document.parts].flatMap(({ paths, symbols = [] }) => [
    ...paths.map(({ text }) => writtenEnd(text)),
    ...symbols.map(({ text }) => symbolName(text)),
  ]);
}

/** A file and a document that share one of these may be taken for each other. */
export function namesakeNames(file: Parameters<typeof pathsOfFile>[0]): string[] {
  return pathsOfFile(file).map((path) => `called:${baseName(path)}`);
}
