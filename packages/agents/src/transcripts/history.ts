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
  const folder = openTranscript(path)?.subagentFolder;
  return folder ? jsonFilesBelow(folder).filter((file) => !isCompanionFile(file)) : [];
}
