import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SETTINGS } from '@throughline/runtime/settings';
import { expect, test } from 'vitest';
import { createProgram } from '../../apps/cli/src/program.ts';
import ownManifest from '../../package.json';
import { client } from '../api/client.ts';
import { sandbox } from '../kit/index.ts';
import { REASONING, recordedShop } from '../team/shop.ts';

const project = fileURLToPath(new URL('../..', import.meta.url));
const page = (name) => readFileSync(join(project, 'docs/reference', name), 'utf8');

function helpOf(command) {
  let text = '';
  command.configureOutput({ writeOut: (part) => (text += part) }).outputHelp();
  return text;
}

test('every command has examples in its help, and is in the docs', () => {
  const program = createProgram();
  const listed = program
    .createHelp()
    .visibleCommands(program)
    .filter((each) => each.name() !== 'help');
  for (const command of [program, ...listed.flatMap((each) => [each, ...each.commands])]) {
    expect(helpOf(command), command.name()).toMatch(/Examples:\n {2}throughline /);
  }
  expect(listed.map((each) => each.name()).filter((name) => !page('commands.md').includes(`\`${name}`))).toEqual([]);
});

test('every setting is in the docs', () => {
  expect(Object.values(SETTINGS).filter(({ variable }) => !page('settings.md').includes(`\`${variable}\``))).toEqual(
    [],
  );
});

test('wrong usage exits 2 with a suggestion, and a bad setting is named', async () => {
  const box = sandbox();
  expect(await box.run(['covrage'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean coverage?'),
  });
  expect(await box.run(['coverage', '--jsno'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean --json?'),
  });
  expect(await box.run(['serve'], { env: { COT_PORT: 'eighty' } })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('COT_PORT must be'),
  });
  expect(await box.ok(['--version'])).toBe(`${ownManifest.version}\n`);
});

test('NO_COLOR wins, and a closed pipe is no error', async () => {
  const shop = await recordedShop();
  const painted = async (env) =>
    (await shop.ok(['why', 'src/cart.ts:1'], { env: { FORCE_COLOR: '1', ...env } })).includes('\x1b[');
  expect([await painted({ NO_COLOR: '' }), await painted({ NO_COLOR: '1' })]).toEqual([true, false]);
  for (const args of [['export'], ['blame', 'src/cart.ts']]) {
    const child = shop.start(args);
    child.stdout.destroy();
    expect(await child.done).toMatchObject({ status: 0, stderr: '' });
  }
});

test('the packed tarball needs nothing of this checkout but the SQLite binding', async () => {
  const shop = await recordedShop();
  const { base, root, env } = shop;
  // Packing the checkout itself would build again, under the tests that are running.
  const copy = join(base, 'copy');
  cpSync(join(project, 'dist'), join(copy, 'dist'), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...ownManifest, scripts: {} }));
  const tarball = execFileSync('npm', ['pack', '--silent', copy], { cwd: base, env, encoding: 'utf8' }).trim();
  execFileSync('tar', ['-xzf', tarball], { cwd: base });
  const manifest = JSON.parse(readFileSync(join(base, 'package/package.json'), 'utf8'));
  const bindings = Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies });
  expect(bindings).toEqual(['better-sqlite3', 'better-sqlite3-prebuilt']);

  const options = {
    bin: join(base, 'package', manifest.bin.throughline),
    cwd: root,
    env: { ...env, COT_DATA_DIR: join(base, 'fresh') },
  };
  const unloadable = /^throughline: SQLite's binding can't be loaded on Node .*Install Throughline again[^\n]*\n$/;
  const refusal = { status: 1, stderr: expect.stringMatching(unloadable) };
  expect(await shop.run(['verify'], options)).toMatchObject(refusal);
  const addon = join(base, 'node_modules/better-sqlite3/build/Release/better_sqlite3.node');
  mkdirSync(dirname(addon), { recursive: true });
  writeFileSync(addon, 'Built for another Node');
  expect(await shop.run(['verify'], options)).toMatchObject(refusal);

  rmSync(join(base, 'node_modules/better-sqlite3'), { recursive: true });
  for (const name of bindings) symlinkSync(join(project, 'node_modules', name), join(base, 'node_modules', name));
  await shop.ok(['import', shop.transcripts], options);
  expect(await shop.ok(['why', 'src/cart.ts:1'], options)).toContain(REASONING);
  const api = client((await shop.serve(['serve'], options)).url);
  const [, script] = /<script[^>]* src="\.?([^"]+)"/.exec((await api.get('/')).text);
  expect(await api.get(script)).toMatchObject({
    status: 200,
    headers: { 'content-type': expect.stringContaining('javascript') },
  });
});
