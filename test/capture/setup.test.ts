import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, lstatSync, mkdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { captured, claude } from './agent.ts';
import { bare, changed, doctor } from './machine.ts';

const ALL = ['--agent', 'claude,codex', '--agent', 'gemini', '--agent', 'cursor'];
const THEIRS = {
  '.claude/settings.json':
    '\uFEFF{\r\n\t"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "make lint"}]}]},\r\n\t"model": "opus"\r\n}',
  '.mcp.json': '{ "mcpServers": { "docs": { "command": "docs-server" } } }\n',
  '.codex/config.toml': '# Ours\nmodel = "large"\n\n[tools]\nweb_search = false',
  '.gemini/settings.json': '{\n  // Ours\n  "theme": "dark"\n}\n',
};

describe('init', () => {
  it('finds the agents in use, from any folder of the repository', async () => {
    const box = bare({ 'GEMINI.md': 'Be brief.\n', 'app/main.py': '' });
    mkdirSync(join(box.home, '.codex'));
    const { agents } = await box.json(['init'], { cwd: join(box.root, 'app') });
    expect(agents.map(({ agent }) => agent)).toEqual(['codex', 'gemini']);
    expect(changed(box).split('\n')).toEqual([
      '?? .codex/config.toml',
      '?? .codex/hooks.json',
      '?? .gemini/settings.json',
    ]);
  });

  it('keeps what is there, changes nothing the second time, and is undone to the byte', async () => {
    const box = bare(THEIRS);
    await box.ok(['init', '--dry-run', ...ALL]);
    expect(changed(box)).toBe('');

    expect(await box.ok(['init', ...ALL])).toMatch(
      /updated +\.claude\/settings\.json +added hooks, reasoning summaries/,
    );
    const settings = JSON.parse(box.read('.claude/settings.json').slice(1));
    expect(settings).toMatchObject({ model: 'opus', showThinkingSummaries: true });
    expect(settings.hooks.Stop.map(({ hooks }) => hooks[0].command.split(' ')[0])).toEqual(['make', 'throughline']);
    expect(box.read('.claude/settings.json')).not.toMatch(/[^\r]\n/);
    expect(Object.keys(JSON.parse(box.read('.mcp.json')).mcpServers)).toEqual(['docs', 'throughline']);
    expect(box.read('.codex/config.toml')).toMatch(
      /^model_reasoning_summary = "detailed"\n# Ours.*\n\n\[mcp_servers\.throughline\]/s,
    );
    expect(box.read('.gemini/settings.json')).toContain('// Ours');

    const again = await box.json(['init', ...ALL]);
    expect(new Set(again.agents.flatMap(({ files }) => files.map(({ action }) => action)))).toEqual(
      new Set(['unchanged']),
    );
    expect(await box.json(['init', '--remove', '--agent', 'cursor'])).toMatchObject({ enrolled: true });
    expect(await box.json(['init', '--remove'])).toMatchObject({ enrolled: false });
    expect(changed(box)).toBe('');
    expect(existsSync(join(box.root, '.cursor'))).toBe(false);
  });

  it('writes through a link within the repository, and keeps a private file private', async () => {
    const box = bare({ 'servers.json': THEIRS['.mcp.json'] });
    chmodSync(join(box.root, 'servers.json'), 0o600);
    symlinkSync('servers.json', join(box.root, '.mcp.json'));
    await box.ok(['init', '--agent', 'claude']);
    expect(box.read('servers.json')).toContain('throughline');
    expect(lstatSync(join(box.root, '.mcp.json')).isSymbolicLink()).toBe(true);
    expect(statSync(join(box.root, 'servers.json')).mode & 0o777).toBe(0o600);
  });

  it('removes only its own from files that have changed since', async () => {
    const box = bare({ '.claude/settings.json': '{"showThinkingSummaries": true}' });
    await box.ok(['init', ...ALL]);
    const settings = JSON.parse(box.read('.claude/settings.json'));
    settings.hooks.Stop[0].hooks.push({ type: 'command', command: 'make lint' });
    const toml = `${box.read('.codex/config.toml')}\n[tools]\nweb_search = false\n`;
    box.write({ '.claude/settings.json': JSON.stringify(settings), '.codex/config.toml': toml });
    await box.ok(['init', '--remove']);
    expect(JSON.parse(box.read('.claude/settings.json'))).toEqual({
      showThinkingSummaries: true,
      hooks: { Stop: [{ hooks: [{ type: 'command', command: 'make lint' }] }] },
    });
    expect(box.read('.codex/config.toml').trim()).toBe('[tools]\nweb_search = false');
  });

  it.each([
    ['.cursor/mcp.json', '{\n  "mcpServers": {},\n}', 'line 3'],
    ['.claude/settings.json', '{"hooks": []}', '"hooks" must be an object'],
    ['.codex/config.toml', 'model = "large"\nmodel = "small"\n', 'line 2'],
    ['.codex/config.toml', 'mcp_servers = { docs = { command = "docs" } }\n', 'written inline'],
  ])('refuses a broken %s, and changes nothing', async (path, text, reason) => {
    const box = bare({ [path]: text });
    const { status, stderr } = await box.run(['init', ...ALL]);
    expect(status).toBe(1);
    expect(stderr).toContain(path);
    expect(stderr).toContain(reason);
    expect(changed(box)).toBe('');
    expect(existsSync(join(box.root, '.git/throughline/enrolled'))).toBe(false);
  });

  it("writes a command that works off PATH for this user, and does nothing in a teammate's clone", async () => {
    const box = bare();
    await box.ok(['init', '--agent', 'claude']);
    box.commit('Capture');
    const clone = join(box.base, 'clone');
    box.git('clone', '-q', '.', clone);
    const { command } = JSON.parse(box.read('.claude/settings.json')).hooks.PostToolUse[0].hooks[0];
    expect(command).not.toContain(box.base);
    const input = JSON.stringify({ tool: 'Write', arguments: { file_path: 'a.py', content: 'A = 1' }, sessionId: 's' });
    for (const cwd of [box.root, clone])
      expect(spawnSync('sh', ['-c', command], { cwd, env: box.env, input, encoding: 'utf8' })).toMatchObject({
        status: 0,
        stdout: '',
        stderr: '',
      });
    expect(existsSync(join(clone, '.git/throughline'))).toBe(false);
    expect((await captured(box)).changes).toEqual(['modified a.py']);
  });

  it('offers past sessions without asking where there is no terminal, and imports them when told to', async () => {
    const box = bare();
    const folder = join(box.home, '.claude/projects', box.root.replace(/[^a-zA-Z\d]/g, '-'));
    const agent = claude(box);
    await agent.prompt('Add holds');
    await agent.write('holds.py', 'HOLDS = 3\n');
    symlinkSync(join(agent.transcript, '..'), folder);
    expect(await box.ok(['init'])).toMatch(/1 past session .* Run `throughline import`/);
    expect((await captured(box)).changes).toEqual([]);
    await box.ok(['init', '--import']);
    expect((await captured(box)).changes).toEqual(['created holds.py']);
  });
});

