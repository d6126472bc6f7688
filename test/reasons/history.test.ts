import { expect, test } from 'vitest';
import { session } from './session.ts';

const HELPER = (host, name = 'endpoint') => `export function credentialKey(${name}) {
  const scheme = ${name}.protocol.replace(':', '');
  return formatKey(scheme, ${name}.${host}, currentUser());
}
`;

/** A change brings a fault in, a clean-up and a move hide it, and a fix takes it out. */
async function incident() {
  const s = session();
  s.box.write({ 'auth.ts': HELPER('host'), 'keys.ts': 'export const KEY_VERSION = 2;\n' });
  const first = s.commit('Add credential keys');
  s.log.second += 86_400;
  s.ask('credential keys should ignore the port, since staging moves between ports');
  s.replace(null, 'auth.ts', HELPER('host'), HELPER('hostname'));
  const fault = s.commit('Ignore the port in keys');
  s.log.second += 86_400;
  s.box.write({ 'auth.ts': HELPER('hostname', 'url') });
  const cleanUp = s.commit('Shorten a name');
  s.box.write({ 'auth.ts': '', 'keys.ts': `export const KEY_VERSION = 2;\n${HELPER('hostname', 'url')}` });
  const move = s.commit('Move it beside the keys');
  await s.imported();
  return { ...s, first, fault, cleanUp, move };
}

test("a line's history leads past a move and a clean-up to the change that mattered", async () => {
  const { box, first, fault, cleanUp, move } = await incident();
  box.write({ 'keys.ts': box.read('keys.ts').replace('currentUser()', 'currentUser(url)') });
  const { versions, truncated } = await box.json(['why', 'keys.ts:4', '--history']);
  expect(truncated).toBe(false);
  expect(versions.map(({ path, line, commit }) => [path, line, commit?.sha])).toEqual([
    ['keys.ts', 4, undefined],
    ['keys.ts', 4, move],
    ['auth.ts', 3, cleanUp],
    ['auth.ts', 3, fault],
    ['auth.ts', 3, first],
  ]);
  expect(versions[3]).toMatchObject({ grade: 'written', text: expect.stringContaining('endpoint.hostname') });
  expect(versions[3].reasons[0].text).toContain('staging moves between ports');
  const { lineHistory } = await box.query('{ lineHistory(path: "keys.ts", line: 1) { versions { text } } }');
  expect(lineHistory.versions).toEqual([{ text: 'export const KEY_VERSION = 2;' }]);
});

test('an old version is asked about with --at, and a wrong place is refused with its cause', async () => {
  const { box, first, fault } = await incident();
  expect(await box.json(['why', 'auth.ts:3', '--at', fault])).toMatchObject({ at: fault, grade: 'written' });
  expect(await box.json(['why', 'auth.ts:3', '--at', first])).toMatchObject({
    grade: 'unknown',
    commit: { sha: first },
  });
  for (const [args, status, message] of [
    [['auth.ts:3', '--at', 'nothing'], 1, 'no commit "nothing"'],
    [['later.ts:1', '--at', first], 1, 'has no file later.ts'],
    [['auth.ts', '--history'], 2, 'follows one line'],
    [['--commit', first, '--at', first], 2, 'go with a path'],
  ]) {
    expect(await box.run(['why', ...args])).toMatchObject({ status, stderr: expect.stringContaining(message) });
  }
});

test('a commit names the step that wrote the lines that it removed', async () => {
  const { box, first, fault, cleanUp } = await incident();
  const { removed } = await box.json(['why', '--commit', cleanUp]);
  expect(removed).toMatchObject([
    { path: 'auth.ts', startLine: 1, endLine: 2, commit: { sha: first }, revision: null },
    { startLine: 3, endLine: 3, commit: { sha: fault }, trace: { prompt: expect.stringContaining('ignore the port') } },
  ]);
  expect(await box.ok(['why', '--commit', cleanUp])).toMatch(/auth\.ts:3 .*hostname.*\n +by +claude-code.*step \w{8}/);
});
