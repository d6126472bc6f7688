import { isCompanionFile, recogniseTranscript, type Transcript } from '@throughline/agents/transcripts';
import { compareText } from '@throughline/core/text';
import { unreadable } from '../files.ts';
import type { ImportJob } from '../importer.ts';
import { historyFiles, startedHere } from './history.ts';
import { fileState, type Marks } from './marks.ts';

export interface SessionFile {
  transcript: Transcript;
  state: string;
  size: number;
  /** It is already imported, and is read only because the session's other files build on it. */
  unchanged: boolean;
}

export interface Session {
  key: string;
  /** Parents before their subagents. */
  files: SessionFile[];
}

/** Takes the job's transcripts, and returns the sessions in which something is new, oldest first. */
export function changedSessions(job: ImportJob, marks: Marks): { sessions: Session[]; unchangedFiles: number } {
  const isOurs = job.bare ? startedHere(job.project) : () => true;
  const sessions = new Map<string, Session>();
  const unchanged: [path: string, session: string][] = [];

  function add(path: string, mayPass: boolean): void {
    try {
      const { state, size } = fileState(path);
      const marked = marks.unchanged(path, state);
      const transcript = marked && mayPass ? null : recogniseTranscript(path);
      if (marked && mayPass) unchanged.push([path, marked]);
      else if (!transcript && !isCompanionFile(path)) return;
      job.files.delete(path);
      if (!transcript || !isOurs(transcript.head)) return;
      const key = `${transcript.client} ${transcript.head.sessionId}`;
      const session = sessions.get(key) ?? { key, files: [] };
      sessions.set(key, session);
      session.files.push({ transcript, state, size, unchanged: marked !== null });
    } catch (error) {
      job.files.delete(path);
      job.skip(path, unreadable(error));
    }
  }

  for (const path of job.bare ? historyFiles(job.project, job.env) : [...job.files]) add(path, true);
  for (const [path, session] of unchanged) if (sessions.has(session)) add(path, false);

  const start = (file: SessionFile | undefined): string => file?.transcript.head.startedAt ?? '';
  const rank = ({ transcript }: SessionFile): number => Number(transcript.head.isSubagent);
  for (const { files } of sessions.values())
    files.sort((a, b) => rank(a) - rank(b) || compareText(start(a), start(b)) || b.size - a.size);
  return {
    sessions: [...sessions.values()].sort(
      (a, b) => compareText(start(a.files[0]), start(b.files[0])) || compareText(a.key, b.key),
    ),
    unchangedFiles: unchanged.length,
  };
}
