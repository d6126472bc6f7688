import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { countRows } from '@throughline/core/ports';
import { describe, expect, it, vi } from 'vitest';
import { BIN, sandbox } from '../kit/index.ts';
import { captured, claude, enrolled, filesBelow, hook, STEADY } from './agent.ts';

const WRITE = {
  tool: 'Write',
  arguments: { file_path: 'loans.py', content: 'DAYS = 14\n' },
  result: 'Written',
  sessionId: 'own',
};
const SILENT = { status: 0, stdout: '', stderr: '' };
const spoolOf = (box) => join(box.root, '.git/throughline/spool');

describe('the hook', () => {
  it('does nothing until this user has run init or set COT_ENABLED', async () => {
    const box = sandbox(STEADY);
    await hook(box, WRITE);
    expect(existsSync(join(box.root, '.git/throughline'))).toBe(false);
    await hook(box, WRITE, { env: { COT_ENABLED: 'true' } });
    expect((await captured(box)).changes).toEqual(['modified loans.py']);
  });

  it('is turned off by COT_ENABLED=false', async () => {
    const box = enrolled();
    await hook(box, WRITE, { env: { COT_ENABLED: 'False' } });
    expect(existsSync(spoolOf(box))).toBe(false);
  });

  it('is silent and succeeds on any input, and what it could not read is set aside for doctor', async () => {
    const box = enrolled();
    const huge = JSON.stringify({ ...WRITE, result: 'x'.repeat(50_000_000) });
    const oddFields = JSON.stringify({
      hook_event_name: 'PostToolUse',
      tool_name: 'Edit',
      tool_input: [7],
      cwd: 3,
      session_id: {},
    });
    for (const input of [
      '',
      '{"tool": "Wri',
      Buffer.from([0, 159, 146, 150]),
      'null',
      huge,
      oddFields,
      JSON.stringify(WRITE),
    ])
      expect(await box.run(['hook', '--unknown'], { input })).toEqual(SILENT);
    writeFileSync(join(spoolOf(box), 'events/0-damaged.json'), 'not an event');

    const { spool, problems } = JSON.parse((await box.run(['doctor', '--json'])).stdout);
    expect(spool).toMatchObject({ waiting: 0, rejected: { length: 5 } });
    expect(problems.map(({ message }) => message).join()).toContain('5 spool files could not be read');
    expect((await captured(box)).changes).toEqual(['modified loans.py']);
  });

  it('reads a payload with a byte order mark, or in UTF-16', async () => {
    const box = enrolled();
    const text = `\uFEFF${JSON.stringify(WRITE, null, 1).replaceAll('\n', '\r\n')}\r\n`;
    for (const input of [text, Buffer.from(text, 'utf16le')]) await box.run(['hook'], { input });
    expect((await captured(box)).changes).toEqual(['modified loans.py', 'modified loans.py']);
  });

  it('is silent outside a repository, with bad settings, and where the spool cannot be written', async () => {
    const box = enrolled();
    const input = JSON.stringify(WRITE);
    expect(await box.run(['hook'], { input, cwd: box.home })).toEqual(SILENT);
    const env = { COT_FALLBACK_DIR: join(box.root, 'README.md'), COT_HOOK_TIMEOUT_MS: 'soon', COT_STORE: 'paper' };
    expect(await box.run(['hook'], { input, env })).toEqual(SILENT);
  });

  it('leaves when its time is up, though its input stays open or git hangs', async () => {
    const box = enrolled();
    const env = { ...box.env, COT_HOOK_TIMEOUT_MS: '200' };
    const child = spawn(process.execPath, [BIN, 'hook'], { cwd: box.root, env });
    expect(await once(child, 'exit')).toEqual([0, null]);

    mkdirSync(join(box.base, 'bin'));
    writeFileSync(join(box.base, 'bin/git'), '#!/bin/sh\nexec sleep 600\n', { mode: 0o755 });
    // A file is there whole, however late this process is to write to a pipe.
    const payload = { ...WRITE, tool: 'Bash', arguments: { command: 'make' }, result: 'x'.repeat(600_000) };
    writeFileSync(join(box.base, 'payload'), JSON.stringify(payload));
    const PATH = `${join(box.base, 'bin')}:${env.PATH}`;
    for (const COT_HOOK_TIMEOUT_MS of ['200', '1']) {
      const input = openSync(join(box.base, 'payload'), 'r');
      const options = { cwd: box.root, env: { ...env, PATH, COT_HOOK_TIMEOUT_MS }, stdio: [input] };
      expect(spawnSync(process.execPath, [BIN, 'hook'], options).status).toBe(0);
      closeSync(input);
    }
    expect((await captured(box)).traces).toHaveLength(2);
  });

  it('is silent, and still records, where Node is told to report deprecations', async () => {
    const box = enrolled();
    for (const flags of ['', '--throw-deprecation', '--no-deprecation'])
      expect(await hook(box, WRITE, { env: { NODE_OPTIONS: `--pending-deprecation ${flags}` } })).toBe('');
    expect((await captured(box)).traces).toHaveLength(3);
  });

  it('loads no module but fs and path', () => {
    const bundle = readFileSync(BIN.replace('throughline.cjs', 'hook.cjs'), 'utf8');
    expect(bundle.match(/(?<=require\(")[^"]+/g).sort()).toEqual(['node:fs', 'node:path']);
    expect(bundle.length).toBeLessThan(40_000);
  });
});

describe('the spool', () => {
  it('is private, keeps events while the store is down, and gives them in one batch', async () => {
    const box = enrolled({}, { COT_FALLBACK_DIR: '../waiting', COT_DATA_DIR: '../data' });
    writeFileSync(join(box.base, 'data'), 'a file where the store should be');
    for (let i = 0; i < 3; i++) await hook(box, WRITE);
    const doctor = await box.run(['doctor']);
    expect(doctor).toMatchObject({ status: 1, stdout: expect.stringContaining('3 events waiting') });
    const files = filesBelow(join(box.base, 'waiting'));
    expect(files.map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o600, 0o600]);
    expect(statSync(join(box.base, 'waiting')).mode & 0o777).toBe(0o700);

    rmSync(join(box.base, 'data'));
    const { traces } = await captured(box);
    expect(traces.map((trace) => [trace.step_number, trace.stamp.seq])).toEqual([
      [1, 1],
      [2, 1],
      [3, 1],
    ]);
    expect(files.filter((path) => existsSync(path))).toEqual([]);
  });

  it('loses and repeats nothing when a drain fails part of the way', async () => {
    const box = enrolled();
    const agent = claude(box);
    await agent.prompt('Note the machine');
    await agent.shell('uname > machine.txt');
    await hook(box, WRITE);
    const events = filesBelow(join(spoolOf(box), 'events')).map((path) => [path, readFileSync(path)]);
    const project = await box.open();
    vi.spyOn(project.context.store, 'append').mockRejectedValueOnce(new Error('The store went away.'));
    await expect(captured(box, { project })).rejects.toThrow('went away');
    // As if the process had been killed before it removed the events.
    for (const [path, content] of events) writeFileSync(path, content);

    const { traces, changes } = await captured(box, { project });
    expect(changes).toEqual(['created machine.txt', 'modified loans.py']);
    expect(traces).toHaveLength(2);
  });

  it("leaves a later version's events alone, and isn't held up by a session that the store refuses", async () => {
    const box = enrolled();
    await hook(box, { ...WRITE, sessionId: 'x'.repeat(600) });
    await hook(box, WRITE);
    writeFileSync(join(spoolOf(box), 'events/9-later.json'), '{"format":2}\n{}');
    expect((await captured(box)).traces).toMatchObject([{ session_id: 'own' }]);
    expect(readdirSync(join(spoolOf(box), 'events'))).toEqual(['9-later.json']);
    expect((await box.run(['doctor'])).stdout).toContain('Upgrade Throughline');
  });

  it('is drained in the background, by one process that leaves when the session ends', async () => {
    const box = enrolled({}, { COT_BACKGROUND_DRAIN: 'true' });
    const agent = claude(box);
    await agent.prompt('Let members renew a loan');
    const mark = join(spoolOf(box), 'drainer');
    const drainer = readFileSync(mark, 'utf8');
    await agent.write('renew.py', 'RENEWALS = 2\n');
    await agent.stop();
    expect(readFileSync(mark, 'utf8')).toBe(drainer);
    await agent.send('SessionEnd');
    await vi.waitUntil(() => !existsSync(mark), { timeout: 120_000, interval: 200 });
    expect(await countRows((await box.open()).context.store, 'trace')).toBe(2);
  });
});
