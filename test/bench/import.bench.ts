import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Claude, Codex, PATCHED, patch, toolUse } from '../import/transcripts.ts';
import { BIN, createSandbox } from '../kit/sandbox.ts';
import { node, race } from './measure.ts';

const PARSE = `const fs = require('fs'), folder = process.argv[1];
  for (const name of fs.readdirSync(folder))
    for (const line of fs.readFileSync(folder + '/' + name, 'utf8').split('\\n')) if (line) JSON.parse(line);`;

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

/** Adds sessions to a folder until it holds this many megabytes. */
function fill(folder, megabytes) {
  for (let bytes = 0, n = 0; bytes < megabytes * 1e6; n++) {
    const session = (n % 2 ? codexSession : claudeSession)(`session-${n}`, 30 + ((n * 37) % 200), n * 3_600);
    const text = session.text();
    session.save(join(folder, `${n}.jsonl`), text);
    bytes += Buffer.byteLength(text);
  }
}

export default async function bench() {
  const box = createSandbox();
  try {
    const [folder, report, watcher] = ['logs', 'peak', 'peak.cjs'].map((name) => join(box.base, name));
    const note = `require('fs').writeFileSync(${JSON.stringify(report)}, String(process.resourceUsage().maxRSS))`;
    writeFileSync(watcher, `process.on('exit', () => ${note});`);
    fill(folder, 400);
    const importAnew = () => {
      rmSync(join(box.root, '.git/throughline'), { recursive: true, force: true });
      node(box, ['--require', watcher, BIN, 'import', folder]);
    };
    const [parsing, importing] = await race([() => node(box, ['-e', PARSE, folder]), importAnew], 3);
    const peak = (Number(readFileSync(report, 'utf8')) * 1024) / 1e6;
    const [again] = await race([() => node(box, [BIN, 'import', folder])], 3);
    const detail = (time) => `${Math.round(time)} ms against ${Math.round(parsing)} ms`;
    return [
      {
        what: 'import of 400 MB, against reading and parsing it',
        value: importing / parsing,
        atMost: 4,
        detail: detail(importing),
      },
      { what: 'its peak memory', value: peak, atMost: 300, unit: ' MB' },
      { what: 'the same import again', value: again / parsing, atMost: 0.25, detail: detail(again) },
    ];
  } finally {
    await box.dispose();
  }
}
