import type { Revision } from '../lines/index.ts';
import type { CommitMessage, Context, FileDiff, ShareLevel } from '../ports/index.ts';
import { type Clue, diffClues, type Reason, reasonsFor, stepsBehind } from '../reasons/index.ts';
import type { Hunk } from './hunks.ts';

const ROOM = 1_300;

interface Changes {
  title: string;
  commits: readonly CommitMessage[];
  ownCommits: readonly string[];
  files: readonly { path: string; generated: boolean; hunks: readonly Hunk[]; revisions: readonly Revision[] }[];
}

/** Why one group's changes were made. */
export async function groupReasons(
  ctx: Context,
  group: Changes,
  diffs: readonly FileDiff[],
  level: ShareLevel,
): Promise<Reason[]> {
  const written = group.files.filter(({ generated }) => !generated);
  const paths = written.map(({ path }) => path);
  const lines = written.flatMap(({ hunks }) =>
    hunks.flatMap((hunk) => hunk.lines.filter(({ elsewhere }) => !elsewhere)),
  );
  const edits = [
    ...lines.flatMap(({ revision }) => revision ?? []),
    ...group.files.flatMap(({ revisions }) => revisions),
  ];
  const subject = {
    steps: stepsBehind(edits.map((revision) => ({ revision, lines: 1 }))),
    commits: group.ownCommits
      .slice(0, 3)
      .flatMap((sha) => group.commits.find(({ commit }) => commit.sha === sha) ?? []),
    paths,
    clues: [[group.title, 1] as Clue, ...diffClues(diffs.filter(({ path }) => paths.includes(path)))],
  };
  const reasons = await reasonsFor(ctx, subject, { room: ROOM, level });
  const code = diffs
    .map(({ path, removed, hunks }) => [path, ...removed, ...hunks.flat().map(({ text }) => text)].join('\n'))
    .join('\n');
  return reasons.filter((reason) => !isAboutOtherCode(reason, code));
}

/** An agent speaks of much that never reaches the diff. Most of the names that a passage quotes must be in it. */
function isAboutOtherCode({ role, kind, text }: Reason, code: string): boolean {
  if (role !== 'agent' || kind === 'rejected') return false;
  const names = [...text.matchAll(/`([^`]+)`/g)].flatMap(([, quoted = '']) => {
    return quoted.match(/[\w-]{4,}/g)?.sort((a, b) => b.length - a.length)[0] ?? [];
  });
  return names.filter((name) => code.includes(name.replace(/^-+/, ''))).length * 2 < names.length;
}
