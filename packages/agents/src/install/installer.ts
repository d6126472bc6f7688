/** What an installer may look at. */
export interface Machine {
  /** The worktree's top folder. */
  root: string;
  /** In a linked worktree, the top of the repository's main checkout, unless it is bare. Otherwise `root`. */
  mainCheckout: string;
  home: string;
  env: Readonly<Record<string, string | undefined>>;
  platform: NodeJS.Platform;
  /** The names of all variables that Throughline reads, for agents that hand an MCP server only those it names. */
  variables: readonly string[];
}

/** Whose settings: a repository's, or the user's own, which the agent reads wherever it is started. */
export type Level = 'project' | 'user';

export type Part = 'hooks' | 'hook updates' | 'MCP server' | 'reasoning summaries';

/** One thing that Throughline puts in a settings file. Texts have `\n` line ends, and a missing file is empty. */
export interface Addition {
  what: Part;
  /** From the worktree's top, or from the agent's folder of user settings. */
  file: string;
  /** Where the agent reads the file in another checkout than the one it runs in: that one's top. */
  checkout?: string;
  /** Throws where the text can't be parsed. Returns it unchanged where there is nothing to add. */
  add(text: string): string;
  /** Brings up to date what an earlier release wrote. */
  update?(text: string): string;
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
  userFolder(machine: Machine): string;
  /** No MCP server: it would be offered, and would store, in repositories where capture is off. */
  userAdditions(): Addition[];
  /** What the user has to know or do after `init`. */
  notes(machine: Machine, level: Level): string[];
  /** How to get reasoning, where steps lack it. */
  reasoningAdvice: string;
  /** What stands in the way besides missing additions, given the levels that have our hooks. */
  problems(machine: Machine, levels: readonly Level[]): Problem[];
}

export const MCP_SERVER = { command: 'throughline', args: ['mcp'] };

export const TOP_FOLDER_ONLY =
  'Started in a subfolder, it loads none of this. To record those sessions too, run `throughline init --global`.';
