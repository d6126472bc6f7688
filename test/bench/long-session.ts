import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { idOf, sessionOf } from '../capture/long-sessions.ts';
import { BIN } from '../kit/sandbox.ts';
import { node } from './measure.ts';

const FILES = 50;
const TURNS_PER_GOAL = 10;

/**
 * A Claude Code session on a branch of its own. Each step of a turn edits a file, but for the last, which reports.
 * Every tenth prompt turns to other files.
 */
export function longSession(box, stepsPerTurn, from = 0) {
  const transcript_path = join(box.home, 'session.jsonl');
  const common = { sessionId: 'bench', cwd: box.root, gitBranch: 'counting' };
  let count = from;

  function next() {
    const i = count++;
    const timestamp = new Date(1.7e12 + i * 1e3).toISOString();
    const line = (name, role, message) =>
      `${JSON.stringify({ type: role, uuid: `${name}-${i}`, ...common, timestamp, message: { role, ...message } })}\n`;
    const reply = (content, stop_reason) =>
      line('reply', 'assistant', { id: idOf(`reply ${i}`), content, stop_reason });
    const turn = Math.floor(i / stepsPerTurn);
    const area = `area${Math.floor(turn / TURNS_PER_GOAL)}`;
    if (i % stepsPerTurn === stepsPerTurn - 1) {
      const lines = reply([{ type: 'text', text: `The counts in ${area} are raised.` }], 'end_turn');
      return { lines, event: { hook_event_name: 'Stop' } };
    }

    const prompt = `${turn % TURNS_PER_GOAL ? 'Keep going' : 'Unrelated'}: raise the counts in ${area}`;
    const [file_path, id] = [join(box.root, `src/${area}/${i % FILES}.ts`), idOf(`call ${i}`)];
    const input = { file_path, old_string: 'export const count = 0;', new_string: `export const count = ${i};` };
    const thinking = { type: 'thinking', thinking: `Step ${i} changes the count. `.repeat(20) };
    const lines = [
      i % stepsPerTurn === 0 ? line('prompt', 'user', { content: prompt }) : '',
      reply([thinking, { type: 'tool_use', id, name: 'Edit', input }], 'tool_use'),
      line('result', 'user', { content: [{ type: 'tool_result', tool_use_id: id, content: 'Edited' }] }),
    ];
    const call = { tool_name: 'Edit', tool_input: input, tool_use_id: id, tool_response: {} };
    return { lines: lines.join(''), event: { hook_event_name: 'PostToolUse', ...call } };
  }

  return {
    /** Writes some steps to the transcript, and runs the hook of the last, which starts no drainer. */
    advance(steps = 1) {
      const made = Array.from({ length: steps }, next);
      appendFileSync(transcript_path, made.map(({ lines }) => lines).join(''));
      runHook(box, { payload: { session_id: 'bench', transcript_path, cwd: box.root, ...made.at(-1).event } });
    },
  };
}

/** The same for another agent, in turns of 50. */
export function otherSession(box, agent) {
  const { work, hook } = sessionOf(box, agent);
  return {
    advance(steps = 1) {
      work(steps);
      runHook(box, hook);
    },
  };
}

function runHook(box, { args = [], payload }) {
  const env = { ...box.env, COT_BACKGROUND_DRAIN: 'false' };
  node(box, [BIN, 'hook', ...args], { input: JSON.stringify(payload), env });
}
