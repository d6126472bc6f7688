import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Journal, threadOf } from '@throughline/agents/journal';
import { type Spool, type SpooledEvent, setAside, writePrivately } from '@throughline/agents/spool';
import { sha256 } from '@throughline/core/records';

/** One journal serves one session in one tenant's repository. */
export function journalName(spooled: SpooledEvent): string {
  const { client, sessionId } = threadOf(spooled);
  return `${sha256(JSON.stringify([client, sessionId, spooled.env.COT_TENANT, spooled.env.COT_REPOSITORY])).slice(0, 24)}.json`;
}

/** A damaged journal is set aside. Its session is then read again from the top, which stores nothing twice. */
export function readJournal(spool: Spool, name: string): Journal | null {
  const path = join(spool.sessions, name);
  if (!existsSync(path)) return null;
  const journal = Journal.parse(readFileSync(path, 'utf8'));
  if (!journal) setAside(spool, path, "A session's journal is damaged, or from a later version.");
  return journal;
}

export function saveJournal(spool: Spool, name: string, journal: Journal): void {
  writePrivately(join(spool.sessions, name), JSON.stringify(journal));
}
