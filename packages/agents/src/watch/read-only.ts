const MAX_LENGTH = 2_000;
const HARMLESS_REDIRECT = /\d?>\s?(&\d|\/dev\/null)/g;

/** Commands that change no file of the worktree. A commit is one: it only records what is there. */
const READS =
  /^(ls|cat|head|tail|wc|grep|egrep|rg|pwd|cd|pushd|popd|echo|printf|which|stat|file|du|df|diff|nl|cut|tr|jq|date|sleep|true|test|\[|ps|mkdir|sed -n (?!.*(-i|--in-place|\bw ))|find (?!.*-(exec|ok|delete|fprint|fls))|git (status|log|diff|show|blame|grep|ls-files|rev-parse|branch|remote|fetch|push|add|commit|tag|stash (list|show))(?!.*--output))(\s|$|(?<= ))/;

/** Whether one command, without its redirections, is known to change no file. */
export function readsOnly(command: string): boolean {
  return READS.test(command.slice(0, MAX_LENGTH));
}

/** A cheap test that errs towards "yes". It spares most commands the cost of a snapshot. */
export function mayWrite(script: string): boolean {
  if (script.length > MAX_LENGTH) return true;
  const bare = script.replace(HARMLESS_REDIRECT, '');
  if (/[>`]|[$<]\(/.test(bare)) return true;
  return bare.split(/[;&|\n]/).some((part) => part.trim() !== '' && !readsOnly(part.trim()));
}
