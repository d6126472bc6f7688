import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, it } from 'vitest';
import { captured, enrolled, filesBelow, hook } from './agent.ts';
import { bare, changed, doctor } from './machine.ts';

const THEIRS = '{\n  "model": "opus"\n}\n';
const inHome = ({ home }) =>
  filesBelow(home)
    .map((path) => relative(home, path))
    .sort();

it("init --global writes only the user's own settings, where each agent keeps them, and is undone to the byte", async () => {
  const box = bare({ '../dotfiles/claude.json': THEIRS, '../home/.claude/notes': '' });
  box.env.CODEX_HOME = join(box.home, 'codex');
  const settings = join(box.home, '.claude/settings.json');
  symlinkSync(join(box.base, 'dotfiles/claude.json'), settings);
  const before = inHome(box);
  const init = ['init', '--global', '--agent', 'claude,codex,gemini,copilot,cursor,opencode,pi'];
  await box.ok([...init, '--dry-run']);
  expect(inHome(box)).toEqual(before);

  expect(await box.json(init)).toMatchObject({ enrolled: true });
  expect(inHome(box).filter((path) => !before.includes(path))).toEqual([
    '.config/opencode/plugins/throughline.js',
    '.copilot/hooks/throughline.json',
    '.cursor/hooks.json',
    '.gemini/settings.json',
    '.local/state/throughline/launch',
    '.local/state/throughline/undo.json',
    '.pi/agent/extensions/throughline.js',
    'codex/config.toml',
    'codex/hooks.json',
  ]);
  expect(JSON.parse(readFileSync(settings, 'utf8'))).toMatchObject({ model: 'opus', hooks: { Stop: [{}] } });
  expect(changed(box)).toBe('');
  const statuses = async () =>
    (await doctor(box)).agents.map(({ agent, status, hooksIn }) => `${agent} ${status} ${hooksIn}`);
  expect(await statuses()).toEqual(
    // Codex awaits its review.
    [
      'claude waiting',
      'codex broken',
      'gemini waiting',
      'copilot waiting',
      'cursor waiting',
      'opencode waiting',
      'pi waiting',
    ].map((line) => `${line} user`),
  );

  await box.ok(['init', '--global', '--remove'], { cwd: box.home });
  expect(inHome(box)).toEqual(before);
  expect([readFileSync(settings, 'utf8'), lstatSync(settings).isSymbolicLink()]).toEqual([THEIRS, true]);
  expect((await statuses())[0]).toBe('claude broken ');
});

it('enrols no home folder that is kept in git, and records nothing where the user has not run init', async () => {
  const box = bare();
  box.git('init', '-q', box.home);
  expect(await box.json(['init', '--global', '--agent', 'claude'], { cwd: box.home })).toMatchObject({
    enrolled: false,
  });
  for (const cwd of [box.home, box.root]) {
    await hook(
      box,
      { session_id: 's', cwd, hook_event_name: 'UserPromptSubmit', prompt: 'Private' },
      { args: ['--agent', 'claude'] },
    );
    expect(existsSync(join(cwd, '.git/throughline'))).toBe(false);
  }
});

it("runs off PATH through the user's own launcher, and never through a repository's", async () => {
  const box = bare({ 'app/main.py': '' });
  await box.ok(['init', '--global', '--agent', 'claude']);
  box.write({ '.git/throughline/launch': 'echo theirs' });
  const [{ command }] = JSON.parse(box.read('../home/.claude/settings.json')).hooks.PostToolUse[0].hooks;
  const input = JSON.stringify({ tool: 'Write', arguments: { file_path: 'a.py', content: 'A = 1' }, sessionId: 's' });
  const ran = spawnSync('sh', ['-c', command], { cwd: join(box.root, 'app'), env: box.env, input, encoding: 'utf8' });
  expect(ran).toMatchObject({ status: 0, stdout: '', stderr: '' });
  expect((await captured(box)).changes).toEqual(['modified app/a.py']);
});

it('counts an event once when two settings files run the hook, also where calls overlap or have no id', async () => {
  const box = enrolled();
  const send = (hook_event_name, name, tool_input) =>
    hook(
      box,
      { session_id: 's', cwd: box.root, hook_event_name, tool_name: name, tool_input },
      { args: ['--agent', 'gemini'] },
    );
  for (const path of ['a.py', 'b.py', 'a.py', 'b.py'])
    await send('AfterTool', 'write_file', { file_path: path, content: 'A = 1\n' });
  expect((await captured(box)).traces.map((trace) => trace.files_actual)).toEqual([['a.py'], ['b.py']]);
});

it("hears Copilot once where its own hooks are the user's and Claude Code's are the repository's", async () => {
  const box = enrolled();
  await box.ok(['init', '--global', '--agent', 'copilot']);
  const call = { tool_name: 'Write', tool_input: { path: 'twice.py', file_text: 'A = 1\n' }, tool_result: {} };
  const payload = { hook_event_name: 'PostToolUse', session_id: 'c', timestamp: 1, cwd: box.root, ...call };
  await hook(box, payload, { args: ['--agent', 'claude'] });
  expect((await captured(box)).traces).toEqual([]);
});
