import { join } from 'node:path';
import { Copilot } from '../import/copilot-cli.ts';
import { OpenCode, tool } from '../import/opencode.ts';
import { Pi } from '../import/pi.ts';
import { Claude, Codex, PATCHED, patch, toolUse } from '../import/transcripts.ts';

const WORDS =
  'the cart total is rounded once so that a discount and its tax never drift — check each caller first'.split(' ');
const prose = (seed, count) => Array.from({ length: count }, (_, i) => WORDS[(seed + i * i) % WORDS.length]).join(' ');
const code = (seed, count) =>
  Array.from({ length: count }, (_, i) => `\tconst sum${seed + i} = price(items[${i}], "net");`);
const output = (seed) => code(seed, 105).join('\n');

// A public project's 95 MB of Claude Code and Codex sessions holds 90 steps and 19 edits in each megabyte, with a
// prompt for every 12 steps and words in 4 of 9. These are as dense.
function claudeSession(name, steps, start) {
  const session = Object.assign(new Claude({ sessionId: name }), { second: start });
  for (let i = 0; i < steps; i++) {
    const [id, file_path] = [`${name}-${i}`, `/work/shop/src/part${i % 97}.ts`];
    if (i % 12 === 0) session.user(prose(i, 40));
    const words = i % 9 < 4 ? [prose(i, 70)] : [];
    if (i % 5 === 0) {
      const lines = code(i, 24).map((line, n) => (n < 3 || n > 20 ? ' ' : n < 7 ? '-' : '+') + line);
      const input = { file_path, old_string: code(i, 4).join('\n'), new_string: code(i, 14).join('\n') };
      session
        .reply(id, [...words, toolUse(id, 'Edit', input)])
        .result(id, { originalFile: output(i), structuredPatch: [{ lines }] });
    } else {
      const call =
        i % 5 === 1
          ? toolUse(id, 'Read', { file_path })
          : toolUse(id, 'Bash', { command: `npm test -- part${i} 2>&1 | tail -40`, description: 'Run the tests' });
      session.reply(id, [...words, call]).result(id, { stdout: output(i) }, { content: output(i) });
    }
  }
  return session;
}

function codexSession(name, steps, start) {
  const session = Object.assign(new Codex({ id: name }), { second: start });
  for (let i = 0; i < steps; i++) {
    const [id, path] = [`${name}-${i}`, `src/part${i % 97}.ts`];
    if (i % 12 === 0) session.user(prose(i, 40));
    session.item({ type: 'reasoning', summary: [], encrypted_content: id + 'x'.repeat(1_000) });
    if (i % 9 < 4) session.say(prose(i, 70));
    if (i % 5 === 0)
      session.call(
        id,
        'apply_patch',
        patch(`*** Update File: ${path}`, '@@', ...code(i, 20).map((line) => `+${line}`)),
      );
    else {
      session.call(id, 'exec_command', { cmd: i % 5 === 1 ? `sed -n '1,${i}p' ${path}` : `rg -n "sum${i}" src` });
      session.event({ type: 'exec_command_end', call_id: id, exit_code: 0, aggregated_output: output(i) });
    }
    session.count(100).output(id, i % 5 === 0 ? PATCHED : output(i));
  }
  return session;
}

/** The same mix for any client. `play` writes a step's prompt, words and call in the client's own form. */
function mixed(session, name, steps, play) {
  for (let i = 0; i < steps; i++) {
    const hunk = code(i, 24).map((line, n) => (n < 3 || n > 20 ? ' ' : n < 7 ? '-' : '+') + line);
    if (i % 12 === 0) session.user(prose(i, 40));
    play({
      id: `${name}-${i}`,
      kind: ['edit', 'read'][i % 5] ?? 'bash',
      path: `/work/shop/src/part${i % 97}.ts`,
      words: i % 9 < 4 ? [prose(i, 70)] : [],
      command: `npm test -- part${i} 2>&1 | tail -40`,
      before: code(i, 4).join('\n'),
      after: code(i, 14).join('\n'),
      diff: ['--- a', '+++ b', '@@ -1,10 +1,20 @@', ...hunk].join('\n'),
      // Long enough for 90 steps in a megabyte, where a client keeps each result twice.
      text: code(i, 135).join('\n'),
    });
  }
  return session;
}

function copilotSession(name, steps, second) {
  const session = new Copilot({ sessionId: name, second });
  return mixed(session, name, steps, ({ id, kind, path, words, command, before, after, diff, text }) => {
    const input = { edit: { path, old_str: before, new_str: after }, read: { path }, bash: { command } }[kind];
    session
      .reply(words.join(), [[id, kind === 'read' ? 'view' : kind, input]])
      .result(id, `${text}\n<exited with exit code 0>`, { detailedContent: kind === 'edit' ? diff : text })
      .event('assistant.turn_end');
  });
}

function piSession(name, steps, second) {
  const session = new Pi({ id: name, second });
  return mixed(session, name, steps, ({ id, kind, path, words, command, before, after, diff, text }) => {
    const input = { edit: { path, edits: [{ oldText: before, newText: after }] }, read: { path }, bash: { command } };
    const result = kind === 'edit' ? { details: { diff, patch: diff } } : { text: text + text };
    session.call(id, kind, input[kind], { words, ...result });
  });
}

function opencodeSession(name, steps, second) {
  const session = new OpenCode({ id: `ses_${name}`, second });
  return mixed(session, name, steps, ({ id, kind, path: filePath, words, command, before, after, diff, text }) => {
    const input = { edit: { filePath, oldString: before, newString: after }, read: { filePath }, bash: { command } };
    const metadata = kind === 'edit' ? { diff, filediff: { patch: diff } } : { output: text, exit: 0 };
    session.reply([{ type: 'step-start' }, ...words, tool(id, kind, input[kind], { output: text, metadata })]);
  });
}

export const HISTORIES = [
  { of: 'Claude Code and Codex', makers: [claudeSession, codexSession] },
  { of: 'Copilot CLI and Pi', makers: [copilotSession, piSession] },
  { of: "OpenCode's database", makers: [opencodeSession], inDatabase: true },
];

/** Adds sessions to a folder until it holds this many megabytes. */
export function writeHistory(folder, megabytes, { makers, inDatabase = false }) {
  for (let bytes = 0, n = 0; bytes < megabytes * 1e6; n++) {
    const session = makers[n % makers.length](`session-${n}`, 30 + ((n * 37) % 200), n * 3_600);
    const text = inDatabase ? JSON.stringify(session.records) : session.text();
    if (inDatabase) session.store(join(folder, 'opencode.db'));
    else session.save(join(folder, `${n}.jsonl`), text);
    bytes += Buffer.byteLength(text);
  }
}
