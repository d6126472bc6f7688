import { isAbsolute, relative, resolve } from 'node:path';
import { MAX_PATH_LENGTH, matchesGlob } from '@throughline/core/paths';
import { parseShell, type Word } from '../commands/syntax.ts';
import { readsOnly } from './read-only.ts';

/** Which files a shell command could have changed, as far as its words tell. */
export interface Reach {
  /** Files, folders and globs, from the worktree's top, that it writes with a plain file tool. */
  named: string[];
  /** It runs a program that could write anywhere. */
  anywhere: boolean;
  /** `commits` for git commands that only move to other commits; `files` for those that put back single files. */
  takes: 'nothing' | 'commits' | 'files';
  /** It moves files. */
  moves: boolean;
}

const PREAMBLE = /^(\w+=.*|if|then|else|elif|do|while|until|time|sudo|command|env|exec|!|\{)$/s;
const WRITES_NOTHING = /^(fi|done|esac|\}|for|case|set|export|exit|:)$/;
const FILE_TOOL = /^(g?sed|rm|mv|cp|ln|touch|tee|truncate|rmdir|unlink|chmod)$/;
const TAKES_COMMITS = /^(checkout|switch|pull|merge|rebase|cherry-pick|revert|am|bisect)$/;
const TAKES_FILES = /^(stash|restore|reset|clean|submodule|read-tree|checkout-index|sparse-checkout|lfs)$/;
const MAX_NAMED = 500;
const MAX_NESTING = 3;

/** `folder` is where the script starts, and `root` the top of the worktree. Both are absolute. `real` resolves links. */
export function reachOf(script: string, folder: string, root: string, real: (path: string) => string): Reach {
  const reach: Reach = { named: [], anywhere: false, takes: 'nothing', moves: false };

  function walk(text: string, start: string, depth: number): void {
    let here: string | null = start;
    const name = (word: Word): void => {
      const unknown = !word.literal && /[$`]/.test(word.text);
      if (unknown || here === null || word.text.length > MAX_PATH_LENGTH || reach.named.length >= MAX_NAMED)
        reach.anywhere = true;
      else reach.named.push(...inside(root, real(resolve(here, word.text))));
    };
    const commands = parseShell(text);
    if (commands.length === 0) reach.anywhere = true;
    for (const { words: all, redirects, joiner } of commands) {
      // After a subshell, its `cd` no longer holds.
      const leavesFolder = joiner === ')' && here !== start;
      for (const { operator, target } of redirects) if (/>[>|]?$/.test(operator)) name(target);
      const first = all.findIndex((word) => !PREAMBLE.test(word.text));
      const words = first < 0 ? [] : withoutGitOptions(all.slice(first));
      const [program = ':', verb = '', argument = ''] = words.map((word) => word.text);
      const operands = words.slice(1).filter((word) => !word.text.startsWith('-') && word.text !== '');
      const line = words.map((word) => word.text).join(' ');

      if (/^(cd|pushd|popd)$/.test(program))
        here = here && operands[0]?.literal ? resolve(here, operands[0].text) : null;
      else if (WRITES_NOTHING.test(program) || readsOnly(line)) continue;
      else if (/^(ba|z|da)?sh$/.test(program) && /^-l?c$/.test(verb) && depth < MAX_NESTING)
        walk(argument, here ?? start, depth + 1);
      else if (program === 'git' && /^(mv|rm)$/.test(verb)) {
        if (all.some((word) => word.text === '-C')) reach.anywhere = true;
        else operands.slice(1).forEach(name);
      } else if (program === 'git' || /^gh (pr checkout|repo sync)/.test(line)) noteGit(reach, line, verb);
      else if (FILE_TOOL.test(program) || /^perl (-\w+ )*-\w*i/.test(line)) writtenBy(words, operands).forEach(name);
      else reach.anywhere ||= here === null || runsIn(root, here, operands, real);
      reach.moves ||= /^(git )?mv /.test(line);
      if (leavesFolder) here = null;
    }
  }

  walk(script, folder, 0);
  return reach;
}

function inside(root: string, path: string): string[] {
  const within = relative(root, path).replaceAll('\\', '/');
  return within === '..' || within.startsWith('../') || isAbsolute(within) ? [] : [within];
}

/** A program that starts outside the worktree reaches it only through a path that it is given. */
function runsIn(root: string, folder: string, operands: readonly Word[], real: (path: string) => string): boolean {
  const given = operands.slice(0, MAX_NAMED).filter(({ text }) => text.length <= MAX_PATH_LENGTH);
  return ['-', ...given.map(({ text }) => text)].some((path) => inside(root, real(resolve(folder, path))).length > 0);
}

function withoutGitOptions(words: Word[]): Word[] {
  if (words[0]?.text !== 'git') return words;
  const verb = words.findIndex(
    ({ text }, i) => i > 0 && !text.startsWith('-') && !/^-[cC]$/.test(words[i - 1]?.text ?? ''),
  );
  return [words[0], ...(verb < 0 ? [] : words.slice(verb))];
}

function noteGit(reach: Reach, line: string, verb: string): void {
  if (/^git (checkout|switch) (-q )?-[bBcC] \S+$/.test(line)) return;
  if (TAKES_FILES.test(verb) || /^git checkout .*(-- |\.$)|--autostash/.test(line.slice(0, 2_000)))
    reach.takes = 'files';
  else if (TAKES_COMMITS.test(verb) || line.startsWith('gh '))
    reach.takes = reach.takes === 'files' ? 'files' : 'commits';
  else if (!/^(config|init|clone|worktree|describe|reflog|rev-list|merge-base|cat-file)$/.test(verb))
    reach.anywhere = true;
}

/** A copy or a link leaves its sources as they are. */
function writtenBy(words: readonly Word[], operands: Word[]): Word[] {
  const copies = /^(cp|ln)$/.test(words[0]?.text ?? '') && !words.some(({ text }) => /^-\w*t$|^--target/.test(text));
  return copies && operands.length > 1 ? operands.slice(-1) : operands;
}

export function names({ named }: Reach, path: string): boolean {
  return named.some(
    (entry) =>
      entry === '' ||
      `${path}/`.startsWith(`${entry}/`) ||
      // A longer one is the script of a `sed`, not a glob.
      (entry.length < 200 && /[*?[{]/.test(entry) && (matchesGlob(entry, path) || matchesGlob(`${entry}/**`, path))),
  );
}
