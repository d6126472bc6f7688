import { spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { drain, readStatus, spoolOf } from '@throughline/runtime/capture';
import { BIN, createSandbox } from '../kit/sandbox.ts';
import { elapsed, median, node, race } from './measure.ts';

const FILES = 5_000;
const LONG_SESSION = 10_000;

/** One step of a Claude Code session, as its transcript and its hook tell it. */
function step(box, transcript_path, i) {
  const input = {
    file_path: join(box.root, `src/0/${i % 50}.ts`),
    old_string: 'let n = 0;',
    new_string: `let n = ${i};`,
  };
  const line = (type, message) =>
    `${JSON.stringify({ type, uuid: `${type}-${i}`, sessionId: 'bench', cwd: box.root, timestamp: new Date(1.7e12 + i * 1e3).toISOString(), message })}\n`;
  const content = [
    { type: 'thinking', thinking: `Step ${i} changes the count. `.repeat(20) },
    { type: 'tool_use', id: `call-${i}`, name: 'Edit', input },
  ];
  const call = {
    tool_name: 'Edit',
    tool_input: input,
    tool_use_id: `call-${i}`,
    tool_response: { originalFile: 'let n = 0;\n'.repeat(500) },
  };
  return {
    lines:
      line('assistant', { id: `reply-${i}`, role: 'assistant', content }) +
      line('user', { role: 'user', content: [{ type: 'tool_result', tool_use_id: `call-${i}`, content: 'Edited' }] }),
    payload: { session_id: 'bench', transcript_path, cwd: box.root, hook_event_name: 'PostToolUse', ...call },
  };
}

/** An edit and a command of each client whose payloads aren't Claude Code's. A plugin's own `sh` is left out, as any client's is. */
function otherClients({ root: cwd }) {
  const path = join(cwd, 'src/0/0.ts');
  const plugin = (name, input) => ({
    plugin: name,
    moment: 'after',
    session: name,
    cwd,
    call: { id: 'call', ...input },
  });
  const copilot = (toolName, toolArgs) => ({
    sessionId: 'copilot',
    timestamp: 1,
    cwd,
    toolName,
    toolArgs,
    toolResult: {},
  });
  const command = { name: 'bash', input: { command: 'make' } };
  return [
    ['OpenCode', plugin('opencode', { name: 'edit', input: { filePath: path } }), plugin('opencode', command)],
    ['Copilot CLI', copilot('edit', { path }), copilot('bash', command.input)],
    ['Pi', plugin('pi', { name: 'edit', input: { path } }), plugin('pi', command)],
  ];
}

export default async function bench() {
  const box = createSandbox();
  const mark = join(box.root, '.git/throughline/spool/drainer');
  try {
    box.write(
      Object.fromEntries(
        Array.from({ length: FILES }, (_, i) => [`src/${i % 100}/${i}.ts`, `export const n = ${i};\n`]),
      ),
    );
    box.commit('Start');
    await box.ok(['init', '--agent', 'claude']);
    const transcript = join(box.home, 'session.jsonl');
    writeFileSync(transcript, step(box, transcript, 0).lines);
    const { payload } = step(box, transcript, 0);
    const shell = (hook_event_name, command) => ({
      ...payload,
      hook_event_name,
      tool_name: 'Bash',
      tool_input: { command },
    });
    const hook =
      (event, env = {}) =>
      () =>
        node(box, [BIN, 'hook'], { input: JSON.stringify(event), env: { ...box.env, ...env } });
    const baseline = () => node(box, ['-e', '0']);
    box.write({ 'src/1/1.ts': 'export const n = -1;\n', 'notes.txt': 'Not committed\n' });
    box.git('status');

    // The real drainer runs meanwhile, as it does beside an agent.
    const hooks = [
      hook(payload),
      hook(shell('PreToolUse', 'make')),
      hook(shell('PostToolUse', 'make')),
      hook(shell('PostToolUse', 'git log')),
    ];
    const [start, edit, before, after, reading] = await race([baseline, ...hooks], 31);
    const others = [];
    for (const [title, ...events] of otherClients(box))
      others.push([title, ...(await race([baseline, ...events.map((event) => hook(event))], 31))]);
    symlinkSync(BIN, join(box.home, 'throughline'));
    const [{ command }] = JSON.parse(box.read('.claude/settings.json')).hooks.PostToolUse[0].hooks;
    const env = { ...box.env, PATH: `${box.home}${delimiter}${box.env.PATH}` };
    const inShell = (text) => () =>
      spawnSync('sh', ['-c', text], { cwd: box.root, env, input: JSON.stringify(payload) });
    const elsewhere = { ...payload, cwd: box.home, tool_input: { file_path: join(box.home, 'notes.md') } };
    const [shellStart, committed, unenrolled] = await race(
      [inShell('node -e 0'), inShell(command), hook(elsewhere)],
      31,
    );
    if (existsSync(mark)) process.kill(Number(readFileSync(mark, 'utf8')));

    const project = await box.open();
    await drain(project);
    // A payload that the hook passes over would look fast.
    const heard = Object.keys(readStatus(spoolOf(project)).heard)
      .sort()
      .join();
    if (heard !== 'claude,copilot,opencode,pi') throw new Error(`Only these agents were heard: ${heard}`);
    const quiet = { COT_BACKGROUND_DRAIN: 'false' };
    let next = 1;
    const drainOne = async () => {
      const times = [];
      for (let round = 0; round < 9; round++) {
        const { lines, payload } = step(box, transcript, next++);
        appendFileSync(transcript, lines);
        hook(payload, quiet)();
        times.push(await elapsed(() => drain(project, { eager: false })));
      }
      return median(times);
    };
    const early = await drainOne();
    appendFileSync(
      transcript,
      Array.from({ length: LONG_SESSION }, () => step(box, transcript, next++).lines).join(''),
    );
    await drain(project);
    const late = await drainOne();
    const [startLate, editLate] = await race([baseline, hook(payload, quiet)], 31);

    const ms = (time, base) => `${time.toFixed(1)} ms against ${base.toFixed(1)} ms`;
    const figure = (what, time, base, atMost) => ({ what, value: time / base, atMost, detail: ms(time, base) });
    return [
      figure("an edit's hook, to `node -e 0`", edit, start, 1.3),
      figure('the same after 10,000 steps', editLate, startLate, 1.3),
      figure("a shell command's hook before it, in 5,000 files", before, start, 2),
      figure("a shell command's hook after it", after, start, 2),
      figure('the hook of a command that only reads', reading, start, 1.3),
      figure("an edit's hook as the settings run it, to `node -e 0` in sh", committed, shellStart, 1.3),
      figure('a hook outside any enrolled repository', unenrolled, start, 1.3),
      ...others.flatMap(([title, base, editing, running]) => [
        figure(`an edit's hook from ${title}`, editing, base, 1.3),
        figure(`a shell command's hook from ${title}`, running, base, 2),
      ]),
      figure('draining a step after 10,000, to draining one of the first', late, early, 2),
    ];
  } finally {
    await box.dispose();
  }
}
