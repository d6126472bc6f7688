import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findAll } from '@throughline/core/ports';
import { expect, test } from 'vitest';
import { captured, enrolled, hook } from './agent.ts';

/** Writes a Claude Code session straight to its files. */
function session(box) {
  const main = join(box.home, 'session.jsonl');
  const last = new Map();
  let count = 0;

  function write(type, content, { agent = null, ...more } = {}) {
    const path = agent ? join(box.home, `session/subagents/agent-${agent}.jsonl`) : main;
    const uuid = `line-${++count}`;
    const record = {
      type,
      uuid,
      parentUuid: last.get(agent) ?? null,
      timestamp: new Date(1.7e12 + count * 1e3).toISOString(),
      sessionId: 'long',
      cwd: box.root,
      ...(agent && { isSidechain: true, agentId: agent }),
      message: { id: `reply-${count}`, role: type, content, stop_reason: 'tool_use' },
      ...more,
    };
    last.set(agent, uuid);
    mkdirSync(dirname(path), { recursive: true });
    appendFileSync(path, `${JSON.stringify(record)}\n`);
    return uuid;
  }
  function call({ id = `call-${count}`, name = 'Read', agent = null, toolUseResult } = {}) {
    write('assistant', [{ type: 'tool_use', id, name, input: { file_path: join(box.root, 'README.md') } }], { agent });
    return write('user', [{ type: 'tool_result', tool_use_id: id, content: 'done' }], { agent, toolUseResult });
  }
  return {
    main,
    call,
    ask: (words, more) => write('user', words, more),
    work: (steps) => Array.from({ length: steps }, () => call()),
    delegate(agent) {
      call({ name: 'Task', toolUseResult: { agentId: agent } });
      write('user', 'Look into it', { agent });
      call({ agent });
    },
  };
}

const placesOf = (traces) =>
  traces.map(({ timestamp, agent_id, run, step_number, turn_id, parent_trace_id, prompt_trace_id, id }) =>
    [timestamp, agent_id, run, step_number, turn_id, parent_trace_id, prompt_trace_id, id].join(' '),
  );

test('a new process takes up a long session near its end, and places each step as a reading from the top does', async () => {
  const box = enrolled();
  const { main, ask, call, work, delegate } = session(box);
  const drained = async () => {
    await hook(box, { session_id: 'long', transcript_path: main, cwd: box.root, hook_event_name: 'Stop' });
    return (await captured(box)).traces;
  };
  ask('Tidy the library');
  call({ id: 'first' });
  const [early] = work(10);
  delegate('old');
  ask('Then sort its shelves by size');
  work(280);
  await drained();

  // With an early step blanked out, a reading from the top would number all later ones wrongly.
  const [line] = readFileSync(main, 'utf8').split('\n').slice(5);
  const swap = (from, to) => writeFileSync(main, readFileSync(main, 'utf8').replace(from, to));
  swap(line, ' '.repeat(line.length));
  work(2);
  delegate('new');
  ask('Now label every box');
  work(60);
  await drained();
  work(2);
  await drained();
  swap(' '.repeat(line.length), line);

  const reachingBack = [
    () => call({ id: 'first' }),
    () => call({ agent: 'old' }),
    () => [ask('yes', { parentUuid: early }), work(2)],
    () => [appendFileSync(main, `${line}\n`), work(2)],
  ];
  for (const happen of reachingBack) {
    // Each is met by a reader that starts from a bookmark.
    work(260);
    await drained();
    happen();
    await drained();
  }

  const fresh = { env: { COT_TENANT: 'fresh' } };
  await box.ok(['import', box.home], fresh);
  const imported = await findAll((await box.open(fresh)).context.store, { from: 'trace', order: ['timestamp'] });
  expect(placesOf(await drained())).toEqual(placesOf(imported));
  expect(imported.filter(({ agent_id }) => agent_id.includes(':'))).toHaveLength(3);
});
