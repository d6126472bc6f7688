// Each scenario kills one kind of process with SIGKILL at `moment`, a share from 0 to 1 of its work, and then checks
// the store. The suite runs a few of them, and soak.ts many.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { client } from '../api/client.ts';
import { writeSessions } from './sessions.ts';
import { assertIntact } from './verified.ts';

const EARLY = 0.2;
const LOG = 'mutation($inputs: [LogTraceInput!]!) { logTraces(inputs: $inputs) { id } }';

export async function assertStore(box, acknowledged = []) {
  const { backend, context } = await box.open();
  return assertIntact(backend, context, acknowledged);
}

/** Resolves once the ledger has an entry, or the process has ended. */
export async function untilWritten(store, child) {
  while (child.exitCode === null && (await store.head()).seq === 0) await sleep(5);
}

/**
 * Early moments fall while the process starts and creates the store. Later ones count from its first commit, so that
 * they land among its writes on any machine.
 */
async function killAmidWrites(box, args, moment) {
  const started = performance.now();
  const child = box.start(args);
  if (moment < EARLY) await sleep((moment / EARLY) * 300);
  else {
    await untilWritten((await box.open()).context.store, child);
    await sleep(((moment - EARLY) * (performance.now() - started)) / 2);
  }
  child.kill('SIGKILL');
  return (await child.done).status === null;
}

/** Logs batches from several callers until the server stops answering or `going()` is false. */
export function keepLogging(url, name, going = () => true) {
  const sent = { acknowledged: [], unanswered: [] };
  const caller = async (_, n) => {
    for (let batch = 0; going(); batch++) {
      const inputs = [0, 1, 2].map((i) => ({
        id: `${name}-${n}-${batch}-${i}`,
        taskId: name,
        agentId: 'logger',
        reasoningText: 'Because it was asked for',
        decision: 'Go on',
      }));
      const answer = await client(url)
        .post(LOG, { inputs })
        .catch(() => null);
      if (!answer) return sent.unanswered.push(inputs.map(({ id }) => id));
      assert.equal(answer.json.errors, undefined);
      sent.acknowledged.push(...inputs.map(({ id }) => id));
    }
  };
  return Object.assign(sent, { done: Promise.all(Array.from({ length: 3 }, caller)) });
}

export async function until(condition, ...pending) {
  while (!condition()) await Promise.race([sleep(5), ...pending]);
}

/** Each resolves to whether the process was still at work when it was killed. */
export const KILLS = {
  async import(box, moment) {
    const { folder, steps } = writeSessions(box, 'past', 12, 100);
    const killed = await killAmidWrites(box, ['import', folder], moment);
    await box.ok(['import', folder]);
    assert.equal((await assertStore(box)).length, steps);
    return killed;
  },

  async drainer(box, moment) {
    const { sessions, steps } = writeSessions(box, 'live', 5, 100);
    const env = { COT_ENABLED: 'true', COT_BACKGROUND_DRAIN: 'false', COT_HOOK_TIMEOUT_MS: '120000' };
    for (const { id, path } of sessions) {
      const event = { hook_event_name: 'SessionEnd', session_id: id, transcript_path: path, cwd: box.root };
      await box.ok(['hook', '--agent', 'claude'], { env, input: JSON.stringify(event) });
    }
    const killed = await killAmidWrites(box, ['drain'], moment);
    await box.ok(['drain']);
    assert.equal((await assertStore(box)).length, steps);
    return killed;
  },

  async server(box, moment) {
    const { url, stop } = await box.serve();
    const sent = keepLogging(url, 'logged');
    await until(() => sent.acknowledged.length > 0, sent.done);
    await sleep(moment * 300);
    await stop('SIGKILL');
    await sent.done;
    const stored = new Set((await assertStore(box, sent.acknowledged)).map(({ id }) => id));
    for (const batch of sent.unanswered)
      assert.equal(new Set(batch.map((id) => stored.has(id))).size, 1, 'Part of a batch was stored.');
    return true;
  },
};