describe('doctor', () => {
  it('follows an agent from not set up to working, with its share of reasoning', async () => {
    const box = bare({ 'CLAUDE.md': '' });
    expect(await doctor(box)).toMatchObject({
      status: 1,
      enrolled: false,
      agents: [{ agent: 'claude', status: 'not-set-up' }],
    });
    await box.ok(['init']);
    expect(await doctor(box)).toMatchObject({
      status: 0,
      ok: true,
      agents: [{ status: 'waiting', reasoningShare: null }],
    });

    const agent = claude(box);
    await agent.prompt('Add holds');
    await agent.write('holds.py', 'HOLDS = 3\n');
    await agent.stop();
    expect((await doctor(box)).agents).toMatchObject([
      { status: 'working', steps: 2, reasoningShare: 0.5, lastEventAt: expect.any(String) },
    ]);
    expect(await box.ok(['doctor'])).toContain('50% of 2 steps');

    box.write({ '.claude/settings.local.json': '{"disableAllHooks": true}' });
    expect(await doctor(box)).toMatchObject({
      status: 1,
      agents: [{ status: 'broken', problems: [{ fix: expect.stringContaining('settings.local.json') }] }],
    });
  });

  it('notices an agent that ran without any hook running', async () => {
    const box = bare();
    await box.ok(['init', '--agent', 'claude']);
    const agent = claude(box, { env: { COT_ENABLED: 'false' } });
    await agent.prompt('Add holds');
    symlinkSync(
      join(agent.transcript, '..'),
      join(box.home, '.claude/projects', box.root.replace(/[^a-zA-Z\d]/g, '-')),
    );
    expect((await doctor(box)).agents).toMatchObject([
      { status: 'broken', problems: [{ message: expect.stringContaining('no hook did') }] },
    ]);
  });

  it("sends the user to Codex's own review, and never writes that trust itself", async () => {
    const box = bare();
    await box.ok(['init', '--agent', 'codex']);
    expect(await doctor(box)).toMatchObject({
      status: 1,
      agents: [{ status: 'broken', problems: [{ fix: expect.stringContaining('/hooks') }] }],
    });
    expect(existsSync(join(box.home, '.codex'))).toBe(false);

    review(box, `${box.root}/.codex/hooks.json`);
    expect(await doctor(box)).toMatchObject({ status: 0, agents: [{ status: 'waiting', problems: [] }] });
  });

  it("knows that Codex reads a linked worktree's hooks, and their review, at the main checkout", async () => {
    const box = bare();
    const [cwd, other] = ['linked', 'other'].map((name) => join(box.base, name));
    for (const folder of [cwd, other]) box.git('worktree', 'add', '-q', folder);
    const [{ files }] = (await box.json(['init', '--agent', 'codex'], { cwd })).agents;
    expect(files.map(({ path }) => path)).toEqual(['../repo/.codex/hooks.json', '.codex/config.toml']);
    review(box, `${cwd}/.codex/hooks.json`);
    expect((await doctor(box, { cwd })).agents).toMatchObject([{ status: 'broken' }]);
    review(box, `${box.root}/.codex/hooks.json`);
    expect((await doctor(box, { cwd })).agents).toMatchObject([{ status: 'waiting', problems: [] }]);
    expect((await doctor(box, { cwd: other })).agents[0].problems[0].message).toContain('a .codex folder of its own');

    await box.ok(['init', '--remove'], { cwd });
    expect([changed(box), existsSync(join(cwd, '.codex'))]).toEqual(['', false]);
  });
});

/** What Codex writes when its user approves the hooks in a file. */
function review(box, file) {
  const events = 'session_start user_prompt_submit pre_tool_use post_tool_use subagent_stop stop session_end';
  const trust = events.split(' ').map((event) => `[hooks.state."${file}:${event}:0:0"]\ntrusted_hash = "x"\n`);
  box.write({ '../home/.codex/config.toml': trust.join('') });
}
