import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Journal } from '@throughline/agents/journal';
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
      if (journal && (sessions.has(journal.session) || matches(JSON.stringify(journal))))
        saveJournal(spool, name, withoutWords(journal));
    }
    for (const path of filesIn(spool.rejected).map((name) => join(spool.rejected, name))) {
      const text = readFileSync(path, 'utf8');
      if (matches(text) || [...sessions].some((session) => text.includes(session))) removeFile(path);
    }
  });
}

function withoutWords(journal: Journal): Journal {
  for (const { step } of journal.heard) {
    Object.assign(step, { prompt: null, thinking: null, text: null });
    for (const call of step.calls) {
      call.command &&= '';
      call.subject = null;
      call.statements = call.statements.filter((statement) => !('words' in statement));
    }
  }
  return { ...journal, prompt: null, thinking: null };
}
