import { Database } from './database.ts';

const KEPT_IDLE = 4;

/** Connections that each stay in one read transaction while they are lent, and so see no later write. */
export class Snapshots {
  readonly #file: string;
  readonly #idle: Database[] = [];
  #closed = false;

  constructor(file: string) {
    this.#file = file;
  }

  async lend(): Promise<Database> {
    const db = this.#idle.pop() ?? new Database(this.#file);
    try {
      await db.freeze();
      return db;
    } catch (error) {
      db.close();
      throw error;
    }
  }

  takeBack(db: Database): void {
    db.thaw();
    if (this.#closed || this.#idle.length >= KEPT_IDLE) db.close();
    else this.#idle.push(db);
  }

  close(): void {
    this.#closed = true;
    for (const db of this.#idle.splice(0)) db.close();
  }
}
