import { addressOf } from './address.ts';
import { storedSession } from './databases.ts';
import { jsonFilesBelow } from './folders.ts';
import type { HistoryQuery } from './format.ts';
import { TRANSCRIPT_FORMATS } from './formats.ts';
import { RecordFile } from './records.ts';
import { openTranscript } from './transcript.ts';

/** The files in the agents' own folders that may be this repository's. Each one's head says whether it is. */
export function historyCandidates(query: HistoryQuery): string[] {
  return TRANSCRIPT_FORMATS.flatMap((format) =>
    format
      .historyFolders(query)
      .flatMap(jsonFilesBelow)
      .filter((path) => !format.isCompanion(path)),
  );
}

/** The agents' databases, each of which holds every project's sessions. */
export function historyDatabases(query: HistoryQuery): string[] {
  return TRANSCRIPT_FORMATS.flatMap(({ database }) => database?.files(query) ?? []);
}

/** Whether a file is an agent's bookkeeping, which holds no steps and isn't worth a mention. */
export function isCompanionFile(path: string): boolean {
  return TRANSCRIPT_FORMATS.some((format) => format.isCompanion(path));
}

/** For a file that is not recognised: whether that is because its session ended before anything was said. */
export function isEmptySession(path: string): boolean {
  const [first] = new RecordFile(path).read(1);
  return first !== undefined && TRANSCRIPT_FORMATS.some((format) => format.isPreamble(first));
}

/** The transcripts of a session's subagents, where its agent keeps them by the session's own. */
export function subagentTranscripts(path: string): string[] {
  const transcript = openTranscript(path);
  const stored = transcript && storedSession(path);
  if (stored) return stored.database.subagents(stored.file, stored.session).map((id) => addressOf(stored.file, id));
  const folder = transcript?.subagentFolder;
  return folder ? jsonFilesBelow(folder).filter((file) => !isCompanionFile(file)) : [];
}
