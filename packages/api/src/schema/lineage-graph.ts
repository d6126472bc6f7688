import {
  DEFAULT_GRAPH_DEPTH,
  DEFAULT_GRAPH_NODES,
  type Direction,
  type LineageGraph,
  type LineageNode,
  lineageGraph,
  MAX_DEPTH,
  MAX_GRAPH_NODES,
} from '@throughline/core/lineage';
import type { LinkRow } from '@throughline/core/records';
import { batched } from './batches.ts';
import { builder, lowerCaseEnum } from './builder.ts';
import { LinkBasisEnum } from './enums.ts';

const graphs = batched(lineageGraph);

const DirectionEnum = lowerCaseEnum<Direction>('Direction', 'Which way a walk goes from its root.', {
  upstream: 'Towards requirements and requests.',
  downstream: 'Towards code and tests.',
  both: 'Both ways, but not across to siblings.',
});

const Node = builder.objectRef<LineageNode>('LineageNode').implement({
  description: 'An artifact in a graph.',
  fields: (t) => ({
    artifact: t.expose('artifact', { type: 'Artifact', description: 'The artifact.' }),
    hiddenParents: t.exposeInt('hiddenParents', { description: 'How many of its parents this graph leaves out.' }),
    hiddenChildren: t.exposeInt('hiddenChildren', { description: 'How many of its children this graph leaves out.' }),
  }),
});

const Edge = builder.objectRef<LinkRow>('LineageEdge').implement({
  description: 'A link between two nodes of a graph.',
  fields: (t) => ({
    parentId: t.exposeID('parent_id', { description: 'The artifact nearer the requirement.' }),
    childId: t.exposeID('child_id', { description: 'The artifact that came from it.' }),
    basis: t.expose('basis', { type: LinkBasisEnum, description: "The link's strongest kind of evidence." }),
    link: t.field({ type: 'Link', description: 'The whole link, with its evidence.', resolve: (link) => link }),
  }),
});

const Graph = builder.objectRef<LineageGraph>('LineageGraph').implement({
  description: 'The artifacts around a root, and the links between them. It may hold diamonds and cycles.',
  fields: (t) => ({
    nodes: t.expose('nodes', { type: [Node], description: 'The root first, then by distance from it.' }),
    edges: t.expose('edges', { type: [Edge], description: 'Every link between two of the nodes.' }),
    truncated: t.exposeBoolean('truncated', { description: 'Whether `depth` or `limit` stopped the walk short.' }),
  }),
});

builder.queryField('lineageGraph', (t) =>
  t.field({
    type: Graph,
    description: 'Walks the lineage from one artifact. From a requirement it follows only links that serve it.',
    args: {
      root: t.arg.id({ required: true, description: "An artifact's id." }),
      direction: t.arg({ type: DirectionEnum, defaultValue: 'both' }),
      depth: t.arg.int({
        defaultValue: DEFAULT_GRAPH_DEPTH,
        description: `How many links away, at most ${MAX_DEPTH}.`,
      }),
      limit: t.arg.int({
        defaultValue: DEFAULT_GRAPH_NODES,
        description: `How many nodes, at most ${MAX_GRAPH_NODES}.`,
      }),
    },
    resolve: (_, args, request) => request.load(graphs, args),
  }),
);
