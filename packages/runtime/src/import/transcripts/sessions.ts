import { isCompanionFile, isEmptySession, recogniseTranscript } from '@throughline/agents/transcripts';
import { compareText } from '@throughline/core/text';
import { unreadable } from '../files.ts';
import type { ImportJob } from '../importer.ts';
import { historyFiles, startedHere } from './history.ts';
import { fileState, type Marks } from './marks.ts';

export interface SessionFile {
  path: string;
  session: string;
  isSubagent: boolean;
  startedAt: string;
  state: string;
  size: number;
  createdMs: number;
  /** It is already imported, and is read only because the session's other files build on it. */
  unchanged: boolean;
}

/** A fork starts when its original does. A record stays with the session that it is first read in. */
function olderFirst(a: SessionFile | undefined, b: SessionFile | undefined): number {
  return a && b ? compareText(a.startedAt, b.startedAt) || a.createdMs - b.createdMs : 0;
}

/** Takes the job's transcripts, and returns the files of each session with something new, parents before subagents. */
export function changedSessions(job: ImportJob, marks: Marks): { sessions: SessionFile[][]; unchangedFiles: number } {
  const isOurs = job.bare ? startedHere(job.project) : () => true;
  const sessions = new Map<string, SessionFile[]>();
  const passedOver: [path: string, session: string][] = [];

  function add(path: string, mayPass: boolean): void {
    try {
      const stats = fileState(path);
      const marked = marks.unchanged(path, stats.state);
      const transcript = marked && mayPass ? null : recogniseTranscript(path);
      if (marked && mayPass) passedOver.push([path, marked]);
      else if (!transcript && !isCompanionFile(path)) {
        if (job.bare || !isEmptySession(path)) return;
        job.skip(path, 'a session with no messages');
      }
      job.files.delete(path);
      if (!transcript || !isOurs(transcript.head)) return;
      const { sessionId, isSubagent, startedAt } = transcript.head;
      const session = `${transcript.client} ${sessionId}`;
      const files = sessions.get(session) ?? [];
      files.push({ path, session, isSubagent, startedAt: startedAt ?? '', ...stats, unchanged: marked !== null });
      sessions.set(session, files);
    } catch (error) {
      job.files.delete(path);
      job.skip(path, unreadable(error));
    }
  }

  for (const path of job.bare ? historyFiles(job.project, job.env) : [...job.files]) add(path, true);
  for (const [path, session] of passedOver) if (sessions.has(session)) add(path, false);

  for (const files of sessions.values())
    files.sort((a, b) => Number(a.isSubagent) - Number(b.isSubagent) || olderFirst(a, b));
  return { sessions: [...sessions.values()].sort(([a], [b]) => olderFirst(a, b)), unchangedFiles: passedOver.length };
}
