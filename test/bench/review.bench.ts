import { execFileSync } from 'node:child_process';
import { fingerprint } from '@throughline/core/lines';
import { newRevision, newTrace } from '@throughline/core/records';
import { BIN, createSandbox } from '../kit/sandbox.ts';
import { fill, timeOf } from './fill.ts';
import { node, race } from './measure.ts';

const REVISIONS = 100_000;
const FILES = 1_000;
const COMMITS = 10;
const PER_TURN = 50;
/** With five lines to an edit, the branch adds 5,000 lines to 50 files. */
const BRANCH = { files: 50, edits: 1_000 };
const UNRELATED_STEPS = 20_000;

const pathOf = (i) => `src/file-${i % (i < REVISIONS ? FILES : BRANCH.files)}.ts`;
const textOf = (i) =>
  `export function step${i}(input) {\n  const next = lookUp(input, ${i});\n  check(next, ${i});\n  return next + ${i};\n}\n`;
const turnOf = (i) => `turn-${i - (i % PER_TURN)}`;
function filing(i) {
  const task = i < REVISIONS ? `task-${Math.floor(i / 200)}` : 'work';
  return { task_id: task, session_id: task, turn_id: turnOf(i) };
}
const step = (id, i, more) =>
  newTrace({ id, ...filing(i), agent_id: 'agent', run: 'run', decision: 'Edited', timestamp: timeOf(i), ...more });

/** Records some edits, a turn for every 50, and commits them. */
async function work(box, ctx, files, from, count) {
  await fill(ctx, 'trace', count / PER_TURN, (k) => {
    const i = from + k * PER_TURN;
    const said = {
      reasoning_text: 'The look-up fails on empty input, so it is checked.',
      reasoning_source: 'thinking',
    };
    return step(turnOf(i), i, { prompt: `Add step ${i}`, prompt_trace_id: turnOf(i), ...said });
  });
  await fill(ctx, 'revision', count, (k) => {
    const i = from + k;
    files[pathOf(i)] = (files[pathOf(i)] ?? '') + textOf(i);
    const change = { artifact_path: pathOf(i), artifact_type: 'code', fingerprints: fingerprint(textOf(i)) };
    const origin = { source_agent_id: 'agent', cot_trace_id: turnOf(i), tool_call_id: `c${i}`, created_at: timeOf(i) };
    return newRevision({ id: `r${i}`, ...filing(i), ...change, ...origin });
  });
  box.write(files);
  box.commit(`Add the steps from ${from}`, timeOf(from + count - 0.5));
}

export default async function bench() {
  const box = createSandbox();
  try {
    const { context } = await box.open();
    const files = {};
    for (let from = 0; from < REVISIONS; from += REVISIONS / COMMITS)
      await work(box, context, files, from, REVISIONS / COMMITS);
    box.git('switch', '-qc', 'work');
    for (let from = 0; from < BRANCH.edits; from += 200) await work(box, context, files, REVISIONS + from, 200);
    const { added, fileCount, groups } = await box.json(['review']);
    if (added !== 5_000 || fileCount !== 50 || groups.some(({ kind }) => kind !== 'goal'))
      throw new Error('review gave a wrong answer.');

    const paths = Array.from({ length: BRANCH.files }, (_, i) => pathOf(i));
    const blame = () => paths.map((path) => execFileSync('git', ['blame', path], { cwd: box.root, env: box.env }));
    const both = () => race([blame, () => node(box, [BIN, 'review'])], 7);
    const [baseline, time] = await both();
    // An earlier task, which edited the same files, grows long.
    await fill(context, 'trace', UNRELATED_STEPS, (k) => step(`long-${k}`, REVISIONS - FILES, { step_number: k + 2 }));
    await box.ok(['review']);
    const [laterBaseline, later] = await both();
    return [
      {
        what: 'review of 50 files and 5,000 lines with 100k revisions, against git blame of those files',
        value: time / baseline,
        atMost: 2,
        detail: `${time.toFixed(0)} ms against ${baseline.toFixed(0)} ms`,
      },
      {
        what: 'the same with 20,000 more steps in an unrelated task, against before',
        value: later / laterBaseline / (time / baseline),
        atMost: 1.2,
        detail: `${later.toFixed(0)} ms`,
      },
    ];
  } finally {
    await box.dispose();
  }
}
