import { ThroughlineError } from '../errors/index.ts';
import { type Lineage, lineageOf } from '../lineage/index.ts';
import { requirePath } from '../paths/index.ts';
import { type Commit, type Context, countRows, getMap } from '../ports/index.ts';
import { artifactId } from '../records/index.ts';
import { counted } from '../text/index.ts';
import { type Blame, type BlameRange, blameFile, type CheckedOutFile, checkedOutFile } from './blame.ts';
import type { LineMatch, Revision } from './credit.ts';
import { fileHistory } from './history.ts';
import { type Account, accountOf } from './words.ts';

/** One turn's share of a file as it stands. */
export interface Contribution {
  /** The revision of that turn that wrote the most lines. */
  revision: Revision;
  lines: number;
  prompt: string | null;
}

export interface Why extends Account {
  path: string;
  /** Null where the question is about the whole file. */
  line: number | null;
  /** For a line that has a revision. */
  match: LineMatch | null;
  /** What wrote the line, or most of the file. Null means no evidence. */
  revision: Revision | null;
  commit: Commit | null;
  /** That of the revision's turn for a line, and of the file where the line has no revision. */
  lineage: Lineage;
  /** For a file, largest first. */
  contributions: Contribution[];
  /** Null where the file can't be read here. */
  lineCount: number | null;
}

export async function why(ctx: Context, path: string, line: number | null = null): Promise<Why> {
  return explain(ctx, path, line, checkedOutFile(ctx, path));
}

/** As `why`, for a caller that has begun to read the file. */
export async function explain(
  ctx: Context,
  given: string,
  line: number | null,
  reading: Promise<CheckedOutFile>,
): Promise<Why> {
  if (line !== null) return explainLine(ctx, await reading, line);
  const file = await reading.catch((error: unknown) => recordedOnly(ctx, given, error));
  const path = file?.path ?? requirePath(given, ctx.workspace?.root);
  const blamed = file && (await blameFile(ctx, file));
  const contributions = blamed ? await contributionsTo(ctx, blamed) : [];
  const revision = contributions[0]?.revision ?? (await originOf(ctx, path, file !== null));
  return {
    path,
    line,
    match: null,
    revision,
    commit: blamed?.ranges.find((range) => revision && range.revision === revision)?.commit ?? null,
    ...(await accountOf(ctx, revision)),
    lineage: await lineageOf(ctx, artifactId(path)),
    contributions,
    lineCount: file?.lines.length ?? null,
  };
}

/** A deleted or binary file, or one on a server without a checkout, still has its records to speak for it. */
async function recordedOnly(ctx: Context, given: string, error: unknown): Promise<null> {
  if (!(error instanceof ThroughlineError) || error.code === 'FORBIDDEN') throw error;
  const artifact_id = artifactId(requirePath(given, ctx.workspace?.root));
  const [artifact] = await ctx.store.get('artifact', [artifact_id]);
  if (!artifact && (await countRows(ctx.store, 'revision', { artifact_id })) === 0) throw error;
  return null;
}

/** Where no line is credited: the file's creation, unless its lines could be compared and none of them is left. */
async function originOf(ctx: Context, path: string, compared: boolean): Promise<Revision | null> {
  const history = (await fileHistory(ctx, [path])).filter((revision) => !compared || !revision.fingerprints);
  return history.findLast(({ change }) => change === 'created') ?? history.at(-1) ?? null;
}

async function explainLine(ctx: Context, file: CheckedOutFile, line: number): Promise<Why> {
  const { path, lines } = file;
  if (!Number.isInteger(line) || line < 1 || line > lines.length) {
    throw new ThroughlineError(
      'BAD_INPUT',
      `${path} has ${counted(lines.length, 'line')}, so there is no line ${line}. Lines count from 1.`,
    );
  }
  const range = (await blameFile(ctx, file, line)).ranges.find(({ endLine }) => endLine >= line) as BlameRange;
  const { revision, commit, match } = range;
  // A copy may have been made for another reason than its original.
  const author = match === 'repeated' ? null : revision;
  const [account, lineage] = await Promise.all([accountOf(ctx, revision), lineageOfLine(ctx, path, author)]);
  return { path, line, match, revision, commit, ...account, lineage, contributions: [], lineCount: lines.length };
}

/** Code that moved here serves what it served in the file that it was written for. */
async function lineageOfLine(ctx: Context, path: string, revision: Revision | null): Promise<Lineage> {
  if (revision && revision.artifact_path !== path) {
    const source = await lineageOf(ctx, revision.artifact_id, revision.turn_id);
    if (source.hops.length > 0 && source.chain.at(-1)?.current) return source;
  }
  return lineageOf(ctx, artifactId(path), revision?.turn_id);
}

/** Who wrote how much of a file, a turn at a time. Copies count for nobody. */
export async function contributionsTo(ctx: Context, { ranges }: Blame): Promise<Contribution[]> {
  const sizes = new Map<Revision, number>();
  for (const { revision, match, startLine, endLine } of ranges) {
    if (revision && match !== 'repeated') sizes.set(revision, (sizes.get(revision) ?? 0) + endLine - startLine + 1);
  }
  const turns = new Map<string, { revision: Revision; lines: number }>();
  for (const [revision, lines] of [...sizes].sort((a, b) => b[1] - a[1])) {
    const turn = turns.get(turnOf(revision)) ?? { revision, lines: 0 };
    turns.set(turnOf(revision), { ...turn, lines: turn.lines + lines });
  }
  const openers = await getMap(ctx.store, 'trace', turns.keys());
  return [...turns]
    .map(([id, turn]) => ({ ...turn, prompt: openers.get(id)?.prompt ?? null }))
    .sort((a, b) => b.lines - a.lines);
}

export function turnOf(revision: Revision): string {
  return revision.turn_id ?? revision.cot_trace_id ?? revision.id;
}
