import type { HookReader } from '../hooks/event.ts';

/** What the hook and the help texts know of an agent. Every command loads it, so it imports nothing heavy. */
export interface Profile {
  /** What `--agent` takes. The spool knows the agent by it. */
  name: string;
  /** The `agent_id` of its main thread's traces. */
  client: string;
  title: string;
  /** Whether `import` reads its transcripts. */
  imported: boolean;
  /** Whether `init` sets it up. */
  installed: boolean;
  /** Its own folders, from the user's home. They show that it is in use, and are nobody's repository. */
  homeFolders: readonly string[];
  /** Where it makes worktrees, from a checkout's top. */
  worktreeFolder: string | null;
  hooks: HookReader;
}
