import { type Context, findAll, type Match } from '../ports/index.ts';
import type { LinkRow } from '../records/index.ts';
import { withClaims } from './links.ts';

const inherits = (link: LinkRow): boolean => link.claims.some((claim) => claim.inherits);

/**
 * Gives each link that was declared without a requirement the one that its parent serves, if there is only one. It
 * looks at every such link below the artifacts whose parents changed, and works from the claims that name their
 * requirement, so a cycle can't keep an old answer alive.
 */
export async function inherit(ctx: Context, changedIds: readonly string[]): Promise<void> {
  const below = await follow(ctx, changedIds, 'parent_id', { inherits: true }, (link) => link.child_id);
  if (below.length === 0) return;
  const through = (link: LinkRow): string | null =>
    inherits(link) && link.parent_type !== 'requirement' ? link.parent_id : null;
  const above = await follow(
    ctx,
    below.map((link) => link.parent_id),
    'child_id',
    { current: true, parent_type: { not: 'request' } },
    through,
  );

  // Two are enough to know that there isn't just one.
  const served = new Map<string, Set<string>>();
  const onward = new Map<string, string[]>();
  const pending: [id: string, requirement: string][] = [];
  for (const link of above) {
    const named =
      link.parent_type === 'requirement'
        ? [link.parent_id]
        : link.claims.flatMap((claim) => (claim.inherits ? [] : claim.requirements));
    for (const requirement of named) if (!link.denied.includes(requirement)) pending.push([link.child_id, requirement]);
    if (through(link)) onward.get(link.parent_id)?.push(link.child_id) ?? onward.set(link.parent_id, [link.child_id]);
  }
  for (const [id, requirement] of pending) {
    const found = served.get(id) ?? new Set<string>();
    if (found.size >= 2 || found.has(requirement)) continue;
    served.set(id, found.add(requirement));
    for (const child of onward.get(id) ?? []) pending.push([child, requirement]);
  }

  const put = below.flatMap((link) => {
    const found = link.parent_type === 'requirement' ? [link.parent_id] : [...(served.get(link.parent_id) ?? [])];
    const requirements = found.length === 1 ? found : [];
    if (link.claims.every((claim) => !claim.inherits || claim.requirements.join() === requirements.join())) return [];
    return withClaims(
      link,
      link.claims.map((claim) => (claim.inherits ? { ...claim, requirements } : claim)),
    );
  });
  if (put.length > 0) await ctx.store.writeIndex([{ name: 'link', put, drop: [] }]);
}

/** Every link met on the way from some artifacts, going on wherever `next` says. */
async function follow(
  ctx: Context,
  ids: readonly string[],
  end: 'parent_id' | 'child_id',
  match: Match<'link'>,
  next: (link: LinkRow) => string | null,
): Promise<LinkRow[]> {
  const seen = new Set(ids);
  const met: LinkRow[] = [];
  for (let frontier = [...seen]; frontier.length > 0; ) {
    const links = await findAll(ctx.store, { from: 'link', where: { ...match, [end]: { in: frontier } } });
    frontier = [];
    for (const link of links) {
      met.push(link);
      const id = next(link);
      if (id !== null && !seen.has(id)) frontier.push(id);
      if (id !== null) seen.add(id);
    }
  }
  return met;
}
