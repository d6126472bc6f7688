import {
  isCompanionFile,
  isEmptySession,
  openTranscript,
  recogniseTranscript,
  type Transcript,
  type TranscriptState,
  transcriptState,
} from '@throughline/agents/transcripts';
import { compareText } from '@throughline/core/text';
import { unreadable } from '../files.ts';
import type { ImportJob } from '../importer.ts';
import { databaseSessions } from './databases.ts';
import { historyFiles, startedHere } from './history.ts';
import type { Marks } from './marks.ts';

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
  /** Who ran the session, where the file's source says so. Null where it says that this is unknown. */
  ranBy?: string | null;
}

/** A fork starts when its original does. A record stays with the session that it is first read in. */
function olderFirst(a: SessionFile | undefined, b: SessionFile | undefined): number {
  return a && b ? compareText(a.startedAt, b.startedAt) || a.createdMs - b.createdMs : 0;
}

function sessionOf({ client, head }: Transcript): string {
  return `${client} ${head.sessionId}`;
}

/** Takes the job's transcripts, and returns the files of each session with something new, parents before subagents. */
export function changedSessions(job: ImportJob, marks: Marks): { sessions: SessionFile[][]; unchangedFiles: number } {
  const sessions = new Map<string, SessionFile[]>();
  const changed = new Map<Transcript, TranscriptState>();
  let unchangedFiles = 0;

  function attempt(path: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      job.files.delete(path);
      job.skip(path, unreadable(error));
    }
  }

  function look(path: string): void {
    const stats = transcriptState(path);
    const marked = marks.unchanged(path, stats.state);
    const transcript = marked ? null : recogniseTranscript(path);
    if (marked) unchangedFiles++;
    else if (transcript) changed.set(transcript, stats);
    else if (!isCompanionFile(path)) {
      if (job.bare || !isEmptySession(path)) return;
      job.skip(path, 'a session with no messages');
    }
    job.files.delete(path);
  }

  function add(transcript: Transcript): void {
    const { path, head } = transcript;
    const stats = changed.get(transcript) ?? transcriptState(path);
    const session = sessionOf(transcript);
    const files = sessions.get(session) ?? [];
    const unchanged = marks.unchanged(path, stats.state) !== null;
    files.push({ path, session, isSubagent: head.isSubagent, startedAt: head.startedAt ?? '', ...stats, unchanged });
    sessions.set(session, files);
  }

  const stored = databaseSessions(job);
  for (const path of [...stored, ...(job.bare ? historyFiles(job.project, job.env) : job.files)])
    attempt(path, () => look(path));
  for (const transcript of job.bare ? startedHere(job.project, [...changed.keys()]) : changed.keys())
    attempt(transcript.path, () => add(transcript));
  // A session reads the same whether its files come in one import or in several.
  const imported = marks.files();
  for (const [path, session] of imported) {
    const earlier = sessions.get(session)?.every((file) => file.path !== path) ? openTranscript(path) : null;
    if (earlier && sessionOf(earlier) === session) attempt(path, () => add(earlier));
  }

  const known = new Set(imported.map(([path]) => path));
  for (const files of sessions.values()) {
    files.sort((a, b) => Number(a.isSubagent) - Number(b.isSubagent) || olderFirst(a, b));
    // Subagents that came before their parent now find their place.
    if (files.some(({ isSubagent, path }) => !isSubagent && !known.has(path)))
      for (const file of files) file.unchanged &&= !file.isSubagent;
  }
  return { sessions: [...sessions.values()].sort(([a], [b]) => olderFirst(a, b)), unchangedFiles };
}
