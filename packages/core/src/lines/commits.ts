import { ThroughlineError } from '../errors/index.ts';
import { type Commit, type Context, type FileDiff, getMap, type Row, together } from '../ports/index.ts';
import { servedTraces } from '../queries/index.ts';
import type { RevisionRecord } from '../records/index.ts';
import { toTarget } from './align.ts';
import { arrivalOf, creditLines, type Revision } from './credit.ts';
import { unpack } from './hash.ts';
import { fileHistory, oldestFirst } from './history.ts';
import { requireWorkspace } from './source.ts';

/** How many of a file's commits after an edit are searched for its lines. */
const COMMITS_AFTER_EDIT = 10;

export interface DiffCredit {
  file: FileDiff;
  /** Every revision of the file under either name, oldest first. */
  history: Revision[];
  /** Those that the diff shows: they wrote its added lines, or made its creation, deletion or rename. */
  revisions: Revision[];
  /** Added lines that aren't blank, and how many of them have a revision. */
  addedLines: number;
  creditedLines: number;
  /** Those lines, each with its number on the new side. */
  credits: { line: number; revision: Revision }[];
}

/** The revisions behind one file's part of a diff that ends at `commit`. */
export async function creditDiff(ctx: Context, file: FileDiff, commit: Commit): Promise<DiffCredit> {
  const history = await fileHistory(ctx, [file.path, file.previousPath ?? file.path]);
  const lines = file.hunks.flat();
  const target = toTarget(lines.map(({ text }) => text));
  const arrival = arrivalOf(commit, ctx.now());
  // A line that the diff also removes was only moved or reformatted.
  const removed = toTarget(file.removed).places;
  const arrivals = target.indices.map((index, place) =>
    lines[index]?.added && removed.get(target.keys[place] as number)?.pop() === undefined ? arrival : null,
  );
  const credits = creditLines(target, arrivals, history).flatMap((claim, place) =>
    claim ? { line: lines[target.indices[place] as number]?.line as number, revision: claim.revision } : [],
  );
  const writers = credits.map(({ revision }) => revision);
  const last = history.findLast(
    (revision) =>
      revision.change === file.change &&
      revision.artifact_path === file.path &&
      Date.parse(revision.created_at) < arrival.committed,
  );
  return {
    file,
    history,
    revisions: oldestFirst(new Set(last && file.change !== 'modified' ? [last, ...writers] : writers)),
    addedLines: arrivals.filter(Boolean).length,
    creditedLines: credits.length,
    credits,
  };
}

export interface CommitCredit {
  commit: Commit;
  files: DiffCredit[];
  /** Those of all the files, oldest first. */
  revisions: Revision[];
}

export async function commitNamed(ctx: Context, ref: string): Promise<Commit | null> {
  return requireWorkspace(ctx).commit(ref);
}

export async function requireCommit(ctx: Context, ref: string): Promise<Commit> {
  const commit = await commitNamed(ctx, ref);
  if (commit) return commit;
  throw new ThroughlineError('NOT_FOUND', `This clone has no commit ${JSON.stringify(ref)}. Check the name.`);
}

export async function creditCommit(ctx: Context, ref: string): Promise<CommitCredit> {
  const commit = await requireCommit(ctx, ref);
  const [diff] = await requireWorkspace(ctx).commitDiffs([commit.sha]);
  const files = await together(ctx, diff?.files ?? [], (shared, file) => creditDiff(shared, file, commit));
  return { commit, files, revisions: oldestFirst(files.flatMap(({ revisions }) => revisions)) };
}

/** For each revision, the first commit of HEAD that shows it. Null where none does, or there is no checkout. */
export async function introducingCommits(
  { workspace }: Context,
  revisions: readonly RevisionRecord[],
): Promise<(Commit | null)[]> {
  const found = new Map<RevisionRecord, Commit>();
  for (const path of new Set(workspace ? revisions.map((revision) => revision.artifact_path) : [])) {
    const edits = revisions.filter((revision) => revision.artifact_path === path);
    const since = edits.map((edit) => edit.created_at).sort()[0] as string;
    const commits = (await workspace?.commitsSince(path, since)) ?? [];
    const suspects = edits.map((edit) =>
      commits.filter((commit) => commit.committedAt >= wholeSecond(edit.created_at)).slice(0, COMMITS_AFTER_EDIT),
    );
    const diffs = (await workspace?.commitDiffs([...new Set(suspects.flat().map(({ sha }) => sha))], path)) ?? [];
    const shown = new Map(diffs.map(({ commit, files }) => [commit.sha, files[0] && changeShownBy(files[0])]));
    for (const [i, edit] of edits.entries()) {
      const commit = suspects[i]?.find(({ sha }) => shown.get(sha)?.(edit));
      if (commit) found.set(edit, commit);
    }
  }
  return revisions.map((revision) => found.get(revision) ?? null);
}

function wholeSecond(time: string): string {
  return `${time.slice(0, 19)}.000Z`;
}

/** A diff shows an edit if it adds at least half of the edit's lines, or makes the same file come or go. */
function changeShownBy(file: FileDiff): (edit: RevisionRecord) => boolean {
  const added = toTarget(file.hunks.flat().flatMap((line) => (line.added ? line.text : [])));
  return (edit) => {
    if (edit.change === 'deleted') return file.change === 'deleted';
    if (edit.change !== 'modified' && file.change === 'created') return true;
    const lines = unpack(edit.fingerprints);
    const own = lines.keys.filter((_, i) => lines.added[i]);
    const shown = own.flatMap((key) => added.places.get(key)?.[0] ?? []);
    // A file written whole may repeat most of its lines, so there it is the diff that must be the edit's.
    const whole = edit.fingerprints?.whole_file ? Math.min(own.length, added.keys.length) : own.length;
    return shown.length * 2 >= whole && shown.some((place) => added.weights[place] !== 0);
  };
}

/** The steps that made some revisions, in the order of the revisions. */
export async function tracesBehind(ctx: Context, revisions: readonly Revision[]): Promise<Row<'trace'>[]> {
  const ids = revisions.flatMap((revision) => revision.cot_trace_id ?? []);
  return servedTraces(ctx, [...(await getMap(ctx.store, 'trace', ids)).values()]);
}

/** False for a change that content can't find: a pure removal, or one recorded without its text. */
export function hasAddedLines({ fingerprints }: RevisionRecord): boolean {
  return unpack(fingerprints).added.includes(true);
}
