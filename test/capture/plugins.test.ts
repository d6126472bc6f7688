import { execSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { OpenCode, tool } from '../import/opencode.ts';
import { Pi } from '../import/pi.ts';
import { captured, enrolled } from './agent.ts';

afterEach(() => vi.unstubAllEnvs());

/** Loads the module that `init` writes into this process, as its client would. */
async function installed(agent, file, settings = {}) {
  const box = enrolled({ 'fees.py': 'FEE = 10\n' }, settings);
  await box.ok(['init', '--agent', agent]);
  box.commit('Set up');
  for (const name of ['XDG_DATA_HOME', 'OPENCODE_DB']) vi.stubEnv(name, '');
  for (const [name, value] of Object.entries(box.env)) vi.stubEnv(name, value);
  return { box, module: await import(`data:text/javascript,${encodeURIComponent(box.read(file))}`) };
}

const SED = { command: 'sed -i.bak s/10/25/ fees.py && rm fees.py.bak' };

async function pi(settings = {}) {
  const { box, module } = await installed('pi', '.pi/extensions/throughline.js', settings);
  const file = join(box.home, '.pi/agent/sessions/--repo--/p1.jsonl');
  const handlers = {};
  module.default({ on: (name, handler) => Object.assign(handlers, { [name]: handler }) });
  const context = { cwd: box.root, sessionManager: { getSessionId: () => 'p1', getSessionFile: () => file } };
  const session = new Pi({ cwd: box.root }).live();
  const emit = (name, event = {}) => handlers[name](event, context);
  async function call(toolCallId, toolName, input, work) {
    session.reply([{ type: 'toolCall', id: toolCallId, name: toolName, arguments: input }]).save(file);
    const answers = [await emit('tool_call', { toolCallId, toolName, input })];
    work();
    answers.push(await emit('tool_result', { toolCallId, toolName, input, content: [], isError: false }));
    session.message({ role: 'toolResult', toolCallId, content: [] }).save(file);
    return answers;
  }
  const write = (id, path) =>
    call(id, 'write', { path, content: 'LOANS = 3\n' }, () => box.write({ [path]: 'LOANS = 3\n' }));
  return { box, session, emit, call, write };
}

describe("Pi's extension", () => {
  it('records new files as new and shell changes, leaves the past alone, and agrees with an import', async () => {
    const { box, session, emit, call, write } = await pi();
    session.user('From before').reply(['Long ago.']);
    await vi.waitUntil(() => Date.now() > Date.parse(session.records.at(-1).timestamp));
    await emit('session_start');
    session.user('Raise the fee');
    await write('w1', 'loans.py');
    await write('w2', 'README.md');
    await call('s', 'bash', SED, () => execSync(SED.command, { cwd: box.root }));
    await emit('session_shutdown');
    const { traces, changes } = await captured(box);
    expect(traces.map(({ agent_id, prompt }) => `${agent_id} ${prompt}`)).toEqual([
      'pi Raise the fee',
      'pi null',
      'pi null',
    ]);
    expect(changes).toEqual(['created loans.py', 'modified README.md', 'modified fees.py']);
    expect((await box.json(['import'])).transcripts).toMatchObject({ steps: 4, newSteps: 1 });
    expect((await captured(box)).changes).toEqual(changes);
  });

  it('passes a scope warning on', async () => {
    const { box, session, emit, write } = await pi({ COT_SCOPE_WARN: 'true' });
    await box.ok(['task', 'start', 'LIB-5', '--files', 'fees.py']);
    await emit('session_start');
    session.user('Raise the fee');
    const [, answer] = await write('w', 'stray.py');
    expect(answer.content[0].text).toMatch(/"stray.py" is outside/);
  });

  it('answers nothing and throws nothing where Throughline is missing, or an event is not as expected', async () => {
    const { box, emit, call } = await pi();
    rmSync(join(box.root, '.git/throughline'), { recursive: true });
    expect(await call('s', 'bash', { command: 'x'.repeat(500_000) }, () => {})).toEqual([undefined, undefined]);
    expect(await emit('tool_call', { toolName: 'write', input: null })).toBeUndefined();
    expect(existsSync(join(box.root, '.git/throughline'))).toBe(false);
  });
});

describe("OpenCode's plugin", () => {
  it("follows rows that change in place, and files a subagent's shell change under its session", async () => {
    const { box, module } = await installed('opencode', '.opencode/plugins/throughline.js');
    const [file, directory] = [join(box.home, '.local/share/opencode/opencode.db'), box.root];
    const get = async ({ path }) => ({ data: { parentID: path.id === 'ses_2' ? 'ses_1' : undefined } });
    const plugin = await module.Throughline({ client: { session: { get } }, directory });
    const main = new OpenCode({ directory }).live();
    await plugin['chat.message']({ sessionID: 'ses_1' }, { parts: [] });
    const task = tool('t', 'task', {}, { status: 'running', metadata: { sessionId: 'ses_2' } });
    main
      .user('Raise the fee')
      .reply([task], { time: { created: main.now() }, finish: undefined })
      .store(file);
    const { project, traces: early } = await captured(box);
    expect(early).toMatchObject([{ prompt: 'Raise the fee', token_count: null }]);

    const child = new OpenCode({ id: 'ses_2', parentID: 'ses_1', directory }).live();
    const call = { tool: 'bash', sessionID: 'ses_2', callID: 's', args: SED };
    const result = { output: '', metadata: { exit: 0 } };
    await plugin['tool.execute.before'](call, { args: SED });
    execSync(SED.command, { cwd: box.root });
    await plugin['tool.execute.after'](call, result);
    child
      .user('Edit it')
      .reply([tool('s', 'bash', SED, result)])
      .store(file);
    task.state.status = 'completed';
    main.records[1].info.finish = 'tool-calls';
    main.reply(['Raised.']).store(file);
    plugin.event({ event: { type: 'session.idle', properties: { sessionID: 'ses_1' } } });
    await plugin.dispose();

    const { traces, revisions } = await captured(box, { project });
    expect(traces.map(({ agent_id, token_count }) => `${agent_id} ${token_count}`)).toEqual([
      'opencode 10',
      'opencode:ses_2 10',
      'opencode 10',
    ]);
    expect(revisions).toMatchObject([{ artifact_path: 'fees.py', session_id: 'ses_1', turn_id: traces[0].id }]);
    expect((await box.json(['import'])).transcripts).toMatchObject({ steps: 3, newSteps: 0 });
  });

  it('lets the tool run when the client fails it', async () => {
    const { box, module } = await installed('opencode', '.opencode/plugins/throughline.js');
    const plugin = await module.Throughline({ client: null, directory: box.root });
    await expect(
      plugin['tool.execute.before']({ tool: 'bash', sessionID: 'ses_1' }, { args: SED }),
    ).resolves.toBeUndefined();
  });
});

describe('init', () => {
  const AGENTS = ['--agent', 'opencode,copilot,pi'];

  it('leaves a reformatted plugin alone, says what each agent lacks, and is undone without a trace', async () => {
    const box = enrolled();
    await box.ok(['init', ...AGENTS]);
    box.write({ '.pi/extensions/throughline.js': box.read('.pi/extensions/throughline.js').replaceAll('  ', '\t') });
    const { agents } = await box.json(['init', ...AGENTS]);
    expect(new Set(agents.flatMap(({ files }) => files.map(({ action }) => action)))).toEqual(new Set(['unchanged']));

    const untrusted = async () =>
      (await box.json(['doctor'])).agents.flatMap(({ agent, problems }) =>
        ['copilot', 'pi'].includes(agent) && problems.some(({ message }) => message.includes('trusted')) ? agent : [],
      );
    expect(await untrusted()).toEqual(['copilot', 'pi']);
    box.write({
      '../home/.pi/agent/trust.json': JSON.stringify({ [box.base]: true }),
      '../home/.copilot/config.json': `// Managed\n${JSON.stringify({ trustedFolders: [box.root] })}`,
    });
    expect(await untrusted()).toEqual([]);

    await box.ok(['init', '--remove']);
    expect(['.pi', '.opencode', '.github'].filter((name) => existsSync(join(box.root, name)))).toEqual([]);
  });

  it("won't overwrite someone else's file of the same name", async () => {
    const box = enrolled({ '.opencode/plugins/throughline.js': 'export const Mine = () => ({});\n' });
    const { status, stderr } = await box.run(['init', ...AGENTS]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("isn't Throughline's")]);
    expect(box.git('status', '--porcelain')).toBe('');
  });
});
