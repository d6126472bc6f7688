/** What an installer may look at. */
export interface Machine {
  /** The worktree's top folder. */
  root: string;
  home: string;
  env: Readonly<Record<string, string | undefined>>;
  platform: NodeJS.Platform;
  /** The names of all variables that Throughline reads, for agents that hand an MCP server only those it names. */
  variables: readonly string[];
}

/** One thing that Throughline puts in a settings file. Texts have `\n` line ends, and a missing file is empty. */
export interface Addition {
  what: 'hooks' | 'MCP server' | 'reasoning summaries';
  /** From the worktree's top. */
  file: string;
  /** Throws where the text can't be parsed. Returns it unchanged where there is nothing to add. */
  add(text: string): string;
  remove(text: string): string;
}

export interface Problem {
  /** An error stops capture. A warning makes it poorer. */
  severity: 'error' | 'warning';
  message: string;
  fix: string;
}

export interface Installer {
  /** Any of these, like its folder in the user's home, shows that the agent is in use. */
  signs: { inProject: string[]; executable: string };
  additions(machine: Machine): Addition[];
  /** What the user has to know or do after `init`. */
  notes: string[];
  /** How to get reasoning, where steps lack it. */
  reasoningAdvice: string;
  /** What stands in the way besides missing additions. */
  problems(machine: Machine): Problem[];
}

export type Shell = 'sh' | 'powershell';

/** The shell that most agents run hooks in. */
export function usualShell(platform: NodeJS.Platform): Shell {
  return platform === 'win32' ? 'powershell' : 'sh';
}

const OUR_COMMAND = /^throughline hook\b/;

/**
 * The command that settings hold. They may be committed, so it names no path on this machine, and it succeeds
 * silently for a teammate who lacks Throughline. Where the agent's PATH lacks the command, the launcher that
 * `init` leaves in the git directory runs it.
 */
export function hookCommand(agent: string, shell: Shell): string {
  const hook = `hook --agent ${agent}`;
  if (shell === 'powershell') return `throughline ${hook}; exit 0`;
  const launcher = '"$(git rev-parse --git-common-dir 2>/dev/null)/throughline/launch"';
  return `throughline ${hook} 2>/dev/null || sh ${launcher} ${hook} 2>/dev/null || true`;
}

export function isOurCommand(command: unknown): boolean {
  return typeof command === 'string' && OUR_COMMAND.test(command);
}

export const MCP_SERVER = { command: 'throughline', args: ['mcp'] };
