import { basename, join } from 'node:path';
import { nameOf, objectOf, textOf, timeOf } from '../../steps/fields.ts';
import type { TranscriptFormat } from '../../transcripts/format.ts';
import { CodexParser } from './parser.ts';

export const codexTranscripts: TranscriptFormat = {
  head(record, path) {
    const meta = objectOf(record.payload);
    // Where the first line is broken, the file's name still ends with the session's id.
    const named =
      record.type === 'turn_context' && meta.cwd
        ? basename(path)
            .replace(/\.jsonl(?:\.zst)?$/, '')
            .slice(-36)
        : null;
    const id = nameOf(record.type === 'session_meta' ? meta.id : named);
    if (!id) return null;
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

  parser: (_path, head, carried) => new CodexParser(head, carried),

  reachesBack:
    () =>
    ({ type, payload }) =>
      type === 'session_meta' || objectOf(payload).type === 'thread_rolled_back',

  historyFolders: ({ home, env }) =>
    ['sessions', 'archived_sessions'].map((name) => join(env.CODEX_HOME || join(home, '.codex'), name)),

  database: null,

  subagentFolder: () => null,

  isPreamble: () => false,

  isCompanion: () => false,
};
