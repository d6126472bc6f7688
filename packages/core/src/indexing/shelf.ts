import { type Context, findAll } from '../ports/index.ts';
import type { FileRecord } from '../records/index.ts';

/** Past this many changed files, reading all of them is quicker than finding those that matter. */
export const MANY_FILES = 2_000;

/** The present files that have been read so far. The rules give a unit the same links from these as from all. */
export class Shelf {
  readonly files = new Map<string, FileRecord>();
  readonly #ctx: Context;
  readonly #asked = new Set<string>();
  #isWhole = false;

  constructor(ctx: Context) {
    this.#ctx = ctx;
  }

  async readAll(): Promise<void> {
    const { store, checkout } = this.#ctx;
    this.add(await findAll(store, { from: 'file', where: { checkout, present: true }, order: ['path'] }));
    this.#isWhole = true;
  }

  /** Reads the files that are known as any of these names. */
  async read(names: Iterable<string>): Promise<void> {
    if (this.#isWhole) return;
    const unread = [...names].filter((name) => this.#asked.size < this.#asked.add(name).size);
    if (unread.length === 0) return;
    const { store, checkout } = this.#ctx;
    this.add(await findAll(store, { from: 'file', where: { checkout, known_as: { in: unread } } }));
  }

  add(files: readonly FileRecord[]): void {
    for (const file of files) this.files.set(file.path, file);
  }

  all(): FileRecord[] {
    return [...this.files.values()];
  }
}
