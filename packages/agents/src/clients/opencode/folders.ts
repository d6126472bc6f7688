import { statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { JsonObject } from '@throughline/core/records';
import { compareText } from '@throughline/core/text';
import { nameOf, objectOf } from '../../steps/fields.ts';
import { companionText, entriesOf } from '../../transcripts/folders.ts';
import type { LineProblem, RecordSource, SessionDatabase } from '../../transcripts/format.ts';
import { parseRecord } from '../../transcripts/salvage.ts';

// Before its database, the client kept a file for each session, message and part, below `storage`.

/** The one file at the top of that folder, which stands for all of it. */
export function folderMark(dataFolder: string): string {
  return join(dataFolder, 'storage', 'migration');
}

export function isFolderMark(file: string): boolean {
  return basename(file) === 'migration' && entriesOf(join(dirname(file), 'session')).length > 0;
}

function filesIn(mark: string, kind: 'session' | 'message' | 'part', owner: string): string[] {
  const folder = join(dirname(mark), kind, basename(owner));
  return entriesOf(folder)
    .flatMap(({ name }) => (name.endsWith('.json') ? join(folder, name) : []))
    .sort();
}

function projectsOf(mark: string): string[] {
  return entriesOf(join(dirname(mark), 'session')).map(({ name }) => name);
}

function sessionInfo(mark: string, id: string): JsonObject | null {
  for (const project of projectsOf(mark)) {
    const text = companionText(join(dirname(mark), 'session', project, `${basename(id)}.json`));
    if (text !== null) return parseRecord(text);
  }
  return null;
}

/** A subagent may have started subagents of its own. */
const MAX_DEPTH = 16;

class SessionFiles implements RecordSource {
  readonly problems: LineProblem[] = [];
  readonly unfinishedLine = null;
  offset = 0;
  private readonly mark: string;
  private readonly session: string;

  constructor(mark: string, session: string) {
    this.mark = mark;
    this.session = session;
  }

  *read(): Generator<JsonObject> {
    const { mark, session } = this;
    const info = sessionInfo(mark, session);
    if (!info) return;
    for (let depth = 0; depth < MAX_DEPTH && nameOf(info.parentID); depth++)
      info.parentID = sessionInfo(mark, String(info.parentID))?.parentID ?? String(info.parentID);
    yield { info, messages: [] };
    const created = ({ time }: JsonObject): number => Number(objectOf(time).created) || 0;
    const messages = this.parsed(filesIn(mark, 'message', session));
    for (const message of messages.sort((a, b) => created(a) - created(b) || compareText(String(a.id), String(b.id))))
      yield { info: message, parts: this.parsed(filesIn(mark, 'part', String(message.id))) };
  }

  private parsed(files: readonly string[]): JsonObject[] {
    return files.flatMap((file) => {
      const text = companionText(file) ?? '';
      const record = parseRecord(text);
      this.offset += text.length;
      if (!record) this.problems.push({ reason: `${basename(file)} is not a JSON record` });
      return record ? [record] : [];
    });
  }
}

function messageStats(mark: string, session: string): { size: number; mtimeMs: number }[] {
  return filesIn(mark, 'message', session).map((file) => statSync(file));
}

export const opencodeFolders: Omit<SessionDatabase, 'files'> = {
  sessions: (mark) =>
    projectsOf(mark).flatMap((project) => filesIn(mark, 'session', project).map((file) => basename(file, '.json'))),
  // Only live capture asks, and it follows the database.
  subagents: () => [],
  changes(mark, session) {
    const times = messageStats(mark, session).map(({ mtimeMs }) => mtimeMs);
    return { count: times.length, writtenAt: times.reduce((a, b) => Math.max(a, b), 0) };
  },
  size: (mark, session) => messageStats(mark, session).reduce((sum, { size }) => sum + size, 0),
  records: (mark, session) => new SessionFiles(mark, session),
};
