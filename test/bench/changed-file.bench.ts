import { setTimeout as sleep } from 'node:timers/promises';
import { fingerprint } from '@throughline/core/lines';
import { newRevision, newTrace } from '@throughline/core/records';
import { BIN, createSandbox } from '../kit/sandbox.ts';
import { moduleOf, specKitFiles } from './checkout.ts';
import { fill, timeOf } from './fill.ts';
import { elapsed, median, node } from './measure.ts';

const FILES = 20_000;
const TURNS = 2_000;
const ROUNDS = 7;
const LINE = `${moduleOf(0, 1)}.ts:1`;

const prd = (word) =>
  Array.from({ length: 50 }, (_, i) => `## US-${i + 1}: Story ${i + 1}\n\nA buyer can ${i ? 'pay' : word}.\n`).join(
    '\n',
  );

/** A checkout with a PRD, and turns that each cite one of its stories and change a file. */
export async function largeCheckout(box, files = FILES) {
  box.write({ ...specKitFiles(files), 'docs/prd.md': prd('pay') });
  box.commit('Start', timeOf(TURNS));
  const { context } = await box.open();
  const filing = (i) => ({
    task_id: `task-${i >> 4}`,
    session_id: `session-${i >> 4}`,
    turn_id: `turn-${i}`,
    cited: { ids: [`US-${1 + (i % 50)}`], paths: [] },
  });
  await fill(context, 'trace', TURNS, (i) => {
    const said = { prompt: `Build US-${1 + (i % 50)}`, prompt_trace_id: `turn-${i}`, decision: 'Edited' };
    return newTrace({ id: `turn-${i}`, ...filing(i), ...said, agent_id: 'agent', timestamp: timeOf(i) });
  });
  await fill(context, 'revision', TURNS, (i) => {
    const n = 1 + (i % 124);
    const fingerprints = fingerprint(`export const value${n} = ${n};\n`.repeat(40));
    const change = { artifact_path: `${moduleOf(Math.floor(i / 124), n)}.ts`, artifact_type: 'code', fingerprints };
    const origin = { source_agent_id: 'agent', cot_trace_id: `turn-${i}`, created_at: timeOf(i) };
    return newRevision({ id: `r${i}`, ...filing(i), ...change, ...origin });
  });
}

export default async function bench() {
  const box = createSandbox();
  try {
    await largeCheckout(box);
    const why = () => node(box, [BIN, 'why', LINE]);
    const changes = {
      'adding one file': (n) => ({ [`${moduleOf(2, 200 + n)}.ts`]: `export const added = ${n};\n` }),
      'adding one file that cites a requirement': (n) => ({
        [`${moduleOf(1, 200 + n)}.ts`]: `// US-1\nexport const added = ${n};\n`,
      }),
      'editing one word of a PRD': (n) => ({ 'docs/prd.md': prd(`order${n + 2}`) }),
    };
    why();
    const unchanged = [];
    const changed = Object.values(changes).map(() => []);
    // In the first two rounds, `why` is still saving its bytecode.
    for (let round = -2; round < ROUNDS; round++) {
      for (const [i, change] of Object.values(changes).entries()) {
        box.write(change(round));
        // A scan doesn't trust what changed in the moment before it began.
        await sleep(50);
        const times = [await elapsed(why), await elapsed(why)];
        if (round < 0) continue;
        changed[i].push(times[0]);
        unchanged.push(times[1]);
      }
    }
    const last = await box.ok(['impact', 'docs/prd.md#US-1', '--json']);
    if (!last.includes(`${moduleOf(1, 199 + ROUNDS)}.ts`)) throw new Error('The new file was not linked.');
    return Object.keys(changes).map((what, i) => ({
      what: `why after ${what} in 20,000 files, against why with no change`,
      value: median(changed[i]) / median(unchanged),
      atMost: 2,
      detail: `${median(changed[i]).toFixed(0)} ms against ${median(unchanged).toFixed(0)} ms`,
    }));
  } finally {
    await box.dispose();
  }
}
