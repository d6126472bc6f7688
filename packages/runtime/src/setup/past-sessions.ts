import type { Machine } from '@throughline/agents/install';
import { transcriptState } from '@throughline/agents/transcripts';
import { findHistory } from '../import/index.ts';
import type { Project } from '../project/index.ts';

export interface PastSession {
  client: string;
  startedAt: string | null;
  writtenAt: number;
}

/** This repository's sessions in the agents' own folders. */
export function pastSessions(project: Project, { env }: Machine): PastSession[] {
  return findHistory(project, env)
    .filter(({ head }) => !head.isSubagent)
    .map(({ client, head, path }) => ({
      client,
      startedAt: head.startedAt,
      writtenAt: writtenAt(path),
    }));
}

/** Zero for one that has just been deleted. */
function writtenAt(path: string): number {
  try {
    return transcriptState(path).writtenMs;
  } catch {
    return 0;
  }
}
