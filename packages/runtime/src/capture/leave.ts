import { filesIn } from '@throughline/agents/spool';
import type { Project } from '../project/index.ts';
import { takeEvents } from './intake.ts';
import { readJournal, saveJournal } from './journals.ts';
import { spoolOf, withSpoolLock } from './place.ts';
import { readStatus, saveStatus } from './status.ts';

/** Ends the open sessions of agents whose hooks are gone, or their transcripts would be followed for another day. */
export async function leaveSessions(project: Project, isLeft: (agent: string) => boolean): Promise<void> {
  const spool = spoolOf(project);
  if (!spool || filesIn(spool.events).length + filesIn(spool.sessions).length === 0) return;
  await withSpoolLock(project, spool, async () => {
    const status = readStatus(spool);
    await takeEvents(spool, status, project.context.rules);
    for (const name of filesIn(spool.sessions)) {
      const journal = readJournal(spool, name);
      if (!journal || !isLeft(journal.known.agent)) continue;
      journal.end(Date.now());
      saveJournal(spool, name, journal);
      status.sessions[name] = { sizes: {}, dueAt: 0, holding: false, state: journal.known.state };
    }
    saveStatus(spool, status);
  });
}
