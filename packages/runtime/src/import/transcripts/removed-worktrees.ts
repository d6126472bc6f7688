import { existsSync, readFileSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { type Edit, joinPath, type Step } from '@throughline/agents/steps';
import { recogniseTranscript } from '@throughline/agents/transcripts';
import { repositoryPath } from '@throughline/core/paths';

/** A folder is given up after this many paths, unless most of them are the repository's. */
const PATHS_TO_REFUTE = 12;
const MIN_LINES = 3;
const MAX_LINES = 300;
/** A shorter line may be in any project. */
const MIN_LINE_LENGTH = 20;

export function isGone(folder: string): boolean {
  return isAbsolute(folder) && !existsSync(folder);
}

/** What the sessions of one folder say for its having been the top of a worktree. */
class Evidence {
  private readonly paths = new Map<string, boolean>();
  private readonly lines = new Map<string, boolean>();
  private readonly top: string;
  private readonly roots: readonly string[];

  constructor(top: string, roots: readonly string[]) {
    this.top = top;
    this.roots = roots;
  }

  add(written: string, edit: Edit | null): void {
    const path = repositoryPath(written, this.top);
    if (path === null || this.isSettled) return;
    const files = this.roots.map((root) => join(root, path)).filter((file) => existsSync(file));
    this.paths.set(path, files.length > 0);
    const lines = edit ? newLines(edit) : [];
    const text = lines.length > 0 ? files.map(textOf).join('\n') : '';
    for (const line of lines) this.lines.set(`${path} ${line}`, text.includes(line));
  }

  get isSettled(): boolean {
    return this.lines.size >= MAX_LINES || (this.paths.size >= PATHS_TO_REFUTE && !this.pathsFit);
  }

  /** Later work may have rewritten many of its lines. */
  get holds(): boolean {
    const found = countTrue(this.lines);
    return this.pathsFit && found >= MIN_LINES && found * 3 >= this.lines.size;
  }

  private get pathsFit(): boolean {
    return countTrue(this.paths) * 2 > this.paths.size;
  }
}

/**
 * Git keeps no note of a worktree that was removed, and another project may have files of the same names. So a folder
 * that is gone counts only where the lines that its sessions wrote are in the repository's files.
 */
export function wasWorktree(folder: string, transcripts: readonly string[], roots: readonly string[]): boolean {
  const tops: Evidence[] = [];
  for (let top = folder; isGone(top) && top !== dirname(top); top = dirname(top)) tops.push(new Evidence(top, roots));
  for (const transcript of transcripts) {
    for (const { cwd, calls } of stepsOf(transcript)) {
      for (const call of calls) {
        const within = call.cwd === null ? cwd : joinPath(cwd, call.cwd);
        for (const top of tops) {
          for (const path of call.reads) top.add(joinPath(within, path), null);
          for (const edit of call.edits) if (edit.change !== 'deleted') top.add(joinPath(within, edit.path), edit);
        }
      }
      if (tops.every(({ isSettled }) => isSettled)) return tops.some(({ holds }) => holds);
    }
  }
  return tops.some(({ holds }) => holds);
}

function* stepsOf(path: string): Generator<Step> {
  try {
    const transcript = recogniseTranscript(path);
    yield* transcript?.read() ?? [];
    yield* transcript?.pending() ?? [];
  } catch {
    // What can't be read is no evidence.
  }
}

function newLines({ added, patch, replacements }: Edit): string[] {
  const lines =
    patch?.flatMap((line) => (line.startsWith('+') ? line.slice(1) : [])) ??
    replacements?.flatMap(({ before, after }) => after.split('\n').filter((line) => !before.includes(line))) ??
    added?.split('\n');
  // No one file decides it: a licence or a lock file is the same in many projects.
  return (lines ?? [])
    .map((line) => line.trim())
    .filter(({ length }) => length >= MIN_LINE_LENGTH)
    .slice(0, MAX_LINES / 10);
}

function textOf(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}

function countTrue(flags: ReadonlyMap<string, boolean>): number {
  return [...flags.values()].filter(Boolean).length;
}
