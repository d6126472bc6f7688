import { LAYOUT_VERSION, layoutTooNew } from '@throughline/core/ports';
import type Sqlite from 'better-sqlite3';
import { explained } from './failures.ts';
import { openPrivate, whenFree } from './files.ts';

/** "Thln", in the file's header. */
export const APPLICATION_ID = 0x54686c6e;

const PATIENCE_MS = 120_000;
const CACHED_STATEMENTS = 500;

/** One connection, with its prepared statements. */
export class Database {
  readonly file: string;
  /** Tells the user why nothing seems to happen. */
  readonly tell: (message: string) => void;
  readonly #sqlite: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();
  #frozen = false;

  constructor(file: string, tell: (message: string) => void = () => {}) {
    this.file = file;
    this.tell = tell;
    try {
      this.#sqlite = openPrivate(file);
    } catch (error) {
      throw explained(error, file);
    }
  }

  exec(sql: string): void {
    this.#sqlite.exec(sql);
  }

  run(sql: string, values: readonly unknown[] = []): Sqlite.RunResult {
    return this.#statement(sql).run(values);
  }

  /** Each row is the list of its columns. */
  rows<T extends unknown[]>(sql: string, values: readonly unknown[] = []): T[] {
    return this.#statement(sql).all(values) as T[];
  }

  /** As `rows`, one at a time. */
  iterate<T extends unknown[]>(sql: string, values: readonly unknown[] = []): IterableIterator<T> {
    return this.#statement(sql).iterate(values) as IterableIterator<T>;
  }

  /** The first column of the first row. */
  value<T>(sql: string, values: readonly unknown[] = []): T | undefined {
    return (this.#statement(sql).get(values) as [T] | undefined)?.[0];
  }

  layout(): number {
    return this.value<number>('PRAGMA user_version') ?? 0;
  }

  /** Another process may upgrade the store at any time, so each transaction starts with this. */
  requireKnownLayout(): void {
    const layout = this.layout();
    if (layout > LAYOUT_VERSION && this.value('PRAGMA application_id') === APPLICATION_ID)
      throw layoutTooNew(`The store ${this.file}`, layout);
  }

  /** Runs `work` on one snapshot. */
  read<T>(work: () => T): Promise<T> {
    return this.attempt(this.#frozen ? work : () => this.#transaction('BEGIN', work));
  }

  /** Keeps every read on one snapshot until `thaw`. */
  async freeze(): Promise<void> {
    this.run('BEGIN');
    this.#frozen = true;
    // The snapshot is taken at the first read.
    await this.attempt(() => this.requireKnownLayout());
  }

  thaw(): void {
    this.#frozen = false;
    if (this.#sqlite.inTransaction) this.run('ROLLBACK');
  }

  write<T>(work: () => T): Promise<T> {
    return this.attempt(() => this.#transaction('BEGIN IMMEDIATE', work));
  }

  /** Runs `work` outside a transaction, and again for as long as it finds the database locked. */
  async attempt<T>(work: () => T): Promise<T> {
    try {
      return await whenFree(work, PATIENCE_MS, () =>
        this.tell(`Another process is keeping ${this.file} locked. Waiting up to two minutes; stopping loses nothing.`),
      );
    } catch (error) {
      throw explained(error, this.file);
    }
  }

  close(): void {
    this.#sqlite.close();
  }

  #transaction<T>(begin: string, work: () => T): T {
    this.run(begin);
    try {
      this.requireKnownLayout();
      const result = work();
      this.run('COMMIT');
      return result;
    } catch (error) {
      if (this.#sqlite.inTransaction) this.run('ROLLBACK');
      throw error;
    }
  }

  #statement(sql: string): Sqlite.Statement {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = this.#sqlite.prepare(sql);
      if (statement.reader) statement.raw();
      if (this.#statements.size >= CACHED_STATEMENTS) this.#statements.clear();
      this.#statements.set(sql, statement);
    }
    return statement;
  }
}
