import { ThroughlineError } from '../errors/index.ts';
import type { Context, Group } from '../ports/index.ts';
import type { ArtifactRow, LinkRow } from '../records/index.ts';
import { Walk } from './walk.ts';

export const DEFAULT_GRAPH_DEPTH = 10;
export const MAX_DEPTH = 256;
export const DEFAULT_GRAPH_NODES = 1_000;
export const MAX_GRAPH_NODES = 10_000;
const LINKS_PER_NODE = 10;

export type Direction = 'upstream' | 'downstream' | 'both';

export interface GraphArgs {
  root: string;
  direction?: Direction | null | undefined;
  depth?: number | null | undefined;
  limit?: number | null | undefined;
}

export interface LineageNode {
  artifact: ArtifactRow;
  /** Neighbours that are not in this graph. */
  hiddenParents: number;
  hiddenChildren: number;
}

export interface LineageGraph {
  /** The root first, then by distance. */
  nodes: LineageNode[];
  /** Every current link between two of the nodes. */
  edges: LinkRow[];
  /** Whether the depth or the limit stopped the walk short. */
  truncated: boolean;
}

function bounded(name: string, value: number, min: number, max: number): number {
  if (value < min) throw new ThroughlineError('BAD_INPUT', `\`${name}\` must be at least ${min}, not ${value}.`);
  if (value > max)
    throw new ThroughlineError(
      'LIMIT_EXCEEDED',
      `\`${name}\` can be at most ${max}, not ${value}. Ask again from a node at the edge.`,
    );
  return value;
}

/** Ancestors, descendants or both, in at most `depth + 2` reads however wide the graph is. */
export async function lineageGraph(ctx: Context, args: GraphArgs): Promise<LineageGraph> {
  const depth = bounded('depth', args.depth ?? DEFAULT_GRAPH_DEPTH, 0, MAX_DEPTH);
  const limit = bounded('limit', args.limit ?? DEFAULT_GRAPH_NODES, 1, MAX_GRAPH_NODES);
  const linkLimit = Math.max(1_000, limit * LINKS_PER_NODE);
  const direction = args.direction ?? 'both';
  let walks = (direction === 'both' ? (['upstream', 'downstream'] as const) : [direction]).map(
    (way) => new Walk(way, [args.root]),
  );

  const reached = new Set([args.root]);
  const edges = new Map<string, LinkRow>();
  let truncated = false;
  const advance = (levels: LinkRow[][], room: number): void => {
    for (const [i, walk] of walks.entries()) {
      truncated ||= levels[i]?.length === linkLimit;
      walk.advance(levels[i] ?? [], (id, link) => {
        if (reached.size < room) reached.add(id);
        if (reached.has(id)) edges.set(link.id, link);
        else truncated = true;
        return reached.has(id);
      });
    }
    walks = walks.filter((walk) => !walk.done);
  };
  for (let level = 0; level < depth && walks.length > 0; level++) {
    advance(await ctx.store.find(walks.map((walk) => walk.query(linkLimit))), limit);
  }

  const ids = { in: [...reached] };
  const [parents = [], children = []] = await ctx.store.aggregate([
    { from: 'link', where: { child_id: ids, current: true }, by: ['child_id'] },
    { from: 'link', where: { parent_id: ids, current: true }, by: ['parent_id'] },
  ]);
  // A link that the walk didn't cross can only join two nodes that each have one unaccounted for.
  const crossed = [...edges.values()];
  let hiddenParents = linksLeft(parents, crossed, 'child_id');
  let hiddenChildren = linksLeft(children, crossed, 'parent_id');
  const uncrossed = {
    child_id: { in: [...hiddenParents.keys()] },
    parent_id: { in: [...hiddenChildren.keys()] },
    current: true,
  };
  if (truncated) walks = [];
  const [artifacts, between, ...beyond] = await ctx.store.find([
    { from: 'artifact', where: { id: ids }, limit },
    { from: 'link', where: uncrossed, limit: linkLimit },
    ...walks.map((walk) => walk.query(linkLimit)),
  ]);
  // One level more, with no room, tells whether anything was left out.
  advance(beyond, 0);
  truncated ||= between.length === linkLimit;
  for (const link of between) edges.set(link.id, link);

  const rows = new Map(artifacts.map((artifact) => [artifact.id, artifact]));
  if (!rows.has(args.root))
    throw new ThroughlineError(
      'NOT_FOUND',
      `No artifact has the id ${JSON.stringify(args.root)}. Look it up by its path first.`,
    );
  const shown = [...edges.values()].filter((link) => rows.has(link.parent_id) && rows.has(link.child_id));
  if (edges.size !== crossed.length || shown.length !== crossed.length) {
    hiddenParents = linksLeft(parents, shown, 'child_id');
    hiddenChildren = linksLeft(children, shown, 'parent_id');
  }
  const nodes: LineageNode[] = [];
  for (const id of ids.in) {
    const artifact = rows.get(id);
    if (artifact)
      nodes.push({ artifact, hiddenParents: hiddenParents.get(id) ?? 0, hiddenChildren: hiddenChildren.get(id) ?? 0 });
  }
  return { nodes, edges: shown, truncated };
}

type End = 'child_id' | 'parent_id';

/** How many links each artifact has at one end, besides those given. Those with none are left out. */
function linksLeft(totals: readonly Group[], given: Iterable<LinkRow>, end: End): Map<string, number> {
  const left = new Map<string, number>();
  for (const { key, count } of totals) left.set(String(key[0]), count);
  for (const link of given) {
    const count = left.get(link[end]) ?? 0;
    if (count > 1) left.set(link[end], count - 1);
    else left.delete(link[end]);
  }
  return left;
}
