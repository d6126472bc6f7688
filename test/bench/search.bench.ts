import { join } from 'node:path';
import { searchTraces } from '@throughline/core/queries';
import { newTrace } from '@throughline/core/records';
import { connect } from '@throughline/store-sqlite';
import { createSandbox } from '../kit/sandbox.ts';
import { fill, timeOf } from './fill.ts';
import { race } from './measure.ts';

// The least that gives the same answer: the newest page of rows, read and parsed, and the count.
const RAW_PAGE = `SELECT _body FROM trace_terms hit CROSS JOIN trace ON _row = hit.rowid
  WHERE trace_terms MATCH ? ORDER BY hit.rowid DESC LIMIT 50`;
const RAW_COUNT = 'SELECT count(*) FROM trace_terms WHERE trace_terms MATCH ?';

const RAW_RANKED = 'SELECT rowid FROM trace_terms WHERE trace_terms MATCH ? ORDER BY rank LIMIT 50';

/** The longest that other requests would wait while `work` runs, in milliseconds. */
async function longestStall(work) {
  let [last, longest, running] = [performance.now(), 0, true];
  const tick = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    if (running) setImmediate(tick);
  };
  setImmediate(tick);
  await work();
  running = false;
  return Math.max(longest, performance.now() - last);
}

/** Every trace has "edit". FTS5 would rank them all in one call, during which the server answers nobody. */
async function ranking(ctx, db) {
  const rawRanked = db.prepare(RAW_RANKED).pluck();
  const median = async (work) => {
    const stalls = [];
    for (let run = 0; run < 7; run++) stalls.push(await longestStall(work));
    return stalls.sort((a, b) => a - b)[3];
  };
  const raw = await median(() => rawRanked.all('edit'));
  const figures = [];
  for (const [what, work] of [
    ['ranking 200k matches', async () => (await searchTraces(ctx, 'edit', {}, { order: 'relevance' })).totalCount()],
    ['finding the closest of 200k', async () => (await searchTraces(ctx, 'edits word1 word2 word40 zebra')).closest()],
  ]) {
    const ours = await median(work);
    const detail = `${ours.toFixed(1)} ms against ${raw.toFixed(1)} ms`;
    figures.push({
      what: `longest stall while ${what}, against FTS5's ranking`,
      value: ours / raw,
      atMost: 0.25,
      detail,
    });
  }
  return figures;
}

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
  const db = connect(join(project.dataDir, 'store.db'), { readonly: true });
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
  figures.push(...(await ranking(ctx, db)));
  db.close();
  return figures;
}

export default async function bench() {
  const box = createSandbox();
  try {
    return await search(box);
  } finally {
    await box.dispose();
  }
}
