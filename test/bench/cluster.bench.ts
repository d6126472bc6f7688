import { append } from '@throughline/core/append';
import { findAll } from '@throughline/core/ports';
import { artifactId, derivedId } from '@throughline/core/records';
import { addressOf, sourceOf } from '../../packages/store-elasticsearch/src/documents.ts';
import { run, tree } from '../api/graphs.ts';
import { at, trace } from '../contract/drafts.ts';
import { startRelay } from '../faults/relay.ts';
import { CLUSTER_NEED, CLUSTER_URL, createIndices } from '../kit/cluster.ts';
import { createSandbox } from '../kit/sandbox.ts';
import { race } from './measure.ts';
import { pageQuery } from './page-queries.ts';

const TRACES = 10_000;
/** As `import` appends them. */
const BATCH = 2_000;
const ROUNDS = 3;
const DEPTH = 5;

/** About 1,000 characters of words whose frequencies fall off as those of prose do. */
function prose(seed) {
  let state = seed + 1;
  return Array.from({ length: 170 }, () => {
    state = (state * 48_271) % 2_147_483_647;
    return (Math.floor(20_000 ** (state / 2_147_483_647)) * 7_919).toString(36);
  }).join(' ');
}

const drafts = Array.from({ length: TRACES }, (_, i) =>
  trace(derivedId(i), {
    task_id: `task-${Math.floor(i / 50)}`,
    session_id: derivedId('session', Math.floor(i / 100)),
    parent_trace_id: derivedId(i - 1),
    step_number: 1 + (i % 50),
    reasoning_text: prose(i),
    files_actual: [`src/module-${i % 300}.ts`],
    token_count: i % 900,
    timestamp: at(i * 4_000),
  }),
);

async function ingest(project, { client, name }) {
  let round = 0;
  async function ours() {
    const ctx = project.contextFor(`ours-${round++}`, 'shop');
    for (let start = 0; start < TRACES; start += BATCH) await append(ctx, drafts.slice(start, start + BATCH));
  }
  await ours();
  // The documents that the store wrote, ready made, for the same index.
  const scope = project.contextFor('ours-0', 'shop');
  const rows = await findAll(scope.store, { from: 'trace' });
  const datasource = rows.map((row) => JSON.parse(sourceOf(scope, 'trace', row, addressOf(scope, 'trace', row.id))));
  async function raw() {
    const suffix = round++;
    const onDocument = ({ throughline }) => ({
      create: { _index: name('cot-traces'), _id: `${throughline.key}-${suffix}` },
    });
    const { successful } = await client.helpers.bulk({ datasource, onDocument });
    if (successful !== TRACES) throw new Error(`The bulk helper stored ${successful} documents.`);
  }
  const [oursMs, rawMs] = await race([ours, raw], ROUNDS);
  const rate = (ms) => Math.round((TRACES / ms) * 1000);
  const detail = `${rate(oursMs)} against ${rate(rawMs)} traces a second`;
  return { what: "ingest against the client's bulk helper", value: rawMs / oursMs, atLeast: 0.333, detail };
}

const LOG = 'mutation($input: LogTraceInput!) { logTrace(input: $input) { id } }';
const SCOPES = 'query($first: Int) { tasks(first: $first) { nodes { scope { isCompliant filesUnexpected } } } }';

/** Once a second, some query checks that the index is whole. Which one does depends on the clock. */
const isPlaceCheck = ({ url, body }) =>
  url === '/_mget' && JSON.parse(body).docs.every(({ _index }) => _index.endsWith('cot-state'));

async function requestCounts(box, relay) {
  const project = await box.open({ env: { COT_ELASTICSEARCH_URL: relay.url } });
  async function sent(query, variables) {
    relay.requests.length = 0;
    await run(project, query, variables);
    return relay.requests.filter((request) => !isPlaceCheck(request)).map(({ url }) => url);
  }
  const caughtUp = () => run(project, '{ tasks(first: 1) { nodes { id } } }');
  const step = (taskId) => ({ taskId, agentId: 'builder', reasoningText: 'It is missing.', decision: 'Add it' });

  const record = 'mutation($inputs: [RecordRevisionInput!]!) { recordRevisions(inputs: $inputs) { id } }';
  await run(project, record, { inputs: tree(1_000, 3) });
  const query = await pageQuery('lineage/graph.ts', 'GraphQuery');
  await caughtUp();
  const graph = await sent(query, { root: artifactId('src/tree/module-0.ts'), direction: 'BOTH', depth: DEPTH });

  // The step before is not yet searchable, as is usual while an agent works.
  for (let i = 0; i < 2; i++) await run(project, LOG, { input: step('busy') });
  const logged = await sent(LOG, { input: step('busy') });

  // This one has an id and joins a turn, so records that came before it may be waiting for it.
  await run(project, LOG, { input: { ...step('busy'), id: 'asked', prompt: 'Add it' } });
  const inTurn = await sent(LOG, { input: { ...step('busy'), id: 'answered', parentTraceId: 'asked' } });

  const files = (i) => ({ filesIntended: [`src/${i}.ts`], filesActual: [`src/${i}.ts`, 'src/shared.ts'] });
  const inputs = Array.from({ length: 95 }, (_, i) => ({ ...step(`task-${i}`), ...files(i) }));
  await run(project, 'mutation($inputs: [LogTraceInput!]!) { logTraces(inputs: $inputs) { id } }', { inputs });
  await caughtUp();
  const [few, many] = [(await sent(SCOPES, { first: 10 })).length, (await sent(SCOPES, { first: 95 })).length];
  const [refreshes, more] = [logged, inTurn].map((urls) => urls.filter((url) => url.includes('_refresh')).length);
  const detail = (count) => `${count} for a step with its own id and a turn`;
  return [
    { what: `cluster requests for the page's graph of depth ${DEPTH}`, value: graph.length, atMost: DEPTH + 3 },
    { what: 'cluster requests for one logTrace', value: logged.length, atMost: 8, detail: detail(inTurn.length) },
    { what: 'forced refreshes among them', value: refreshes, atMost: 0, detail: detail(more) },
    { what: 'cluster requests for the scope of 95 tasks', value: many, atMost: few, detail: `${few} for 10 tasks` },
  ].map((figure) => ({ ...figure, unit: '' }));
}

export default async function bench() {
  if (!CLUSTER_URL) {
    console.log(`  SKIPPED: this needs ${CLUSTER_NEED}`);
    return [];
  }
  const indices = createIndices();
  const box = createSandbox(indices.settings);
  const relay = await startRelay();
  try {
    return [...(await requestCounts(box, relay)), await ingest(await box.open(), indices)];
  } finally {
    await box.dispose();
    relay.close();
    await indices.dispose();
  }
}
