import { type Context, findAll } from '../ports/index.ts';
import type { LinkRow } from '../records/index.ts';
import { MAX_DEPTH } from './graph.ts';

/** The links above some artifacts, read once for all of them. */
export class Ancestry {
  readonly #ctx: Context;
  readonly #parents = new Map<string, LinkRow[]>();

  private constructor(ctx: Context) {
    this.#ctx = ctx;
  }

  /** Leaves out links from requests: a busy file has thousands, and they matter only where no requirement is found. */
  static async read(ctx: Context, ids: readonly string[]): Promise<Ancestry> {
    const ancestry = new Ancestry(ctx);
    let frontier = [...new Set(ids)];
    for (let level = 0; level <= MAX_DEPTH && frontier.length > 0; level++) {
      for (const id of frontier) ancestry.#parents.set(id, []);
      const links = await ancestry.#add(frontier, { not: 'request' });
      frontier = [...new Set(links.map((link) => link.parent_id))].filter((id) => !ancestry.#parents.has(id));
    }
    return ancestry;
  }

  async addRequests(ids: readonly string[]): Promise<void> {
    if (ids.length > 0) await this.#add(ids, 'request');
  }

  async #add(ids: readonly string[], parent_type: 'request' | { not: 'request' }): Promise<LinkRow[]> {
    const where = { child_id: { in: ids }, parent_type, current: true, contains: false };
    const links = await findAll(this.#ctx.store, { from: 'link', where });
    for (const link of links) this.#parents.get(link.child_id)?.push(link);
    return links;
  }

  parentsOf(id: string): readonly LinkRow[] {
    return this.#parents.get(id) ?? [];
  }

  /** The artifact and all above it that were read. */
  above(id: string): string[] {
    const found = new Set([id]);
    for (const next of found) for (const link of this.parentsOf(next)) found.add(link.parent_id);
    return [...found];
  }
}
