import { type CheckedOutFile, requireWorkspace } from '../lines/index.ts';
import type { Context, FileDiff } from '../ports/index.ts';
import { readFor, type WhyQuestion } from './question.ts';
import { explain, type Why } from './why.ts';

export const MAX_VERSIONS = 12;
/** Enough for a reason or two. */
const ROOM = 600;
/** The share of their words and signs that two lines must have in common to be versions of one line. */
const LIKE_IN_PLACE = 0.5;
const LIKE_ELSEWHERE = 0.8;
/** A shorter line, such as `return nil`, stands in too many places to be followed far. */
const LEAST_WORDS_ELSEWHERE = 4;
const MAX_COMPARED = 20_000;

/** A line as one commit left it. */
export interface LineVersion {
  text: string;
  why: Why;
}

interface Place {
  path: string;
  line: number;
  at: string | null;
}

/** A line's versions, newest first, each with its reason. It follows the line through rewordings, renames and moves. */
export async function lineHistory(
  ctx: Context,
  question: WhyQuestion,
): Promise<{ versions: LineVersion[]; truncated: boolean }> {
  const versions: LineVersion[] = [];
  let place: Place | null = { path: question.path, line: question.line ?? 0, at: question.at ?? null };
  while (place && versions.length < MAX_VERSIONS) {
    const asked: WhyQuestion = { ...place, room: question.room ?? ROOM };
    const reading = await readFor(ctx, asked);
    const why = await explain(asked, reading);
    const file = reading.file as CheckedOutFile;
    versions.push({ text: file.lines[place.line - 1] ?? '', why });
    place = await formerPlace(ctx, file, place.line);
  }
  return { versions, truncated: place !== null };
}

/** Where the line stood just before the change that made it what it is. Null if that change wrote it anew. */
async function formerPlace(ctx: Context, file: CheckedOutFile, line: number): Promise<Place | null> {
  const workspace = requireWorkspace(ctx);
  const origin = file.origins.find(({ endLine }) => endLine >= line);
  if (!origin) return null;
  const text = file.lines[line - 1] ?? '';
  const parent = await workspace.commit(origin.commit ? `${origin.commit.sha}^` : 'HEAD');
  if (!parent) return null;
  const files = origin.commit
    ? ((await workspace.commitDiffs([origin.commit.sha]))[0]?.files ?? [])
    : await workspace.uncommittedDiff(parent.sha);
  const own = files.find(({ path }) => path === (origin.paths.at(-1) ?? file.path));
  const found = likestRemoved(text, origin.firstLineThen + line - origin.startLine, own, files);
  return found && { ...found, at: parent.sha };
}

function likestRemoved(
  text: string,
  line: number,
  own: FileDiff | undefined,
  files: readonly FileDiff[],
): Omit<Place, 'at'> | null {
  const tokens = tokensOf(text);
  const words = tokens.filter((token) => /^\w/.test(token)).length;
  if (words === 0) return null;
  const hunk = own?.hunks.findIndex((lines) => lines.some((each) => each.line === line));
  const others = (own?.hunks[hunk ?? -1] ?? [])
    .filter((each) => each.added && each.line !== line)
    .map((each) => tokensOf(each.text));
  let best: { path: string; line: number; likeness: number } | null = null;
  let compared = 0;
  for (const file of own ? [own, ...files.filter((each) => each !== own)] : files) {
    for (const [i, at] of file.removedAt.entries()) {
      const inPlace = file === own && at.hunk === hunk;
      if ((!inPlace && words < LEAST_WORDS_ELSEWHERE) || ++compared > MAX_COMPARED) continue;
      const removed = tokensOf(file.removed[i] ?? '');
      const alike = likeness(tokens, removed);
      if (alike < (inPlace ? LIKE_IN_PLACE : LIKE_ELSEWHERE)) continue;
      // A new line may resemble a removed one that another new line replaces.
      if (inPlace && others.some((other) => likeness(other, removed) > alike)) continue;
      const nearness = inPlace ? 0.1 / (1 + Math.abs(at.before - line)) : 0;
      if (alike + nearness <= (best?.likeness ?? 0)) continue;
      best = { path: file.previousPath ?? file.path, line: at.line, likeness: alike + nearness };
    }
  }
  return best && { path: best.path, line: best.line };
}

function tokensOf(line: string): string[] {
  return line.slice(0, 1_000).match(/[\w\u00c0-\uffff]+|[^\s\w()[\]{},;.'"`]+/g) ?? [];
}

function likeness(a: readonly string[], b: readonly string[]): number {
  const left = [...b];
  const shared = a.filter((token) => left.includes(token) && left.splice(left.indexOf(token), 1)).length;
  return (2 * shared) / (a.length + b.length);
}
