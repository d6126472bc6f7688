import type { MadeCommit } from '@throughline/core/records';
import { joinPath } from '../steps/roots.ts';
import type { Ran } from './checks.ts';
import { linesOf } from './printed.ts';
import type { Program } from './programs.ts';

/** Git's own report, as in `[main (root-commit) 1a2b3c4] Add the cart`, in any language. */
const REPORTED = /^\[(?:\S+ ){1,5}([0-9a-f]{7,64})\] (.+)/;
const LOGGED = /^([0-9a-f]{7,64}) (?:\(HEAD[^)]*\) )?(.+)/;

function gitCommand({ words, folder }: Program): { verb: string; rest: string[]; folder: string | null } | null {
  if (words[0] !== 'git') return null;
  const at = words.findIndex((word, i) => i > 0 && !word.startsWith('-') && !/^-[cC]$/.test(words[i - 1] ?? ''));
  const other = words.find((_, i) => i < at && words[i - 1] === '-C');
  return { verb: words[at] ?? '', rest: words.slice(at + 1), folder: other ? joinPath(folder, other) : folder };
}

/** The commits that a script made: those that git reported, and quiet ones that its exit status or its log proves. */
export function commitsOf({ programs, output, outcome, ended }: Ran): (MadeCommit & { folder: string | null })[] {
  const commands = programs.flatMap((program) => {
    const git = gitCommand(program);
    return git ? { ...git, program } : [];
  });
  const makers = commands.filter(
    ({ verb, rest }) => /^(?:commit|cherry-pick|revert)$/.test(verb) && !rest.includes('--dry-run'),
  );
  // A repository that the script sets up is an experiment.
  if (makers.length === 0 || commands.some(({ verb }) => verb === 'init')) return [];
  const lines = linesOf(output);
  const found = (pattern: RegExp): MadeCommit[] =>
    lines.flatMap((line) => {
      const [, sha, subject] = pattern.exec(line) ?? [];
      return sha && subject ? { sha, subject } : [];
    });
  const commits = found(REPORTED).map((commit) => ({ ...commit, folder: makers[0]?.folder ?? null }));
  if (commits.length >= makers.length) return commits;
  for (const { verb, rest, program, folder } of makers) {
    const subject = verb === 'commit' ? subjectOf(rest, program) : null;
    if (!subject || commits.some((commit) => commit.subject.startsWith(subject))) continue;
    const sha = found(LOGGED).find((commit) => commit.subject === subject)?.sha ?? null;
    if (sha || (ended && outcome === 'succeeded' && program.vouched)) commits.push({ sha, subject, folder });
  }
  return commits;
}

function subjectOf(words: readonly string[], { command }: Program): string | null {
  const at = words.findIndex((word) => /^(?:-[a-z]*m|--message)$/.test(word));
  const given =
    at >= 0 ? words[at + 1] : words.find((word) => word.startsWith('--message='))?.slice('--message='.length);
  const message = given?.replace(/^\$\(cat <<.*\n/, '') ?? command.heredoc ?? '';
  const [subject = ''] = message.trim().split('\n', 1);
  return subject === '' || /^\$|\$\(/.test(subject) ? null : subject.trim();
}
