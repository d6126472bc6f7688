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

export default async function bench() {
  const box = createSandbox();
  try {
    await record(box);
    const places = { 'a recorded line': `${pathOf(7)}:206`, 'an unknown line': `${pathOf(7)}:2` };
    const [known, unknown] = [
      await box.json(['why', places['a recorded line']]),
      await box.json(['why', places['an unknown line']]),
    ];
    if (known.revision?.id !== 'r50007' || unknown.revision) throw new Error('why gave a wrong answer.');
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
