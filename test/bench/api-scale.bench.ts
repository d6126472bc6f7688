import { join } from 'node:path';
import { append } from '@throughline/core/append';
import { recordRevisions } from '@throughline/core/logging';
import { searchTraces } from '@throughline/core/queries';
import { newRevision, newTrace } from '@throughline/core/records';
import Database from 'better-sqlite3';
import { GRAPH_QUERY, run, tree } from '../api/graphs.ts';
import { createSandbox } from '../kit/sandbox.ts';
import { race } from './measure.ts';

const BATCH = 5_000;
const timeOf = (i) => new Date(Date.UTC(2025, 0, 1) + i * 20_000).toISOString();

async function fill(ctx, kind, count, bodyOf) {
  for (let start = 0; start < count; start += BATCH) {
    const length = Math.min(BATCH, count - start);
    await append(
      ctx,
      Array.from({ length }, (_, i) => ({ kind, mode: 'unique', body: bodyOf(start + i) })),
    );
  }
}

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
  // A variable that differs each time keeps any answer from being reused.
  let unused = 0;
  for (const [name, query] of Object.entries(QUERIES)) {
    const works = stores.map(
      ({ project, root, after }) =>
        () =>
          run(project, query, { root, after, unused: unused++ }),
    );
    const [small, large] = await race(works, 31);
    const detail = `${large.toFixed(1)} ms against ${small.toFixed(1)} ms`;
    figures.push({ what: `${name} with 1M revisions against 10k`, value: large / small, atMost: 2, detail });
  }
  return figures;
}

// The least that gives the same answer: the newest page of rows, read and parsed, and the count.
const RAW_PAGE = `SELECT _body FROM trace_terms hit CROSS JOIN trace ON _row = hit.rowid
  WHERE trace_terms MATCH ? ORDER BY hit.rowid DESC LIMIT 50`;
const RAW_COUNT = 'SELECT count(*) FROM trace_terms WHERE trace_terms MATCH ?';

async function search(box) {
  const project = await box.open();
  const ctx = project.context;
  // A few words are in most traces, and most words in few.
  const word = (i, n) => `word${Math.floor(5_000 ** (((i * 7919 + n * n * 104_729 + i * n) % 9973) / 9973))}`;
  await fill(ctx, 'trace', 200_000, (i) =>
    newTrace({
      id: `t${String(i).padStart(7, '0')}`,
      task_id: `task-${Math.floor(i / 200)}`,
      agent_id: 'builder',
      decision: 'Edit a file',
      reasoning_text: Array.from({ length: 30 }, (_, n) => word(i, n)).join(' '),
      timestamp: timeOf(i),
    }),
  );
  const db = new Database(join(project.dataDir, 'store.db'), { readonly: true });
  const [rawPage, rawCount] = [RAW_PAGE, RAW_COUNT].map((sql) => db.prepare(sql).pluck());
  const figures = [];
  for (const text of ['word1', 'word900', 'word2 word40']) {
    const [raw, ours, rawCounting, counting] = await race(
      [
        () => rawPage.all(text).map((body) => JSON.parse(body)),
        () => searchTraces(ctx, text),
        () => [rawPage.all(text).map((body) => JSON.parse(body)), rawCount.get(text)],
        async () => (await searchTraces(ctx, text)).totalCount(),
      ],
      31,
    );
    const what = `search for "${text}" (${rawCount.get(text)} of 200k traces)`;
    const detail = (a, b) => `${a.toFixed(2)} ms against ${b.toFixed(2)} ms`;
    figures.push(
      { what: `${what} against raw FTS5`, value: ours / raw, atMost: 2, detail: detail(ours, raw) },
      {
        what: `${what} with its total`,
        value: counting / rawCounting,
        atMost: 2,
        detail: detail(counting, rawCounting),
      },
    );
  }
  db.close();
  return figures;
}

export default async function bench() {
  const boxes = [createSandbox(), createSandbox(), createSandbox()];
  try {
    return [...(await search(boxes[0])), ...(await scale(boxes[1], boxes[2]))];
  } finally {
    await Promise.all(boxes.map((box) => box.dispose()));
  }
}
