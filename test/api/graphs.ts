import { runOperation } from '@throughline/api/operation';
import { catchUp } from '@throughline/core/indexing';
import { createLog } from '@throughline/runtime/serve';

export const GRAPH_QUERY = `query($root: ID!, $depth: Int) {
  lineageGraph(root: $root, depth: $depth) {
    truncated
    nodes { artifact { id path title type } hiddenParents hiddenChildren }
    edges { parentId childId basis }
  }
}`;

/** Inputs for `recordRevisions`: `size` files, root first, each with up to `width` children. */
export function tree(size, width, name = 'tree') {
  return Array.from({ length: size }, (_, i) => ({
    id: `${name}-${i}`,
    path: `src/${name}/module-${i}.ts`,
    sourceAgentId: 'builder',
    taskId: name,
    parentId: i === 0 ? null : `${name}-${Math.floor((i - 1) / width)}`,
  }));
}

export function serviceOf({ backend, context, contextFor }, log = createLog('silent')) {
  return { backend, context, contextFor, version: 'test', log };
}

export async function attempt(project, query, variables = {}) {
  return (await runOperation(serviceOf(project), { query, variables }).next()).value.response;
}

/** Runs an operation that must succeed, without a server. */
export async function run(project, query, variables = {}) {
  const response = await attempt(project, query, variables);
  if (response.errors) throw new Error(JSON.stringify(response.errors));
  return response.data;
}

const READS = ['get', 'versions', 'seals', 'find', 'aggregate', 'search', 'countMatches', 'head', 'entries'];

/** The project with a store that counts its reads in `reads`. It takes no snapshots, whose reads would go uncounted. */
export function counting(project) {
  const plain = project.backend.store(project.context);
  const counted = { ...project, reads: 0 };
  const store = { ...plain, snapshot: undefined };
  for (const name of READS) {
    store[name] = (...args) => {
      counted.reads++;
      return plain[name](...args);
    };
  }
  counted.context = { ...project.context, store };
  return counted;
}

/** How often a query calls the store, once the index is up to date. */
export async function countReads(project, query, variables = {}) {
  await catchUp(project.context);
  const counted = counting(project);
  await run(counted, query, variables);
  return counted.reads;
}
