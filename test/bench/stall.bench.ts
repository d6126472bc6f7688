import { setTimeout as sleep } from 'node:timers/promises';
import { client } from '../api/client.ts';
import { BIN, createSandbox } from '../kit/sandbox.ts';
import { elapsed, median, node } from './measure.ts';
import { pageQuery } from './page-queries.ts';

const FILES = Number(process.env.BENCH_FILES ?? 50_000);
/** With 25 requirements each, that makes 5,000 at the full size. */
const FEATURES = FILES / 250;
const MAX_WAIT_MS = 100;
const PERCENT = '{ coverage { percent } }';
const STEP = `mutation($step: LogTraceInput!, $change: RecordRevisionInput!) {
  logTrace(input: $step) { id }
  recordRevision(input: $change) { id }
}`;

/** Spec-kit features whose tasks name every code file, and a test for each of those. */
function features(from, to) {
  const files = {};
  for (let f = from; f < to; f++) {
    const numbers = Array.from({ length: 124 }, (_, i) => i + 1);
    const code = (n) => `src/feature${f}/module${n}`;
    const folder = `specs/${String(f + 1).padStart(3, '0')}-feature`;
    const lines = (some, line) => some.map((n) => `${line(n)}\n`).join('');
    files[`${folder}/spec.md`] = lines(numbers.slice(0, 25), (n) => `- **FR-${n}**: The system does thing ${n}.`);
    files[`${folder}/tasks.md`] = lines(numbers, (n) => `- [ ] T${100 + n} Meet FR-${1 + (n % 25)} in ${code(n)}.ts`);
    for (const n of numbers) {
      files[`${code(n)}.ts`] = `export const value${n} = ${n};\n`;
      files[`${code(n)}.test.ts`] = `import { value${n} } from './module${n}.ts';\n`;
    }
  }
  return files;
}

/** The longest wait of each probe, asked in turn until `work` is done. */
async function longestWaits(probes, work) {
  let done = false;
  const took = elapsed(work).finally(() => {
    done = true;
  });
  const waits = Object.entries(probes).map(async ([name, probe]) => {
    let longest = 0;
    for (; !done; await sleep(20)) longest = Math.max(longest, await elapsed(probe));
    return [name, longest];
  });
  return [await took, await Promise.all(waits)];
}

function figuresOf(during, [took, waits]) {
  const detail = `the job took ${Math.round(took)} ms`;
  const figure = ([name, value]) => ({ what: `longest wait of ${name}, ${during}`, value, atMost: MAX_WAIT_MS });
  return waits.map((wait) => ({ ...figure(wait), unit: ' ms', detail }));
}

async function measure(box) {
  const added = Math.ceil(FEATURES / 10);
  box.write(features(0, FEATURES - added));
  box.commit('Start');
  node(box, [BIN, 'scan']);
  const { url } = await box.serve();
  const { post } = client(url);
  async function ask(query, variables) {
    const { json } = await post(query, variables);
    if (json.errors) throw new Error(JSON.stringify(json.errors));
    return json.data;
  }
  let steps = 0;
  function step() {
    const [id, path] = [`step-${++steps}`, `src/feature0/module${1 + (steps % 100)}.ts`];
    const words = {
      prompt: `Meet FR-1 of specs/001-feature/spec.md`,
      reasoningText: 'It is missing.',
      decision: 'Add it',
    };
    return ask(STEP, {
      step: { id, taskId: 'T', agentId: 'builder', ...words },
      change: { path, taskId: 'T', sourceAgentId: 'builder', traceId: id },
    });
  }
  const graphQuery = await pageQuery('lineage/graph.ts', 'GraphQuery');
  await step();
  const { artifact } = await ask('{ artifact(path: "src/feature0/module1.ts") { id } }');
  const probes = {
    '/health': async () => (await fetch(`${url}/health`)).text(),
    "the page's graph of one file": () =>
      ask(graphQuery, { root: artifact.id, direction: 'BOTH', depth: 3, limit: 50 }),
  };
  for (const probe of Object.values(probes)) await probe();

  // A pull brings a tenth of the repository. The server finds it by itself, and derives the index.
  box.write(features(FEATURES - added, FEATURES));
  const last = `{ artifact(path: "src/feature${FEATURES - 1}/module124.test.ts") { id } }`;
  const pulled = await longestWaits(probes, async () => {
    while (!(await ask(last)).artifact) await sleep(200);
  });

  // The thread that answers is started first, or the first time would hold its start.
  await ask('{ disputes { __typename } }');
  const covering = await longestWaits(probes, () => ask(PERCENT));
  const again = [];
  for (let round = 0; round < 5; round++) {
    await step();
    again.push(await elapsed(() => ask(PERCENT)));
  }
  const [first] = covering;
  return [
    ...figuresOf(`while the index takes in ${added * 250} of ${FILES} files`, pulled),
    ...figuresOf('while coverage runs', covering),
    {
      what: `coverage of ${FEATURES * 25} requirements after one more step, against the first time`,
      value: median(again) / first,
      atMost: 0.1,
      detail: `${Math.round(median(again))} ms against ${Math.round(first)} ms`,
    },
  ];
}

export default async function bench() {
  const box = createSandbox();
  try {
    return await measure(box);
  } finally {
    await box.dispose();
  }
}
