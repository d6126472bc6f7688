import { join } from 'node:path';
import { filesIn, removeFile, type Spool, setAside, sweepSpool } from '@throughline/agents/spool';
import { copiesNeeded } from '@throughline/agents/watch';
import { messageOf, ThroughlineError } from '@throughline/core/errors';
import type { Project } from '../project/index.ts';
import { takeEvents } from './intake.ts';
import { readJournal, saveJournal } from './journals.ts';
import { withSpoolLock } from './place.ts';
import { type Followers, storeSession } from './session.ts';
import { needsAttention, readStatus, saveStatus } from './status.ts';

/** While an agent works, copies are kept so that its next command needn't make them again. */
const COPY_LIFE_MS = 600_000;
const followersOf = new WeakMap<Project, Followers>();

export interface DrainReport {
  events: number;
  sessions: number;
}

/** Takes in the waiting events, and stores what the sessions have gained. One process does so at a time. */
export function drainSpool(project: Project, spool: Spool, eager: boolean): Promise<DrainReport> {
  const followers: Followers = followersOf.get(project) ?? new Map();
  followersOf.set(project, followers);
  return withSpoolLock(project, spool, async () => {
    const status = readStatus(spool);
    const events = await takeEvents(spool, status, project.context.rules);
    const due = Object.entries(status.sessions).filter(([, following]) => needsAttention(following, eager));
    if (due.length > 0) await project.context.store.settle();
    for (const [name] of due) {
      const journal = readJournal(spool, name);
      const following =
        journal && (await storeSession({ project, name, journal, followers, eager }).catch(unlessPassing(spool, name)));
      if (journal && following) {
        saveJournal(spool, name, journal);
        status.sessions[name] = following;
      } else {
        removeFile(join(spool.sessions, name));
        delete status.sessions[name];
      }
    }
    saveStatus(spool, status);
    removeFile(spool.failure);
    if (filesIn(spool.events).length === 0) {
      const working = Object.values(status.sessions).some(({ state }) => state === 'working');
      sweepSpool(spool, copiesNeeded(status.activity), working ? COPY_LIFE_MS : 0);
    }
    return { events, sessions: due.length };
  });
}

/** A session waits while the store or the disk is at fault. One that is itself at fault mustn't hold up the others. */
function unlessPassing(spool: Spool, name: string): (error: unknown) => null {
  return (error) => {
    const refused =
      error instanceof ThroughlineError && ['BAD_INPUT', 'LIMIT_EXCEEDED', 'CONFLICT'].includes(error.code);
    if (!refused && !(error instanceof TypeError || error instanceof RangeError)) throw error;
    setAside(spool, join(spool.sessions, name), messageOf(error));
    return null;
  };
}
