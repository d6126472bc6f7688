import { recordRevisions } from '@throughline/core/logging';
import { newRevision } from '@throughline/core/records';
import { GRAPH_QUERY, run, tree } from '../api/graphs.ts';
import { createSandbox } from '../kit/sandbox.ts';
import { fill, timeOf } from './fill.ts';
import { race } from './measure.ts';

/** The same 1,000-file tree, among 50 revisions for each other file and 200 for each task. */
async function storeOf(box, revisions) {
  const project = await box.open();
  const [{ artifact_id: root }] = await recordRevisions(project.context, tree(1_000, 3));
  await fill(project.context, 'revision', revisions - 1_000, (i) =>
    newRevision({
      id: `r${String(i).padStart(7, '0')}`,
      artifact_path: `lib/file-${Math.floor(i / 50)}.ts`,
      artifact_type: 'code',
      source_agent_id: `agent-${i % 7}`,
      task_id: `task-${Math.floor(i / 200)}`,
      created_at: timeOf(i),
    }),
  );
  const { revisions: page } = await run(project, '{ revisions(first: 1000) { pageInfo { endCursor } } }');
  return { project, root, after: page.pageInfo.endCursor };
}

const NODES = '{ nodes { id createdAt artifact { path } } }';
const QUERIES = {
  chain: '{ artifact(path: "src/tree/module-999.ts") { chain { path } latest { chain { id } } } }',
  graph: GRAPH_QUERY,
  page: `query($after: String) { revisions(first: 100, after: $after) ${NODES} }`,
  'page by task': `{ revisions(filter: {taskId: "task-20"}, first: 100) ${NODES} }`,
  'page by path': `{ revisions(filter: {path: "lib/file-20.ts"}) ${NODES} }`,
};

async function scale(smallBox, largeBox) {
  const stores = [await storeOf(smallBox, 10_000), await storeOf(largeBox, 1_000_000)];
  const figures = [];
  for (const [name, query] of Object.entries(QUERIES)) {
    const works = stores.map(
      ({ project, root, after }) =>
        () =>
          run(project, query, { root, after }),
    );
    const [small, large] = await race(works, 31);
    const detail = `${large.toFixed(1)} ms against ${small.toFixed(1)} ms`;
    figures.push({ what: `${name} with 1M revisions against 10k`, value: large / small, atMost: 2, detail });
  }
  return figures;
}

export default async function bench() {
  const boxes = [createSandbox(), createSandbox()];
  try {
    return await scale(...boxes);
  } finally {
    await Promise.all(boxes.map((box) => box.dispose()));
  }
}
