// Kills the import, the drainer and the server at seeded random moments, and checks the store after each.
//
//   npm run build && npx tsx test/faults/soak.ts [--kills 1000] [--seed 1] [--cluster] [--restart PORT]
//
// --cluster uses the server at COT_TEST_ELASTICSEARCH_URL instead of SQLite. --restart starts a server of its own on
// that port, and kills that, during an import.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import fc from 'fast-check';
import { CLUSTER_NEED, CLUSTER_URL, createIndices } from '../kit/cluster.ts';
import { createSandbox } from '../kit/sandbox.ts';
import { assertStore, KILLS, untilWritten } from './kills.ts';
import { writeSessions } from './sessions.ts';

const { values: options } = parseArgs({
  options: {
    kills: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '1' },
    cluster: { type: 'boolean' },
    restart: { type: 'string' },
  },
});

async function opensearch(action) {
  const script = fileURLToPath(new URL('../../.ci/opensearch', import.meta.url));
  return (await promisify(execFile)(script, [action, options.restart])).stdout.trim();
}

async function killCluster(box) {
  const { folder, steps } = writeSessions(box, 'past', 50, 100);
  const child = box.start(['import', folder], { env: { COT_ELASTICSEARCH_RETRY_MS: '1000' } });
  await untilWritten((await box.open()).context.store, child);
  await opensearch('halt');
  const { status, stderr } = await child.done;
  await opensearch('start');
  if (status !== 0) assert.match(stderr, /can't be reached/);
  await box.ok(['import', folder]);
  assert.equal((await assertStore(box)).length, steps);
  return status !== 0;
}

if (options.cluster && !CLUSTER_URL) throw new Error(`--cluster needs ${CLUSTER_NEED}`);
const url = options.restart ? await opensearch('start') : options.cluster && CLUSTER_URL;
const indices = url ? createIndices(url) : null;
const scenarios = Object.entries(options.restart ? { cluster: killCluster } : KILLS);
const moments = fc.sample(fc.noBias(fc.nat(1000)), { seed: Number(options.seed), numRuns: Number(options.kills) });
let midway = 0;
try {
  for (const [round, moment] of moments.entries()) {
    const [name, scenario] = scenarios[round % scenarios.length];
    const box = createSandbox({ ...indices?.settings, COT_TENANT: `round-${round}` });
    process.stdout.write(`${round + 1}: ${name} at ${moment / 1000} `);
    const killed = await scenario(box, moment / 1000).finally(box.dispose);
    console.log(killed ? 'ok' : 'ok (it had finished)');
    if (killed) midway++;
  }
} finally {
  await indices?.dispose();
  if (options.restart) await opensearch('stop');
}
console.log(`${moments.length} kills, ${midway} of them midway. Nothing was lost, and verify was clean after each.`);
