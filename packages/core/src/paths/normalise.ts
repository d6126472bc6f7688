import { ThroughlineError } from '../errors/index.ts';

export const MAX_PATH_LENGTH = 4096;

const ABSOLUTE = /^(?:[/\\]|[A-Za-z]:[/\\])/;

export function isAbsolutePath(path: string): boolean {
  return ABSOLUTE.test(path);
}

/** Null where `..` climbs above the start. */
function segmentsOf(path: string): string[] | null {
  const segments: string[] = [];
  for (const segment of path.normalize('NFC').split(/[/\\]/)) {
    if (segment === '..') {
      if (segments.pop() === undefined) return null;
    } else if (segment !== '' && segment !== '.') segments.push(segment);
  }
  return segments;
}

/**
 * A path as records hold it: relative to the repository, with forward slashes, in NFC. Null where it leaves the
 * repository or names no file. An absolute path must lie under `root`, which may be another machine's.
 */
export function repositoryPath(path: string, root: string | null = null): string | null {
  if (path.length > MAX_PATH_LENGTH || path.includes('\0')) return null;
  let segments = segmentsOf(path);
  if (segments && isAbsolutePath(path)) {
    const base = root === null ? null : segmentsOf(root);
    if (!base) return null;
    const fold = /^[A-Za-z]:/.test(path) ? (text?: string) => text?.toLowerCase() : (text?: string) => text;
    const whole = segments;
    segments = base.every((segment, i) => fold(segment) === fold(whole[i])) ? whole.slice(base.length) : null;
  }
  return segments?.length ? segments.join('/') : null;
}

/** As `repositoryPath`, for a path that a caller gave and should hear about. */
export function requirePath(path: string, root: string | null = null): string {
  if (path.length > MAX_PATH_LENGTH) {
    throw new ThroughlineError('LIMIT_EXCEEDED', `A path can have at most ${MAX_PATH_LENGTH} characters.`);
  }
  const inside = repositoryPath(path, root);
  if (inside !== null) return inside;
  throw new ThroughlineError(
    'BAD_INPUT',
    `The path ${JSON.stringify(path)} names no file inside the repository. Give it relative to the repository's root.`,
  );
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Empty for a file at the root. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

/** A tool that publishes transcripts, such as Entire, may take a long path for a secret. What it leaves names no file. */
export function isBlankedOut(path: string): boolean {
  return path.includes('REDACTED');
}
