import { baseName } from '@throughline/core/paths';
import { type Edit, newEdit } from '../steps/model.ts';
import { joinPath } from '../steps/roots.ts';
import { patchEdits } from './patch.ts';
import { operands, parseShell, type SimpleCommand } from './syntax.ts';
import { FILE_NAME, type TextOf, writesOf } from './writes.ts';

/** Paths are relative to the folder that the script started in. */
export interface CommandFiles {
  reads: string[];
  edits: Edit[];
}

const BRANCHES = /^(?:if|for|while|until|case|function|select|pushd|exit|return|eval)$/;
const READERS = /^(?:cat|head|tail|nl|less|bat|sed|Get-Content)$/;
const WORTH_PARSING = /\b(?:cat|head|tail|nl|less|bat|sed|Get-Content|tee|echo|printf|rm|mv|cp|install|apply_?patch)\b/;
const BRINGS_IN_OTHERS_WORK =
  /^(?:checkout|switch|restore|pull|merge|rebase|reset|revert|cherry-pick|stash|am|clone|worktree|submodule)$/;

/** Whether a script runs a git command whose changes to the tree are not the agent's own writing. */
export function movesTree(script: string): boolean {
  return parseShell(script).some(({ words }) => {
    const texts = words.map(({ text }) => text);
    const git = texts.findIndex((text) => text === 'git' || text === 'gh');
    const verb = texts
      .slice(git + 1)
      .find((text, i, rest) => !/^-|^pr$/.test(text) && !/^-[cC]$/.test(rest[i - 1] ?? ''));
    return git >= 0 && BRINGS_IN_OTHERS_WORK.test(verb ?? '');
  });
}

/**
 * The files that a script must have read and changed, given that it exited with 0. `writtenEarlier` knows the
 * temporary files of earlier calls, which the script may copy in.
 */
export function filesOfCommand(script: string, writtenEarlier: TextOf = () => null): CommandFiles {
  const reads: string[] = [];
  const edits = new Map<string, Edit>();
  const commands = WORTH_PARSING.test(script) ? parseShell(script) : [];
  // The exit status vouches only for the last chain of `&&`.
  const vouchedFrom =
    commands.findLastIndex(({ joiner }, i) => joiner !== '&&' && joiner !== '|' && i < commands.length - 1) + 1;
  let folder: string | null = null;
  /** Files that the script may have made itself, so that removing or moving one says nothing of the repository. */
  const scratch = new Set<string>();
  /** What the script put in each file. One such as `$tmp` goes by how it is spelt. */
  const texts = new Map<string, string>();
  const place = (path: string): string => (path.startsWith('$') ? path.replace(/[{}]/g, '') : joinPath(folder, path));
  const textOf: TextOf = (path) =>
    texts.get(place(path)) ?? (scratch.has(place(path)) ? null : writtenEarlier(place(path)));
  for (const [i, command] of commands.entries()) {
    const [program = '', first] = command.words.map(({ text }) => text);
    if (BRANCHES.test(program) || command.joiner === '(') break;
    if (program === 'cd') {
      if (!first || first === '-' || !command.words[1]?.literal) break;
      folder = joinPath(folder, first);
    }
    const before = commands[i - 1];
    const writes = writesOf(command, before, textOf);
    for (const path of filesMade(command)) {
      scratch.add(joinPath(folder, path));
      texts.delete(place(path));
    }
    if (program === 'rm')
      for (const { text } of operands(command.words.slice(1)))
        if (scratch.has(joinPath(folder, text))) edits.delete(joinPath(folder, text));
    // After `a &&`, a command runs only if `a` worked, which a later chain's status doesn't tell.
    const ran = i >= vouchedFrom || before?.joiner !== '&&' || /^(?:cd|mkdir|cat)$/.test(before.words[0]?.text ?? '');
    if (!ran || before?.joiner === '||') continue;
    if (READERS.test(program)) reads.push(...filesRead(command).map((path) => joinPath(folder, path)));
    for (const { target, text, whole } of writes)
      texts.set(place(target.text), whole ? text : `${textOf(target.text) ?? ''}\n${text}`);
    // A move of the script's own text is a write, and no rename.
    const isWrite = program === 'mv' && writes.length > 0;
    for (const { text } of isWrite ? operands(command.words.slice(1, -1)) : []) edits.delete(joinPath(folder, text));
    for (const edit of [
      ...(/^apply_?patch$/.test(program) ? patchEdits(command.heredoc ?? first ?? '') : []),
      ...writes.flatMap(({ target, text, whole }) =>
        target.literal && !target.text.startsWith('/dev/')
          ? newEdit({ path: target.text, added: text || null, wholeFile: whole })
          : [],
      ),
      ...(i >= vouchedFrom && command.joiner !== '|' && !isWrite ? movedOrRemoved(command) : []),
    ]) {
      const path = joinPath(folder, edit.path);
      const earlier = edits.get(path);
      const previousPath = edit.previousPath && joinPath(folder, edit.previousPath);
      if (edit.change === 'deleted' && scratch.has(path)) continue;
      if (previousPath && scratch.has(previousPath)) {
        edits.set(path, { ...(edits.get(previousPath) ?? newEdit({ path })), path });
        edits.delete(previousPath);
      } else if (earlier && edit.change === 'modified' && !edit.wholeFile)
        earlier.added = `${earlier.added ?? ''}\n${edit.added ?? ''}`;
      else edits.set(path, { ...edit, path, previousPath });
    }
  }
  return { reads, edits: [...edits.values()] };
}

