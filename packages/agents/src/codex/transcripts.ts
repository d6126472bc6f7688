import { join } from 'node:path';
import { nameOf, objectOf, textOf, timeOf } from '../steps/fields.ts';
import type { TranscriptFormat } from '../transcripts/format.ts';
import { CODEX, CodexParser } from './parser.ts';

export const codexTranscripts: TranscriptFormat = {
  client: CODEX,

  head(record) {
    const meta = objectOf(record.payload);
    const id = nameOf(meta.id);
    if (record.type !== 'session_meta' || !id) return null;
    const spawn = objectOf(objectOf(objectOf(meta.source).subagent).thread_spawn);
    const sessionId = nameOf(meta.session_id) ?? nameOf(meta.parent_thread_id) ?? nameOf(spawn.parent_thread_id) ?? id;
    return {
      sessionId,
      isSubagent: sessionId !== id,
      cwd: textOf(meta.cwd),
      startedAt: timeOf(meta.timestamp) ?? timeOf(record.timestamp),
      remote: textOf(objectOf(meta.git).repository_url),
    };
  },

  parser: (_path, head) => new CodexParser(head),

  historyFolders: ({ home, env }) =>
    ['sessions', 'archived_sessions'].map((name) => join(env.CODEX_HOME || join(home, '.codex'), name)),

  subagentFolder: () => null,

  isCompanion: () => false,
};
