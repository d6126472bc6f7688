import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { append } from '@throughline/core/append';
import { blame, fingerprint, fingerprintEdits } from '@throughline/core/lines';
import { newRevision, newTrace } from '@throughline/core/records';
import { sandbox } from '../kit/index.ts';

/** A function of four lines that shares only its brace with any other. */
export const block = (name) =>
  `export function ${name}(cart) {\n  const ${name}Rate = lookUp("${name}", cart.country);\n` +
  `  return cart.total * ${name}Rate + ${name}Fee(cart);\n}\n`;

/** A repository in which agents edit and people commit, a minute apart. */
export async function story(settings = {}) {
  const box = sandbox(settings);
  const { context: ctx } = await box.open();
  let minutes = 0;
  let steps = 0;
  const tick = () => new Date(Date.UTC(2025, 2, 1, 9, ++minutes)).toISOString();

  /** Records a step of `agent`, with a revision where `change` gives one. */
  async function step(agent, said = {}, change = null) {
    const id = `step-${++steps}`;
    const time = tick();
    const turn = said.prompt ? id : null;
    const filing = { task_id: said.task_id ?? 'CART-1', session_id: said.session_id ?? agent };
    const trace = newTrace({
      id,
      ...filing,
      agent_id: agent,
      run: 'run',
      step_number: steps,
      decision: 'Worked',
      timestamp: time,
      turn_id: turn,
      prompt_trace_id: turn ?? said.turn_id ?? null,
      reasoning_source: said.reasoning_text ? 'thinking' : 'none',
      files_actual: change ? [change.artifact_path] : [],
      ...said,
    });
    const revision =
      change &&
      newRevision({
        id: `revision-${steps}`,
        ...filing,
        artifact_type: 'code',
        source_agent_id: agent,
        cot_trace_id: id,
        turn_id: trace.turn_id,
        tool_call_id: `call-${steps}`,
        cited: trace.cited,
        created_at: time,
        ...change,
      });
    const drafts = [{ kind: 'trace', mode: 'unique', body: trace }];
    await append(ctx, revision ? [...drafts, { kind: 'revision', mode: 'unique', body: revision }] : drafts);
    return trace;
  }

  return {
    box,
    ctx,
    tick,
    step,
    commit: (message = 'Change') => box.commit(message, tick()),
    /** An agent replaces a file's text. With `blind`, its record doesn't know the old text. */
    edit(agent, path, after, { blind = false, ...said } = {}) {
      const before = existsSync(join(box.root, path)) ? box.read(path) : null;
      box.write({ [path]: after });
      const fingerprints =
        blind || before === null ? fingerprint(after, { wholeFile: true }) : fingerprintEdits([{ before, after }]);
      return step(agent, said, { artifact_path: path, change: before === null ? 'created' : 'modified', fingerprints });
    },
    /** A letter for each line: its agent's first, upper case for a copy, or a dot where it is unknown. */
    async authors(path) {
      const { ranges } = await blame(ctx, path);
      const letter = ({ revision, match }) =>
        match === 'repeated' ? revision.source_agent_id[0].toUpperCase() : (revision?.source_agent_id[0] ?? '.');
      return ranges.map((range) => letter(range).repeat(range.endLine - range.startLine + 1)).join('');
    },
  };
}
