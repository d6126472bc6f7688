import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { connect } from '@throughline/store-sqlite';
import { Writer } from './transcripts.ts';

const TABLES = `
  CREATE TABLE IF NOT EXISTS session (id PRIMARY KEY, parent_id, directory, version, time_created, project_id);
  CREATE TABLE IF NOT EXISTS message (id PRIMARY KEY, session_id, time_created, time_updated, data);
  CREATE TABLE IF NOT EXISTS part (id PRIMARY KEY, message_id, session_id, data);
  CREATE INDEX IF NOT EXISTS children ON session (parent_id);
  CREATE INDEX IF NOT EXISTS in_order ON message (session_id, time_created, id);
  CREATE INDEX IF NOT EXISTS of_message ON part (message_id, id);
  CREATE INDEX IF NOT EXISTS of_session ON part (session_id);`;

export const tool = (callID, name, input, state = {}) => ({
  type: 'tool',
  callID,
  tool: name,
  state: { status: 'completed', input, output: 'done', metadata: {}, ...state },
});

/** `records` are its messages. Their ids fall as time goes on, as they do where the client's clock wraps. */
export class OpenCode extends Writer {
  constructor({ second = 0, ...info } = {}) {
    super();
    this.second = second;
    this.info = { id: 'ses_1', directory: '/work/shop', version: '1.19.0', time: { created: this.now() }, ...info };
  }

  now() {
    return Date.parse(this.tick());
  }

  message(info, parts) {
    const id = `msg_${9e6 - this.records.length}${this.info.id}`;
    return this.add({
      info: { ...info, id },
      parts: parts.map((part) => (typeof part === 'string' ? { type: 'text', text: part } : part)),
    });
  }

  user(...parts) {
    return this.message({ role: 'user', time: { created: this.now() } }, parts);
  }

  reply(parts, info = {}) {
    const created = this.now();
    const tokens = { input: 5, output: 10, cache: { read: 70, write: 0 } };
    const time = { created, completed: created + 1 };
    return this.message(
      { role: 'assistant', agent: 'build', modelID: 'model-a', finish: 'stop', tokens, time, ...info },
      parts,
    );
  }

  /** As `opencode export` prints it. */
  text() {
    return JSON.stringify({ info: this.info, messages: this.records }, null, 2);
  }

  /** As versions before the database kept it. */
  scatter(storage) {
    const put = (path, record) => this.save(join(storage, path), JSON.stringify(record, null, 2));
    put('migration', 2);
    put(`session/shop/${this.info.id}.json`, { ...this.info, projectID: 'shop' });
    for (const { info, parts } of this.records) {
      put(`message/${this.info.id}/${info.id}.json`, info);
      for (const [i, part] of parts.entries()) put(`part/${info.id}/prt_${i}.json`, part);
    }
    return storage;
  }

  /** Writes the session into a database, over the rows that it has there. */
  store(file) {
    mkdirSync(dirname(file), { recursive: true });
    const database = connect(file);
    database.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF; ${TABLES} BEGIN`);
    const { id, parentID = null, directory, version, time } = this.info;
    database
      .prepare('REPLACE INTO session VALUES (?, ?, ?, ?, ?, ?)')
      .run(id, parentID, directory, version, time.created, 'shop');
    const message = database.prepare('REPLACE INTO message VALUES (?, ?, ?, ?, ?)');
    const part = database.prepare('REPLACE INTO part VALUES (?, ?, ?, ?)');
    for (const { info, parts } of this.records) {
      const { id: own, ...data } = info;
      message.run(own, id, info.time.created, info.time.completed ?? info.time.created, JSON.stringify(data));
      for (const [i, each] of parts.entries()) part.run(`prt_${own}_${i}`, own, id, JSON.stringify(each));
    }
    database.exec('COMMIT').close();
    return file;
  }
}
