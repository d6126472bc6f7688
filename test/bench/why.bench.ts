import { append } from '@throughline/core/append';
import { fingerprint } from '@throughline/core/lines';
import { newRevision, newTrace } from '@throughline/core/records';
import { BIN, createSandbox } from '../kit/sandbox.ts';
import { node, race } from './measure.ts';

const REVISIONS = 100_000;
const FILES = 1_000;
const COMMITS = 10;
const REVISIONS_PER_TURN = 20;

const timeOf = (i) => new Date(Date.UTC(2025, 0, 1) + i * 60_000).toISOString();
const pathOf = (i) => `src/area-${i % 50}/file-${i % FILES}.ts`;
const textOf = (i) =>
  `export function step${i}(input) {\n  const next = lookUp(input, ${i});\n  return next + ${i};\n}\n`;
const BY_HAND =
  'export const typedByHand = [\n  "which no recorded edit holds",\n  "so every source is searched",\n];\n';

/** Each file has a person's lines and then 100 edits, over ten commits. */
async function record(box) {
  const { context } = await box.open();
  const files = {};
  for (let start = 0; start < REVISIONS; start += REVISIONS / COMMITS) {
    const drafts = [];
    for (let i = start; i < start + REVISIONS / COMMITS; i++) {
      const turn = `turn-${Math.floor(i / REVISIONS_PER_TURN)}`;
      const filing = { task_id: `task-${Math.floor(i / 200)}`, turn_id: turn };
      if (i % REVISIONS_PER_TURN === 0) {
        const said = { prompt: `Add step ${i}`, reasoning_text: 'It needs a look-up.', reasoning_source: 'thinking' };
        const body = newTrace({
          id: turn,
          ...filing,
          ...said,
          agent_id: 'agent',
          decision: 'Edited',
          timestamp: timeOf(i),
        });
        drafts.push({ kind: 'trace', mode: 'unique', body });
      }
      const change = { artifact_path: pathOf(i), artifact_type: 'code', fingerprints: fingerprint(textOf(i)) };
      const origin = { source_agent_id: 'agent', cot_trace_id: turn, created_at: timeOf(i) };
      drafts.push({
        kind: 'revision',
        mode: 'unique',
        body: newRevision({ id: `r${i}`, ...filing, ...change, ...origin }),
      });
      files[pathOf(i)] = (files[pathOf(i)] ?? BY_HAND) + textOf(i);
    }
    await append(context, drafts);
    box.write(files);
    box.commit('Add steps', timeOf(start + REVISIONS / COMMITS));
  }
}

const LONG_STEPS = 5_000;
const LONG_PATH = 'src/long-session.ts';

/** One session of 5,000 talkative steps, with a prompt and a summary every 50, which writes a file in its middle. */
async function recordLongSession(box) {
  const { context } = await box.open();
  const sentence = (i) =>
    `The look-up for step ${i} fails when the input is empty, so it has to check the input first. `;
  const drafts = [];
  for (let i = 0; i < LONG_STEPS; i++) {
    const turn = `long-${i - (i % 50)}`;
    const filing = { task_id: 'long', session_id: 'long', turn_id: turn };
    const edits = i === LONG_STEPS / 2 + 25;
    const body = newTrace({
      id: `long-${i}`,
      ...filing,
      prompt_trace_id: turn,
      parent_trace_id: i > 0 ? `long-${i - 1}` : null,
      run: 'long',
      step_number: i + 1,
      agent_id: 'agent',
      prompt: i % 50 === 0 ? `Go on with the look-ups. ${sentence(i)}` : null,
      reasoning_text:
        i % 50 === 49 ? Array.from({ length: 10 }, (_, k) => sentence(k).repeat(2)).join('\n\n') : sentence(i),
      reasoning_source: 'narration',
      decision: 'Worked',
      files_actual: edits ? [LONG_PATH] : [],
      timestamp: timeOf(REVISIONS + 1 + i),
    });
    drafts.push({ kind: 'trace', mode: 'unique', body });
    if (!edits) continue;
    const change = { artifact_path: LONG_PATH, artifact_type: 'code', fingerprints: fingerprint(textOf(-1)) };
    const origin = { source_agent_id: 'agent', cot_trace_id: body.id, created_at: body.timestamp };
    drafts.push({
      kind: 'revision',
      mode: 'unique',
      body: newRevision({ id: 'long', ...filing, ...change, ...origin }),
    });
  }
  await append(context, drafts);
  box.write({ [LONG_PATH]: textOf(-1) });
  box.commit('Check the input\n\nThe look-up failed on empty input.', timeOf(REVISIONS + 1 + LONG_STEPS));
}

export default async function bench() {
  const box = createSandbox();
  try {
    await record(box);
    await recordLongSession(box);
    const places = {
      'a recorded line': `${pathOf(7)}:206`,
      'an unknown line': `${pathOf(7)}:2`,
      'a line from a session of 5,000 steps': `${LONG_PATH}:2`,
    };
    const answers = [];
    for (const place of Object.values(places)) answers.push(await box.json(['why', place]));
    const [known, unknown, long] = answers;
    if (known.revision?.id !== 'r50007' || unknown.revision || !long.reasons.some(({ traceId }) => traceId)) {
      throw new Error('why gave a wrong answer.');
    }
    const commands = [['-e', '0'], ...Object.values(places).map((place) => [BIN, 'why', place])];
    const [baseline, ...times] = await race(commands.map((args) => () => node(box, args)));
    return Object.keys(places).map((name, i) => ({
      what: `why on ${name} with 100k revisions, against node -e 0`,
      value: times[i] / baseline,
      atMost: 4,
      detail: `${times[i].toFixed(0)} ms against ${baseline.toFixed(0)} ms`,
    }));
  } finally {
    await box.dispose();
  }
}
