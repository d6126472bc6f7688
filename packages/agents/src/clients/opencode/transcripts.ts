import { join } from 'node:path';
import { nameOf, objectOf, textOf } from '../../steps/fields.ts';
import { entriesOf } from '../../transcripts/folders.ts';
import type { TranscriptFormat } from '../../transcripts/format.ts';
import { opencodeDatabase } from './database.ts';
import { databaseFile, dataFolder } from './hooks.ts';
import { timeAt } from './messages.ts';
import { OpencodeParser } from './parser.ts';

/** Each release channel has its own. */
const DATABASE = /^opencode(?:-[\w.-]+)?\.db$/;

export const opencodeTranscripts: TranscriptFormat = {
  head({ info, messages }) {
    const { id, parentID, directory, time } = objectOf(info);
    const own = nameOf(id);
    if (!own?.startsWith('ses') || !Array.isArray(messages)) return null;
    const parent = nameOf(parentID);
    return {
      sessionId: parent ?? own,
      isSubagent: parent !== null,
      cwd: textOf(directory),
      startedAt: timeAt(objectOf(time).created),
    };
  },

  parser: (_path, head) => new OpencodeParser(head),

  historyFolders: () => [],

  database: {
    ...opencodeDatabase,
    files({ home, env }) {
      const folder = dataFolder(env, home);
      const found = entriesOf(folder).flatMap(({ name }) => (DATABASE.test(name) ? join(folder, name) : []));
      return [...new Set(env.OPENCODE_DB ? [databaseFile(env, home), ...found] : found)];
    },
  },

  subagentFolder: () => null,

  isPreamble: () => false,

  isCompanion: (path) => /\.db-(?:wal|shm)$/.test(path),
};
