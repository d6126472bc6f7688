import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, removeFile } from '@throughline/agents/spool';
import type { Project } from '../project/index.ts';
import { readJournal, saveJournal } from './journals.ts';
import { spoolOf, withSpoolLock } from './place.ts';

/**
 * For an erasure: clears the words that the spool still holds of these sessions, and of any session or set-aside
 * file whose text `matches`. Capture of a running session goes on.
 */
export async function forgetSpooledWords(
  project: Project,
  sessions: ReadonlySet<string>,
  matches: (text: string) => boolean,
): Promise<void> {
  const spool = spoolOf(project);
  if (!spool) return;
  await withSpoolLock(project, spool, async () => {
    for (const name of filesIn(spool.sessions)) {
      const journal = readJournal(spool, name);
      if (!journal || !(sessions.has(journal.known.session) || matches(JSON.stringify(journal)))) continue;
      journal.forgetWords();
      saveJournal(spool, name, journal);
    }
    for (const path of filesIn(spool.rejected).map((name) => join(spool.rejected, name))) {
      const text = readFileSync(path, 'utf8');
      if (matches(text) || [...sessions].some((session) => text.includes(session))) removeFile(path);
    }
  });
}
