import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findAll } from '@throughline/core/ports';
import { expect, test } from 'vitest';
import { captured, enrolled, hook } from './agent.ts';
import { idOf, OTHER_AGENTS, sessionOf } from './long-sessions.ts';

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
  function call({ id = `call-${count}`, name = 'Read', input, agent = null, toolUseResult } = {}) {
    const use = { type: 'tool_use', id, name, input: input ?? { file_path: join(box.root, 'README.md') } };
    write('assistant', [use], { agent });
    return write('user', [{ type: 'tool_result', tool_use_id: id, content: 'done' }], { agent, toolUseResult });
  }
  return {
    main,
    call,
    say: (text, id) =>
      write('assistant', [], { message: { id, content: [{ type: 'text', text }], stop_reason: 'end_turn' } }),
    async drained() {
      await hook(box, { session_id: 'long', transcript_path: main, cwd: box.root, hook_event_name: 'Stop' });
      return captured(box);
    },
    ask: (words, more) => write('user', words, more),
    work: (steps) => Array.from({ length: steps }, () => call()),
    delegate(agent) {
      call({ name: 'Task', toolUseResult: { agentId: agent } });
      write('user', 'Look into it', { agent });
      call({ agent });
    },
  };
}

/** All that an import knows too. */
const bodiesOf = (rows) => rows.map(({ stamp, git_branch, git_user, completeness, ...body }) => body);

async function expectAsImported(box, { traces, revisions }) {
  const fresh = { env: { COT_TENANT: 'fresh' } };
  await box.ok(['import', box.home], fresh);
  const { store } = (await box.open(fresh)).context;
  expect(bodiesOf(traces)).toEqual(bodiesOf(await findAll(store, { from: 'trace', order: ['timestamp'] })));
  expect(bodiesOf(revisions)).toEqual(bodiesOf(await findAll(store, { from: 'revision', order: ['created_at'] })));
}

test('a new process takes up a long session near its end, and stores each step as a reading from the top does', async () => {
  const box = enrolled();
  const { main, ask, call, say, work, delegate, drained } = session(box);
  ask('Tidy the library');
  call({ id: 'first' });
  const [early] = work(10);
  delegate('old');
  call({ id: 'run', name: 'Bash', input: { command: 'npm test' }, toolUseResult: { backgroundTaskId: 'tests' } });
  call({ name: 'Write', input: { file_path: '/scratch/shelves.ts', content: 'export const shelves = sort(all);\n' } });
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

  const task = { task_id: 'tests', status: 'completed', exitCode: 0, output: 'Tests  3 passed (3)' };
  const reachingBack = [
    () => call({ id: 'first' }),
    () => call({ agent: 'old' }),
    () => call({ name: 'TaskOutput', input: { task_id: 'tests' }, toolUseResult: { task } }),
    () => call({ name: 'Bash', input: { command: 'cp /scratch/shelves.ts shelves.ts' } }),
    () => [ask('yes', { parentUuid: early }), work(2)],
    () => [appendFileSync(main, `${line}\n`), work(2)],
    () => [say('Sorted.', 'reply-2'), work(2)],
  ];
  // Each is met by a reader that starts from a bookmark. Its steps are read again later, so all are noted now.
  const first = new Map();
  let stored = { traces: [], revisions: [] };
  for (const happen of reachingBack) {
    work(260);
    await drained();
    happen();
    stored = await drained();
    for (const row of [...stored.traces, ...stored.revisions]) if (!first.has(row.id)) first.set(row.id, row);
  }

  const asFirstStored = (rows) => rows.map(({ id }) => first.get(id));
  await expectAsImported(box, { traces: asFirstStored(stored.traces), revisions: asFirstStored(stored.revisions) });
  expect(stored.traces.filter(({ agent_id }) => agent_id.includes(':'))).toHaveLength(3);
  expect(stored.traces.flatMap(({ checks }) => checks)).toContainEqual(expect.objectContaining({ started_by: 'run' }));
  expect(stored.revisions).toMatchObject([{ artifact_path: 'shelves.ts', fingerprints: expect.anything() }]);
});

/** Takes a session back to its first turn. Copilot CLI never does. */
const REWINDS = {
  codex: (writer) => writer.event({ type: 'thread_rolled_back', num_turns: 6 }),
  gemini: (writer) => writer.add({ $rewindTo: idOf(idOf('step 20')) }),
  pi: (writer, early) => Object.assign(writer, { leaf: early }),
};

test.each(OTHER_AGENTS)('so it does with %s', async (agent) => {
  const box = enrolled();
  const { path, writer, work, hook: told } = sessionOf(box, agent);
  const drained = async (steps) => {
    work(steps);
    await hook(box, told.payload, { args: told.args });
    return captured(box);
  };
  work(20);
  const early = writer.leaf;
  await drained(260);

  // With the early steps blanked out, a reading from the top would number all later ones wrongly.
  const whole = readFileSync(path, 'utf8');
  writeFileSync(path, whole.slice(0, 2_000) + whole.slice(2_000, 8_000).replace(/./g, ' ') + whole.slice(8_000));
  await drained(25);
  await drained(1);
  writeFileSync(path, whole + readFileSync(path, 'utf8').slice(whole.length));
  await expectAsImported(box, await captured(box));

  REWINDS[agent]?.(writer, early);
  writer.user('yes');
  const stored = await drained(3);
  expect(stored.traces).toHaveLength(309);
  await expectAsImported(box, stored);
});

test.each([
  ['its last steps, and gained more than that', 290, 30],
  ['its last steps, and gained fewer', 290, 3],
  ['all after its bookmark', 5, 300],
])('no step is missed where, between two processes, a transcript lost %s', async (_, kept, added) => {
  const box = enrolled();
  const { main, ask, work, drained } = session(box);
  ask('Tidy the library');
  work(kept);
  const before = readFileSync(main);
  work(300 - kept);
  await drained();
  writeFileSync(main, before);
  work(added);
  expect((await drained()).traces).toHaveLength(300 + added);
});
