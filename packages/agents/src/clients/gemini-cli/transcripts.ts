import { basename, dirname, join } from 'node:path';
import { nameOf, objectOf, partsOf, timeOf } from '../../steps/fields.ts';
import { companionText, entriesOf } from '../../transcripts/folders.ts';
import type { TranscriptFormat } from '../../transcripts/format.ts';
import { unreadTies } from '../../transcripts/reaching-back.ts';
import { GeminiParser } from './parser.ts';

export const geminiCliTranscripts: TranscriptFormat = {
  head(record, path) {
    const id = nameOf(record.sessionId);
    if (!id || !(record.projectHash || (record.startTime && Array.isArray(record.messages)))) return null;
    const isSubagent = record.kind === 'subagent';
    // A subagent's file is in a folder named for its parent's session.
    const nested = isSubagent && basename(dirname(dirname(path))) === 'chats';
    const project = dirname(nested ? dirname(dirname(path)) : dirname(path));
    return {
      sessionId: nested ? basename(dirname(path)) : id,
      isSubagent,
      cwd: companionText(join(project, '.project_root')) || (partsOf(record.directories)[0] ?? null),
      cwdHash: nameOf(record.projectHash),
      startedAt: timeOf(record.startTime),
    };
  },

  parser: (_path, head, carried) => new GeminiParser(head, carried),

  reachesBack() {
    const isUnread = unreadTies();
    return ({ id, timestamp, messages, $set, $rewindTo }) =>
      Boolean(messages ?? objectOf($set).messages ?? $rewindTo) || isUnread({ id, time: timeOf(timestamp) });
  },

  historyFolders({ home, env }) {
    const projects = join(env.GEMINI_CLI_HOME || home, '.gemini', 'tmp');
    return entriesOf(projects).map(({ name }) => join(projects, name, 'chats'));
  },

  database: null,

  subagentFolder: (path, head) => (head.isSubagent ? null : join(dirname(path), basename(head.sessionId))),

  isPreamble: () => false,

  isCompanion: (path) => basename(path) === '.project_root',
};
