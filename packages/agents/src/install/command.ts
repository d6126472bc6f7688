// The commands that settings hold. They may be committed, so they name no path on this machine, and they succeed
// silently for a teammate who lacks Throughline. Each starts with `throughline hook`, which is how we know our own.
import type { Level } from './installer.ts';

/** From the user's home. It holds what `init --global` needs later. */
export const USER_FOLDER = '.local/state/throughline';

/** The user's own hooks run in folders that nobody has trusted, so they take no launcher from there. */
const LAUNCHERS: Record<Level, string> = {
  project: '"$(git rev-parse --git-common-dir 2>/dev/null)/throughline/launch"',
  user: `"$HOME/${USER_FOLDER}/launch"`,
};

export interface CommandOptions {
  /** More arguments for the hook. */
  flags?: string;
  /** Ends with status 1, whatever happens. */
  abstains?: boolean;
}

/** Where the agent's PATH lacks the command, the launcher that `init` has left runs it. */
export function shCommand(agent: string, level: Level, { flags, abstains }: CommandOptions = {}): string {
  const hook = argumentsOf(agent, flags);
  const launcher = LAUNCHERS[level];
  return `throughline ${hook} 2>/dev/null || sh ${launcher} ${hook} 2>/dev/null${abstains ? '; false' : ' || true'}`;
}

/** The trap silences a missing command. The space before `;` keeps the agent's name whole in cmd.exe. */
export function powershellCommand(agent: string): string {
  return `throughline ${argumentsOf(agent)} ; trap {continue}; exit 0`;
}

/**
 * For settings that hold one command for all systems. A backslash escapes a quote in sh but not in PowerShell, so:
 *
 * - PowerShell runs the first command, and takes `<# ... #>` for a comment. Version 5.1 couldn't parse the `||` in it.
 * - sh skips the first command, since it can't open the file '', and runs the `eval`.
 *
 * The order is for Cursor, which hands over the event by adding to the text: in PowerShell a pipe before the first
 * command, and in sh a here-document after the last.
 */
export function portableCommand(agent: string, level: Level, options: CommandOptions = {}): string {
  const first = `throughline ${argumentsOf(agent, options.flags)} \\'' <#' 2>/dev/null <''`;
  return `${first}; eval '${shCommand(agent, level, options)} #>; trap {continue}; exit ${options.abstains ? 1 : 0}; '\\'`;
}

function argumentsOf(agent: string, flags?: string): string {
  return `hook --agent ${agent}${flags ? ` ${flags}` : ''}`;
}

export function isOurCommand(command: unknown): command is string {
  return typeof command === 'string' && /^throughline hook\b/.test(command);
}

/** Whether it is as release 0.1.0 wrote it, on any system. One that its user has changed is theirs to keep. */
export function isReleasedCommand(command: unknown): boolean {
  const agent = (isOurCommand(command) && /--agent (\w+)/.exec(command)?.[1]) || '';
  return command === shCommand(agent, 'project') || command === `throughline ${argumentsOf(agent)}; exit 0`;
}
