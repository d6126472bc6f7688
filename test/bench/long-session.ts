import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN } from '../kit/sandbox.ts';
import { node } from './measure.ts';

const FILES = 50;

/** A Claude Code session on a branch of its own, with a prompt every `stepsPerTurn` steps. Each step edits a file. */
export function longSession(box, stepsPerTurn, from = 0) {
  const transcript_path = join(box.home, 'session.jsonl');
  const common = { sessionId: 'bench', cwd: box.root, gitBranch: 'counting' };
  let count = from;

  function next() {
    const i = count++;
    const timestamp = new Date(1.7e12 + i * 1e3).toISOString();
    const line = (type, name, message) =>
      `${JSON.stringify({ type, uuid: `${name}-${i}`, ...common, timestamp, message })}\n`;
    const [file_path, id] = [join(box.root, `src/${i % FILES}.ts`), `call-${i}`];
    const input = { file_path, old_string: 'export const count = 0;', new_string: `export const count = ${i};` };
    const content = [
      { type: 'thinking', thinking: `Step ${i} changes the count. `.repeat(20) },
      { type: 'tool_use', id, name: 'Edit', input },
    ];
    const asks = i % stepsPerTurn === 0;
    const lines = [
      asks ? line('user', 'prompt', { role: 'user', content: `Raise the counts again, from ${i} on` }) : '',
      line('assistant', 'reply', { id: `reply-${i}`, role: 'assistant', content }),
      line('user', 'result', { role: 'user', content: [{ type: 'tool_result', tool_use_id: id, content: 'Edited' }] }),
    ];
    const call = { tool_name: 'Edit', tool_input: input, tool_use_id: id, tool_response: {} };
    return { lines: lines.join(''), call };
  }

  return {
    /** Writes some steps to the transcript, and runs the hook of the last, which starts no drainer. */
    advance(steps = 1) {
      const made = Array.from({ length: steps }, next);
      appendFileSync(transcript_path, made.map(({ lines }) => lines).join(''));
      const event = { session_id: 'bench', transcript_path, cwd: box.root, hook_event_name: 'PostToolUse' };
      const input = JSON.stringify({ ...event, ...made.at(-1).call });
      node(box, [BIN, 'hook'], { input, env: { ...box.env, COT_BACKGROUND_DRAIN: 'false' } });
    },
  };
}
