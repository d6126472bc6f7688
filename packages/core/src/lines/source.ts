import { type ErrorCode, ThroughlineError } from '../errors/index.ts';
import { requirePath } from '../paths/index.ts';
import { type Context, countRows, MAX_SOURCE_BYTES, type Unreadable, type Workspace } from '../ports/index.ts';
import { artifactId } from '../records/index.ts';

export type Unavailable = Unreadable | 'no_checkout' | 'untracked';

const REFUSALS: Record<Unavailable, [code: ErrorCode, explain: (path: string) => string]> = {
  no_checkout: [
    'NO_CHECKOUT',
    () => 'There is no checkout of this repository here, and source code is never stored. Ask in a git clone of it.',
  ],
  missing: ['NOT_FOUND', (path) => `There is no file ${path} in this checkout. Check the path and the branch.`],
  ignored: ['FORBIDDEN', (path) => `Git ignores ${path}, or it belongs to another repository, so it is not read.`],
  untracked: ['FORBIDDEN', (path) => `${path} is neither tracked nor recorded. Add it to git to see it here.`],
  binary: ['BAD_INPUT', (path) => `${path} is a binary file, which has no lines.`],
  too_large: [
    'LIMIT_EXCEEDED',
    (path) => `${path} is larger than ${MAX_SOURCE_BYTES / 1e6} MB, the most that is read.`,
  ],
};

export function refusal(reason: Unavailable, path: string): ThroughlineError {
  const [code, explain] = REFUSALS[reason];
  return new ThroughlineError(code, explain(path));
}

export function requireWorkspace({ workspace }: Context): Workspace {
  if (!workspace) throw refusal('no_checkout', '');
  return workspace;
}

export interface Source {
  path: string;
  text: string | null;
  unavailable: Unavailable | null;
  /** Why there is no text, for a person. */
  message: string | null;
}

/** A file's text for a client of the server: only one that git tracks or that has a revision. */
export async function fileSource(ctx: Context, given: string): Promise<Source> {
  const path = requirePath(given, ctx.workspace?.root);
  const without = (unavailable: Unavailable): Source => {
    return { path, text: null, unavailable, message: refusal(unavailable, path).message };
  };
  if (!ctx.workspace) return without('no_checkout');
  const file = await ctx.workspace.source(path);
  if ('unreadable' in file) return without(file.unreadable);
  const known = file.tracked || (await countRows(ctx.store, 'revision', { artifact_id: artifactId(path) })) > 0;
  return known ? { path, text: file.text, unavailable: null, message: null } : without('untracked');
}
