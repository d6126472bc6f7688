import { join } from 'node:path';
import { nameOf, objectOf, textOf } from '../../steps/fields.ts';
import { entriesOf } from '../../transcripts/folders.ts';
import type { TranscriptFormat } from '../../transcripts/format.ts';
import { opencodeDatabase } from './database.ts';
import { folderMark, isFolderMark, opencodeFolders } from './folders.ts';
import { databaseFile, dataFolder } from './hooks.ts';
import { timeAt } from './messages.ts';
import { OpencodeParser } from './parser.ts';
import { snapshotsBeside } from './snapshots.ts';

/** Each release channel has its own. */
const DATABASE = /^opencode(?:-[\w.-]+)?\.db$/;

function storeAt(file: string): typeof opencodeDatabase {
  return isFolderMark(file) ? opencodeFolders : opencodeDatabase;
}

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

  parser: (path, head) => new OpencodeParser(head, snapshotsBeside(path)),

  historyFolders: () => [],

  database: {
    sessions: (file) => storeAt(file).sessions(file),
    subagents: (file, session) => storeAt(file).subagents(file, session),
    changes: (file, session) => storeAt(file).changes(file, session),
    size: (file, session) => storeAt(file).size(file, session),
    records: (file, session) => storeAt(file).records(file, session),
    files({ home, env }) {
      const folder = dataFolder(env, home);
      const found = entriesOf(folder).flatMap(({ name }) => (DATABASE.test(name) ? join(folder, name) : []));
      if (isFolderMark(folderMark(folder))) found.push(folderMark(folder));
      return [...new Set(env.OPENCODE_DB ? [databaseFile(env, home), ...found] : found)];
    },
  },

  subagentFolder: () => null,

  isPreamble: () => false,

  isCompanion: (path) =>
    /\.db-(?:wal|shm)$|[/\\](?:session|message|part)[/\\][^/\\]+[/\\](?:ses|msg|prt)_\w+\.json$/.test(path),
};