function filesMade({ words, redirects }: SimpleCommand): string[] {
  const [program = '', ...rest] = words.map(({ text }) => text);
  const paths = rest.filter((text) => !text.startsWith('-'));
  const made = redirects.flatMap(({ operator, target }) => (/^[\d&]?>\|?$/.test(operator) ? target.text : []));
  if (program === 'tee' || program === 'touch') return [...made, ...paths];
  if (program === 'cp') return [...made, ...paths.slice(-1)];
  if (!/^(?:g?sed|perl)$/.test(program)) return made;
  const backups = rest.flatMap((text) => /^(?:-[a-zE]{0,4}i|--in-place=)([.~_].*)$/.exec(text)?.[1] ?? []);
  return [...made, ...paths.flatMap((path) => backups.slice(0, 1).map((suffix) => path + suffix))];
}

function filesRead({ words }: SimpleCommand): string[] {
  const isSed = words[0]?.text === 'sed';
  if (isSed && words[1]?.text !== '-n') return [];
  return operands(words.slice(isSed ? 3 : 1)).flatMap(({ text, literal }) =>
    literal && FILE_NAME.test(text) ? text : [],
  );
}

function movedOrRemoved({ words }: SimpleCommand): Edit[] {
  const viaGit = words[0]?.text === 'git';
  const [program, ...rest] = words.slice(viaGit ? 1 : 0);
  if ((program?.text !== 'rm' && program?.text !== 'mv') || !rest.every(({ literal }) => literal)) return [];
  const flags = rest.flatMap(({ text }) => (text.startsWith('-') && text !== '--' ? text : []));
  const paths = operands(rest).map(({ text }) => text);
  // Other flags let the command succeed without a file, or take in folders.
  if (!flags.every((flag) => (viaGit || program.text === 'mv' ? /^-[fvq]+$/ : /^-v$/).test(flag))) return [];
  if (program.text === 'rm') return paths.map((path) => newEdit({ path, change: 'deleted' }));
  const target = paths.pop() ?? '';
  const intoFolder = paths.length > 1 || /\/$|^\.\.?$/.test(target);
  if (!intoFolder && !FILE_NAME.test(target)) return [];
  return paths
    .filter((path) => FILE_NAME.test(path))
    .map((path) =>
      newEdit({ path: intoFolder ? `${target}/${baseName(path)}` : target, change: 'renamed', previousPath: path }),
    );
}
