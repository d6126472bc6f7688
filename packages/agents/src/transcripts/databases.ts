import { statSync } from 'node:fs';
import { addressOf, inDatabase } from './address.ts';
import type { SessionDatabase } from './format.ts';
import { TRANSCRIPT_FORMATS } from './formats.ts';

/** The reader of each file that has been found to be an agent's database. */
const readers = new Map<string, SessionDatabase>();

/** The address of each session in an agent's database. Null for any other file. */
export function sessionsInDatabase(file: string): string[] | null {
  for (const { database } of TRANSCRIPT_FORMATS) {
    const sessions = database?.sessions(file);
    if (!database || !sessions) continue;
    readers.set(file, database);
    return sessions.map((session) => addressOf(file, session));
  }
  return null;
}

/** Null for a transcript that is a file of its own. */
export function storedSession(address: string): { database: SessionDatabase; file: string; session: string } | null {
  const place = inDatabase(address);
  if (place && !readers.has(place.file)) sessionsInDatabase(place.file);
  const database = place && readers.get(place.file);
  return place && database ? { ...place, database } : null;
}

export interface TranscriptState {
  /** Differs once the transcript has changed. */
  state: string;
  size: number;
  createdMs: number;
  writtenMs: number;
}

export function transcriptState(address: string): TranscriptState {
  const stored = storedSession(address);
  if (!stored) {
    const { size, mtimeMs, birthtimeMs } = statSync(address);
    return { state: `${size} ${mtimeMs}`, size, createdMs: birthtimeMs, writtenMs: mtimeMs };
  }
  const { database, file, session } = stored;
  const { count, writtenAt } = database.changes(file, session);
  return {
    state: `${count} ${writtenAt}`,
    // It costs a look at every row, and most sessions are unchanged or another repository's.
    get size() {
      return database.size(file, session);
    },
    createdMs: 0,
    writtenMs: writtenAt,
  };
}
