import { refresh } from '@throughline/runtime/refresh';
import { client } from '../api/client.ts';
import { OTHER_AGENTS } from '../capture/long-sessions.ts';
import { BIN, createSandbox } from '../kit/sandbox.ts';
import { longSession, otherSession } from './long-session.ts';
import { elapsed, median, node } from './measure.ts';

const SIZES = [2_000, 20_000];
const ROUNDS = 11;

const LOG = `mutation {
  logTrace(input: { taskId: "counting", agentId: "reviewer", reasoningText: "It holds.", decision: "Checked" }) { stepNumber }
}`;

async function session(box, steps, begin) {
  box.write({ 'notes.ts': 'export const typedByHand = true;\n' });
  box.commit('Start');
  await box.ok(['init', '--agent', 'claude']);
  const { advance } = begin(box);
  advance(steps);
  await box.ok(['why', 'notes.ts:1']);
  const [[{ count }]] = await (await box.open()).context.store.aggregate([{ from: 'trace' }]);
  if (count !== steps) throw new Error(`${count} of ${steps} steps were captured.`);
  return { box, steps, advance };
}

/** Each session's median. `time` does what needn't be timed, and returns what must. The sessions take turns. */
async function inTurns(sessions, time) {
  const times = sessions.map(() => []);
  for (let round = 0; round <= ROUNDS; round++)
    for (const [i, each] of sessions.entries()) times[i].push(await elapsed(time(each)));
  return times.map((all) => median(all.slice(1)));
}

async function measure(sessions, logs) {
  const cold = await inTurns(sessions, ({ box, advance }) => {
    advance();
    return () => node(box, [BIN, 'why', 'notes.ts:1']);
  });

  // What the drainer does after each hook.
  for (const each of sessions) each.project = await each.box.open();
  const captured = await inTurns(sessions, ({ project, advance }) => {
    advance();
    return () => refresh(project, { eager: false });
  });

  const figures = { 'the first answer after one hook, with no drainer': cold, 'capturing one step': captured };
  if (!logs) return figures;

  for (const each of sessions) {
    await refresh(each.project);
    each.api = client((await each.box.serve()).url);
    each.next = each.steps + 2 * (ROUNDS + 1) + 1;
  }
  const logged = await inTurns(sessions, (each) => async () => {
    const { json } = await each.api.post(LOG);
    if (json.data.logTrace.stepNumber !== each.next++) throw new Error('A logged step has the wrong number.');
  });
  return { ...figures, 'one logTrace': logged };
}

/** A `logTrace` costs the same whichever agent made the task's steps, so only Claude Code's sessions measure it. */
const SHAPES = [
  ['of claude in turns of 50', (box) => longSession(box, 50), true],
  ['of claude in one turn', (box) => longSession(box, Infinity), true],
  ...OTHER_AGENTS.map((agent) => [`of ${agent}`, (box) => otherSession(box, agent), false]),
];

export default async function bench() {
  const figures = [];
  for (const [shape, begin, logs] of SHAPES) {
    const boxes = SIZES.map(() => createSandbox());
    try {
      const sessions = [];
      for (const [i, box] of boxes.entries()) sessions.push(await session(box, SIZES[i], begin));
      for (const [what, [short, long]] of Object.entries(await measure(sessions, logs))) {
        const detail = `${long.toFixed(1)} ms against ${short.toFixed(1)} ms`;
        figures.push({
          what: `${what}, at 20,000 steps ${shape}, against 2,000`,
          value: long / short,
          atMost: 1.5,
          detail,
        });
      }
    } finally {
      await Promise.all(boxes.map((box) => box.dispose()));
    }
  }
  return figures;
}
