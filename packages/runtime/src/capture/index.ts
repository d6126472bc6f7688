import { filesIn, type Spool } from '@throughline/agents/spool';
import type { Project } from '../project/index.ts';
import type { DrainReport } from './drain.ts';
import { spoolOf } from './place.ts';
import { needsAttention, readStatus } from './status.ts';

export { spoolOf } from './place.ts';
export { readStatus, type SpoolStatus } from './status.ts';

export function hasWork(spool: Spool, eager: boolean): boolean {
  return (
    filesIn(spool.events).length > 0 ||
    Object.values(readStatus(spool).sessions).some((session) => needsAttention(session, eager))
  );
}

export interface DrainOptions {
  /** Also store replies that may still grow, for someone who is asking now. That is the default. */
  eager?: boolean;
}

/** Stores what hooks have spooled. With nothing waiting it loads no reader and takes no lock. */
export async function drain(project: Project, { eager = true }: DrainOptions = {}): Promise<DrainReport> {
  const spool = spoolOf(project);
  if (!spool || !hasWork(spool, eager)) return { events: 0, sessions: 0 };
  const { drainSpool } = await import('./drain.ts');
  return drainSpool(project, spool, eager);
}

/** For `init --remove`: stores what these agents' sessions hold so far, and nothing that they do later. None means all. */
export async function stopFollowing(project: Project, agents: readonly string[]): Promise<void> {
  const { leaveSessions } = await import('./leave.ts');
  await leaveSessions(project, (agent) => agents.length === 0 || agents.includes(agent));
  await drain(project);
}

/** Loaded on demand, since a journal brings every agent's reader and the rules for secrets with it. */
export async function forgetSpooledWords(
  project: Project,
  sessions: ReadonlySet<string>,
  matches: (text: string) => boolean,
): Promise<void> {
  await (await import('./forget.ts')).forgetSpooledWords(project, sessions, matches);
}
