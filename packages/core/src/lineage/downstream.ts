import { type Context, findAll } from '../ports/index.ts';
import type { LinkRow } from '../records/index.ts';
import { ANY, followedLinks } from './following.ts';
import { MAX_DEPTH } from './graph.ts';
import { Walk } from './walk.ts';

export interface Downstream {
  /** Each artifact reached, nearest first, with the links that led to it, strongest first. */
  reached: Map<string, LinkRow[]>;
  truncated: boolean;
}

/** Everything downstream of each root, however much there is. All roots share each level's read. */
export async function downstreamOf(ctx: Context, roots: readonly string[]): Promise<Downstream[]> {
  const walks = roots.map((root) => ({
    root,
    walk: new Walk('downstream', [root]),
    reached: new Map<string, LinkRow[]>(),
  }));
  const children = new Map<string, LinkRow[]>();
  for (let level = 0; level < MAX_DEPTH && walks.some(({ walk }) => !walk.done); level++) {
    const unread = [...new Set(walks.flatMap(({ walk }) => walk.standing))].filter((id) => !children.has(id));
    for (const id of unread) children.set(id, []);
    const links =
      unread.length > 0
        ? await findAll(ctx.store, { from: 'link', where: followedLinks('downstream', ANY, unread) })
        : [];
    // A request is history, and nothing to check again when its requirement changes.
    for (const link of links)
      if (link.parent_type !== 'requirement' || link.child_type !== 'request') children.get(link.parent_id)?.push(link);
    for (const { root, walk, reached } of walks) {
      const level = walk.standing.flatMap((id) => children.get(id) ?? []).sort((a, b) => a.rank - b.rank);
      walk.advance(level, (id, link) => {
        const known = reached.get(id) ?? [];
        if (id !== root && !known.includes(link)) reached.set(id, [...known, link]);
        return true;
      });
    }
  }
  return walks.map(({ walk, reached }) => ({ reached, truncated: !walk.done }));
}
