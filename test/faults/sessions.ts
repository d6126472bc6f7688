import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const TOPICS = ['cart total', 'tax rounding', 'coupon codes', 'stock levels', 'Größe der Etiketten'];

/** A made-up Claude Code session, in which each step edits a file and every fifth answers a new prompt. */
function sessionLines(cwd, sessionId, steps, start) {
  const lines = [];
  let parentUuid = null;
  function add(type, message, more = {}) {
    const uuid = `${sessionId}-${lines.length}`;
    const timestamp = new Date(start + lines.length * 1500).toISOString();
    lines.push(
      JSON.stringify({
        type,
        uuid,
        parentUuid,
        sessionId,
        cwd,
        version: '2.1.0',
        gitBranch: 'main',
        timestamp,
        message,
        ...more,
      }),
    );
    parentUuid = uuid;
  }
  for (let step = 0; step < steps; step++) {
    const topic = TOPICS[Math.floor(step / 5) % TOPICS.length];
    if (step % 5 === 0)
      add('user', {
        role: 'user',
        content: `Please mend the ${topic} for US-0${1 + (step % 2)}, as docs/design.md says.`,
      });
    const file_path = join(cwd, 'src', `part-${step % 7}${step % 3 === 2 ? '.test' : ''}.ts`);
    const content = `export const value${step} = computeFor('${sessionId}', ${step});\n`;
    const call = { type: 'tool_use', id: `toolu_${sessionId}_${step}`, name: 'Write', input: { file_path, content } };
    const thinking = { type: 'thinking', thinking: `Step ${step} is about the ${topic}, so this file must change.` };
    const reply = { id: `msg_${sessionId}_${step}`, role: 'assistant', model: 'claude-test', stop_reason: 'tool_use' };
    add('assistant', { ...reply, content: [thinking, call], usage: { input_tokens: 10, output_tokens: 20 + step } });
    const result = { type: 'tool_result', tool_use_id: call.id, content: `File created successfully at: ${file_path}` };
    add(
      'user',
      { role: 'user', content: [result] },
      { toolUseResult: { type: 'create', filePath: file_path, content } },
    );
  }
  return lines;
}

/** Writes `count` sessions of `steps` steps each into a new folder beside the sandbox's repository. */
export function writeSessions(box, name, count, steps) {
  const folder = join(box.base, name);
  mkdirSync(folder, { recursive: true });
  const sessions = Array.from({ length: count }, (_, i) => {
    const id = `${name}-${i}`;
    const path = join(folder, `${id}.jsonl`);
    writeFileSync(path, `${sessionLines(box.root, id, steps, Date.UTC(2026, 0, 1 + i)).join('\n')}\n`);
    return { id, path };
  });
  return { folder, sessions, steps: count * steps };
}
