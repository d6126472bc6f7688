import { basename, dirname, join } from 'node:path';
import { isJsonObject } from '@throughline/core/records';
import { nameOf, objectOf, objectsOf, textOf, timeOf } from '../../steps/fields.ts';
import { companionText, entriesOf } from '../../transcripts/folders.ts';
import type { TranscriptFormat } from '../../transcripts/format.ts';
import { unreadTies } from '../../transcripts/reaching-back.ts';
import { RecordFile } from '../../transcripts/records.ts';
import { parseRecord } from '../../transcripts/salvage.ts';
import { ClaudeParser } from './parser.ts';

/** Claude Code cuts a longer folder name here, and adds a hash. */
const MAX_FOLDER_NAME = 200;

const MAX_LINES_TO_FOLDER = 50;

const PREAMBLE = /^(?:file-history-snapshot|queue-operation|permission-mode|last-prompt|custom-title|summary)$/;

function folderName(path: string): string {
  return path
    .replace(/[^a-zA-Z0-9]/g, '-')
    .slice(0, MAX_FOLDER_NAME)
    .toLowerCase();
}

/** A project folder's name can't be turned back into a path, but its transcripts say where they started. */
function startedIn(folder: string): string | null {
  for (const { name } of entriesOf(folder).filter((entry) => entry.isFile() && entry.name.includes('.jsonl'))) {
    try {
      for (const { cwd } of new RecordFile(join(folder, name)).read(MAX_LINES_TO_FOLDER))
        if (textOf(cwd)) return textOf(cwd);
    } catch {
      // The next may be readable.
    }
  }
  return null;
}

export const claudeCodeTranscripts: TranscriptFormat = {
  head(record) {
    const sessionId = nameOf(record.sessionId);
    if (!sessionId || (record.type !== 'user' && record.type !== 'assistant') || !isJsonObject(record.message))
      return null;
    return {
      sessionId,
      isSubagent: record.isSidechain === true,
      cwd: textOf(record.cwd),
      startedAt: timeOf(record.timestamp),
    };
  },

  parser(path, head) {
    const meta = head.isSubagent ? companionText(path.replace(/(\.jsonl)?$/i, '.meta.json')) : null;
    return new ClaudeParser(head, (meta && parseRecord(meta)) || {});
  },

  // Claude Code may write old records again, and after a rewind a prompt hangs from an old one.
  reachesBack() {
    const isUnread = unreadTies();
    return ({ type, uuid, parentUuid, isSidechain, message, timestamp }) => {
      const isResult = objectsOf(objectOf(message).content).some((block) => block.type === 'tool_result');
      const isPrompt = type === 'user' && !isResult && isSidechain !== true;
      return isUnread({ id: uuid, time: timeOf(timestamp), parent: isPrompt ? parentUuid : undefined });
    };
  },

  historyFolders({ home, env, roots, mayBeOurs }) {
    const names = roots.map(folderName);
    const bases = env.CLAUDE_CONFIG_DIR
      ? [env.CLAUDE_CONFIG_DIR]
      : [join(home, '.claude'), join(home, '.config', 'claude')];
    return bases.flatMap((base) =>
      entriesOf(join(base, 'projects'))
        .map((entry) => join(base, 'projects', entry.name))
        .filter((folder) => {
          if (names.some((name) => `${folderName(basename(folder))}-`.startsWith(`${name}-`))) return true;
          const cwd = startedIn(folder);
          return cwd !== null && mayBeOurs(cwd);
        }),
    );
  },

  database: null,

  subagentFolder: (path, head) => (head.isSubagent ? null : join(dirname(path), basename(path, '.jsonl'), 'subagents')),

  isPreamble: ({ type }) => typeof type === 'string' && PREAMBLE.test(type),

  isCompanion: (path) => /\.meta\.json$|[/\\](?:sessions-index\.json$|tool-results[/\\]|model-calls[/\\])/.test(path),
};
