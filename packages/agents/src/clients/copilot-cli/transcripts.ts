import { join } from 'node:path';
import { nameOf, objectOf, textOf, timeOf } from '../../steps/fields.ts';
import type { TranscriptFormat } from '../../transcripts/format.ts';
import { copilotFolder } from './hooks.ts';
import { CopilotParser } from './parser.ts';

export const copilotTranscripts: TranscriptFormat = {
  head(record) {
    if (record.type !== 'session.start') return null;
    const data = objectOf(record.data);
    const sessionId = nameOf(data.sessionId);
    // Copilot Chat in VS Code writes the same events about other tools.
    if (!sessionId || data.vscodeVersion) return null;
    const { cwd, repository, repositoryHost } = objectOf(data.context);
    return {
      sessionId,
      isSubagent: false,
      cwd: textOf(cwd),
      startedAt: timeOf(data.startTime) ?? timeOf(record.timestamp),
      remote: repository && repositoryHost ? `https://${repositoryHost}/${repository}` : null,
    };
  },

  parser: (_path, head, carried) => new CopilotParser(head, carried),

  // Its events come once, and are never taken back.
  reachesBack: () => () => false,

  historyFolders: ({ home, env }) => [join(copilotFolder(env, home), 'session-state')],

  database: null,

  subagentFolder: () => null,

  isPreamble: () => false,

  // Beside its events a session keeps plans, notes and copies of files.
  isCompanion: (path) =>
    /[/\\]session-state[/\\][^/\\]+[/\\](?!events\.jsonl$)/.test(path) || /[/\\]workspace\.yaml$/.test(path),
};
