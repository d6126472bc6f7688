import { messageOf, ThroughlineError } from '@throughline/core/errors';
import type { JsonObject } from '@throughline/core/records';
import { connect } from '@throughline/store-sqlite/binding';
import type Sqlite from 'better-sqlite3';
import type { LineProblem, RecordSource, SessionDatabase } from '../../transcripts/format.ts';
import { fileStart } from '../../transcripts/lines.ts';
import { parseRecord } from '../../transcripts/salvage.ts';

// The file also holds the user's accounts. Only `session`, `message` and `part` are read, and nothing is written.

type Row = { id: string; data: string };
type Connection = { database: Sqlite.Database; statements: Map<string, Sqlite.Statement> };

const PAGE = 100;
const connections = new Map<string, Connection>();

/** A connection lasts until this process next waits, so that none is held against the client for long. */
function connectionTo(file: string): Connection {
  const held = connections.get(file);
  if (held) return held;
  const database = connect(file, { readonly: true, fileMustExist: true, timeout: 2_000 });
  setImmediate(() => {
    connections.delete(file);
    database.close();
  });
  const connection = { database, statements: new Map() };
  connections.set(file, connection);
  return connection;
}

function rows<Shape>(file: string, sql: string, ...values: (string | number)[]): Shape[] {
  try {
    const { database, statements } = connectionTo(file);
    const statement = statements.get(sql) ?? database.prepare(sql);
    statements.set(sql, statement);
    return statement.all(...values) as Shape[];
  } catch (cause) {
    const message = `a database that can't be read (${messageOf(cause)}). Import what \`opencode export\` prints instead`;
    throw new ThroughlineError('BAD_INPUT', message, { cause });
  }
}

const SESSION = `WITH RECURSIVE line(id, parent) AS (
    SELECT id, parent_id FROM session WHERE id = ?
    UNION SELECT session.id, session.parent_id FROM session JOIN line ON session.id = line.parent)
  SELECT id, project_id AS projectID, directory, version, time_created AS created,
    coalesce((SELECT id FROM line WHERE parent IS NULL), parent_id) AS root
  FROM session WHERE id = ?`;
const DESCENDANTS = `WITH RECURSIVE below(id) AS (
    SELECT id FROM session WHERE parent_id = ?
    UNION SELECT session.id FROM session JOIN below ON session.parent_id = below.id)
  SELECT id FROM below`;
// Ids embed a clock that has wrapped around, so time comes first.
const MESSAGES = `SELECT id, time_created AS created, data FROM message
  WHERE session_id = ? AND (time_created, id) > (?, ?) ORDER BY time_created, id LIMIT ${PAGE}`;
const PARTS = 'SELECT id, data FROM part WHERE message_id = ? ORDER BY id';

/** Gives a session as `opencode export` would, a message at a time. Rows change in place until a reply is complete. */
class SessionRows implements RecordSource {
  readonly problems: LineProblem[] = [];
  readonly unfinishedLine = null;
  offset = 0;
  private readonly file: string;
  private readonly session: string;
  /** The last message that can't change any more. */
  private settled: [created: number, id: string] = [0, ''];

  constructor(file: string, session: string) {
    this.file = file;
    this.session = session;
  }

  *read(): Generator<JsonObject> {
    const { file, session } = this;
    const [own] = rows<Record<'id' | 'projectID' | 'directory' | 'version' | 'root', string> & { created: number }>(
      file,
      SESSION,
      session,
      session,
    );
    if (!own) return;
    const { id, projectID, directory, version, root, created } = own;
    yield {
      info: { id, projectID, directory, version, time: { created }, ...(root !== id && { parentID: root }) },
      messages: [],
    };
    for (let after = this.settled, more = true; more; ) {
      const page = rows<Row & { created: number }>(file, MESSAGES, session, ...after);
      more = page.length === PAGE;
      for (const message of page) {
        const info = this.parsed(message);
        if (info.role === 'assistant') this.settled = after;
        after = [message.created, message.id];
        yield { info, parts: rows<Row>(file, PARTS, message.id).map((part) => this.parsed(part)) };
      }
    }
  }

  private parsed({ id, data }: Row): JsonObject {
    this.offset += data.length;
    const record = parseRecord(data);
    if (!record && this.problems.length < PAGE) this.problems.push({ reason: `row ${id} is not a JSON record` });
    return Object.assign(record ?? {}, { id });
  }
}

export const opencodeDatabase: Omit<SessionDatabase, 'files'> = {
  sessions(file) {
    // Closing any descriptor of a file drops this process's locks on it.
    if (!connections.has(file) && fileStart(file, 15).toString() !== 'SQLite format 3') return null;
    const tables = rows(
      file,
      "SELECT 1 FROM sqlite_master WHERE type = 'table' AND name IN ('session', 'message', 'part')",
    );
    if (tables.length < 3) return null;
    return rows<Row>(file, 'SELECT id FROM session ORDER BY time_created, id').map(({ id }) => id);
  },

  subagents: (file, session) => rows<Row>(file, DESCENDANTS, session).map(({ id }) => id),

  changes(file, session) {
    const sql = 'SELECT count(*) AS count, max(time_updated) AS writtenAt FROM message WHERE session_id = ?';
    const [{ count = 0, writtenAt = 0 } = {}] = rows<{ count: number; writtenAt: number | null }>(file, sql, session);
    return { count, writtenAt: writtenAt ?? 0 };
  },

  size: (file, session) =>
    rows<{ size: number }>(file, 'SELECT total(octet_length(data)) AS size FROM part WHERE session_id = ?', session)[0]
      ?.size ?? 0,

  records: (file, session) => new SessionRows(file, session),
};
