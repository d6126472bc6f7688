import { runOperation } from '@throughline/api/operation';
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

/** Runs an operation that must succeed, without a server. */
export async function run(project, query, variables = {}) {
  const { response } = (await runOperation(serviceOf(project), { query, variables }).next()).value;
  if (response.errors) throw new Error(JSON.stringify(response.errors));
  return response.data;
}

/** How often a query calls the store, once the index is up to date. */
export async function countReads(project, query, variables = {}) {
  let reads = 0;
  const store = new Proxy(project.context.store, {
    get:
      (target, name) =>
      (...args) => {
        reads++;
        return target[name](...args);
      },
  });
  const counted = { ...project, context: { ...project.context, store } };
  await run(counted, '{ cursor }');
  reads = 0;
  await run(counted, query, variables);
  return reads;
}
