import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { logTrace, recordRevisions } from '@throughline/core/logging';
import { client } from '../api/client.ts';
import { countReads, tree } from '../api/graphs.ts';
import { createSandbox } from '../kit/sandbox.ts';
import { median } from './measure.ts';
import { pageQuery } from './page-queries.ts';

const CONNECTIONS = 8;
const SUBSCRIBERS = 200;
const WRITES = 60;
const WRITE = 'mutation { logTrace(input: {taskId: "W", agentId: "a", reasoningText: "r", decision: "d"}) { id } }';

// It sends bytes that it already has, and so does no work at all.
const BARE_SERVER = `
  const body = require('node:fs').readFileSync(process.argv[1]);
  const server = require('node:http').createServer((request, response) =>
    request.resume().on('end', () => response.setHeader('content-type', 'application/json').end(body)));
  server.listen(0, '127.0.0.1', () => console.log(server.address().port));`;

/** How often a second the connections get through `bodies`, one after another. */
async function perSecond(url, bodies) {
  const agent = new Agent({ keepAlive: true });
  const options = { method: 'POST', agent, headers: { 'content-type': 'application/json' } };
  const start = performance.now();
  let rounds = 0;
  const connection = async () => {
    for (; performance.now() - start < 1_500; rounds++) {
      for (const body of bodies) {
        const [response] = await once(request(url, options).end(body), 'response');
        if (response.statusCode !== 200) throw new Error(`${url} answered ${response.statusCode}`);
        await once(response.resume(), 'end');
      }
    }
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, connection));
  agent.destroy();
  return rounds / ((performance.now() - start) / 1000);
}

async function throughput(box, url, query, variables) {
  const { post } = client(url);
  const { text, json } = await post(query, variables);
  if (json.data.lineageGraph.nodes.length !== 1_000) throw new Error('The graph should have 1,000 nodes.');
  if ((await post(WRITE)).json.errors) throw new Error('The write should succeed.');
  const file = join(box.base, 'graph.json');
  writeFileSync(file, text);
  const bare = spawn(process.execPath, ['-e', BARE_SERVER, file], { env: box.env });
  try {
    const bareUrl = `http://127.0.0.1:${Number(String(await once(bare.stdout, 'data')))}`;
    const [write, graph] = [{ query: WRITE }, { query, variables }].map((body) => JSON.stringify(body));
    const rounds = [];
    for (let round = 0; round < 5; round++)
      rounds.push([await perSecond(bareUrl, [graph]), await perSecond(`${url}/graphql`, [write, graph])]);
    const [baseline, ours] = [0, 1].map((i) => Math.round(median(rounds.map((round) => round[i]))));
    const unwritten = Math.round(await perSecond(`${url}/graphql`, [graph]));
    return {
      what: "the page's 1,000-node graph, with a write before each, against bare node:http",
      value: ours / baseline,
      atLeast: 0.04,
      detail: `${ours} against ${baseline} a second; ${unwritten} a second without the writes`,
    };
  } finally {
    bare.kill();
  }
}

/** From the start of a write in this process to its arrival here by way of the server's. */
async function delivery(ctx, url) {
  const query = 'subscription { traceCreated { id taskId decision } }';
  const streams = await Promise.all(Array.from({ length: SUBSCRIBERS }, () => client(url).subscribe(query)));
  const written = new Map();
  const delays = [];
  const hearing = streams.map(async (stream) => {
    for (let i = 0; i < WRITES; i++) {
      const [{ data }] = await stream.take(1);
      delays.push(performance.now() - written.get(data.traceCreated.id));
    }
    stream.close();
  });
  for (let i = 1; i <= WRITES; i++) {
    written.set(`t${i}`, performance.now());
    await logTrace(ctx, { id: `t${i}`, taskId: 'T', agentId: 'a', stepNumber: i, reasoningText: 'r', decision: 'd' });
    await sleep(100);
  }
  await Promise.all(hearing);
  const p95 = delays.sort((a, b) => a - b)[Math.floor(delays.length * 0.95)];
  const detail = `median ${Math.round(median(delays))} ms, 10 writes a second`;
  return { what: `write to delivery, ${SUBSCRIBERS} subscribers, p95`, value: p95, atMost: 250, unit: ' ms', detail };
}

export default async function bench() {
  const box = createSandbox();
  try {
    const project = await box.open();
    const [{ artifact_id: root }] = await recordRevisions(project.context, tree(1_000, 10));
    const query = await pageQuery('lineage/graph.ts', 'GraphQuery');
    // As the page asks for its first view.
    const variables = { root, direction: 'BOTH', depth: 6, limit: 1_000 };
    const reads = await countReads(project, query, { ...variables, depth: 3 });
    const { url } = await box.serve();
    return [
      { what: 'store reads for a 1,000-node lineageGraph of depth 3', value: reads, atMost: 6, unit: '' },
      await throughput(box, url, query, variables),
      await delivery(project.context, url),
    ];
  } finally {
    await box.dispose();
  }
}
