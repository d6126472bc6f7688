import { join, resolve } from 'node:path';
import { peekSettings } from '../../install/json-text.ts';
import { nameOf, textOf, timeOf } from '../../steps/fields.ts';
import type { HistoryQuery, TranscriptFormat } from '../../transcripts/format.ts';
import { unreadTies } from '../../transcripts/reaching-back.ts';
import { PiParser } from './parser.ts';

export function agentFolder({ home, env }: Pick<HistoryQuery, 'home' | 'env'>): string {
  return env.PI_CODING_AGENT_DIR?.replace(/^~/, () => home) || join(home, '.pi', 'agent');
}

export const piTranscripts: TranscriptFormat = {
  head(record) {
    const sessionId = record.type === 'session' ? nameOf(record.id) : null;
    const cwd = textOf(record.cwd);
    return sessionId && cwd ? { sessionId, isSubagent: false, cwd, startedAt: timeOf(record.timestamp) } : null;
  },

  parser: (_path, head, carried) => new PiParser(head, carried),

  reachesBack() {
    const isUnread = unreadTies();
    return ({ id, timestamp, parentId }) => isUnread({ id, time: timeOf(timestamp), parent: parentId });
  },

  historyFolders(query) {
    const { home, env, roots } = query;
    const own = agentFolder(query);
    const setIn = (folder: string): unknown => peekSettings(join(folder, 'settings.json')).sessionDir;
    const everywhere = [env.PI_CODING_AGENT_SESSION_DIR, setIn(own)];
    const chosen = roots.flatMap((root) =>
      [...everywhere, setIn(join(root, '.pi'))].flatMap((folder) =>
        typeof folder === 'string' && folder !== ''
          ? resolve(
              root,
              folder.replace(/^~/, () => home),
            )
          : [],
      ),
    );
    return [...new Set([join(own, 'sessions'), ...chosen])];
  },

  database: null,

  subagentFolder: () => null,

  isPreamble: () => false,

  isCompanion: () => false,
};
