// Each kind of break is made on a copy of the first release's record, and must be named.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createProgram } from '../../apps/cli/src/program.ts';
import { integer, oneOf } from '../../packages/runtime/src/settings/parsers.ts';
import { SETTINGS } from '../../packages/runtime/src/settings/table.ts';
import { sandbox } from '../kit/index.ts';
import { shapeOf } from './answers.ts';
import { BREAKS } from './breaks.ts';
import { reactExports } from './react-exports.ts';
import { readRecord, writeRecord } from './records.ts';
import { commandsOf, settingsOf } from './surfaces.ts';

const RELEASED = readRecord('0.1.0');

/** Each case is what the report must say, or null for an addition, and the change. */
function judges(surface, changed, cases) {
  describe(surface, () => {
    test.each(cases.map(([said, change]) => [said ?? `lets through ${change}`.slice(0, 100), said, change]))(
      '%s',
      (_, said, change) => {
        const [was, now] = changed(change);
        expect(now).not.toEqual(was);
        const breaks = BREAKS[surface](was, now);
        if (said) expect(breaks.join('\n')).toContain(said);
        else expect(breaks).toEqual([]);
      },
    );
  });
}

const onCopy = (surface) => (change) => {
  const copy = structuredClone(RELEASED[surface]);
  change(copy);
  return [RELEASED[surface], copy];
};
const set = Object.assign;
const drop = (object, key) => Reflect.deleteProperty(object, key);

const ANSWER = {
  path: 'a.ts',
  steps: [
    { id: 'a', model: null },
    { id: 'b', model: 'm' },
  ],
};
judges('answers', (change) => [ANSWER, change(ANSWER)].map((answer) => ({ why: shapeOf(answer) })), [
  ['why path is gone', ({ path, ...rest }) => ({ ...rest, file: path })],
  ['why steps[] model is gone', (answer) => ({ ...answer, steps: [{ id: 'a' }] })],
  ['why steps[] id is no longer of the type string', (answer) => ({ ...answer, steps: [{ id: 1, model: 'm' }] })],
  ['why steps is no longer of the type list', (answer) => ({ ...answer, steps: answer.steps[0] })],
  [null, (answer) => ({ ...answer, goal: 'Totals' })],
  [null, (answer) => ({ ...answer, steps: [] })],
]);

const SDL = 'type Query { a(n: Int = 1, f: F): String!, b: E } enum E { X Y } input F { on: Boolean = true }';
judges('graphql', ([from, to]) => [SDL, SDL.replace(from, to)], [
  ['Query.b was removed', ['b: E', 'c: E']],
  ['changed type from String! to String', ['String!', 'String']],
  ['required arg m', ['f: F', 'f: F, m: Int!']],
  ['Y was removed', ['X Y', 'X']],
  ['changed defaultValue', ['= 1', '= 2']],
  ['F.on no longer defaults to true', ['= true', '= false']],
  [null, ['b: E', 'b(m: Int): E!, c: Int']],
  [null, ['X Y', 'X Y Z']],
]);

const list = (api) => api.paths['/api/cot/traces'].get;
const pageSize = (api) => list(api).parameters.find(({ name }) => name === 'page_size');
const trace = (api) => api.components.schemas.Trace;
judges('openapi', onCopy('openapi'), [
  ['GET /api/lineage is gone', (api) => drop(api.paths, '/api/lineage')],
  ['is no longer called', (api) => set(list(api), { operationId: 'other' })],
  ['query page_size is gone', (api) => set(pageSize(api), { name: 'size' })],
  ['now requires query page_size', (api) => set(pageSize(api), { required: true })],
  ['has a tighter maximum', (api) => set(pageSize(api).schema, { maximum: 2 })],
  ['no longer defaults to', (api) => set(pageSize(api).schema, { default: 2 })],
  ['traces[] decision is gone', (api) => drop(trace(api).properties, 'decision')],
  ['decision may now be null', (api) => set(trace(api).properties.decision, { type: ['string', 'null'] })],
  ['may now lack id', (api) => trace(api).required.shift()],
  ['reasoning_source lost the value', (api) => trace(api).properties.reasoning_source.enum.pop()],
  [null, (api) => set(pageSize(api).schema, { maximum: 1e9 })],
  [null, (api) => list(api).parameters.push({ name: 'order', in: 'query', schema: { type: 'string' } })],
  [null, (api) => set(trace(api).properties, { plan: { type: 'string' } }) && trace(api).required.push('plan')],
]);

const why = (tools) => tools.why.inputSchema;
judges('mcp', onCopy('mcp'), [
  ['impact is gone', (tools) => drop(tools, 'impact')],
  ['why line is gone', (tools) => drop(why(tools).properties, 'line')],
  ['why now requires line', (tools) => why(tools).required.push('line')],
  ['why line no longer takes null', (tools) => set(why(tools).properties, { line: { type: 'integer' } })],
  ['why path has a tighter maxLength', (tools) => set(why(tools).properties.path, { maxLength: 9 })],
  ['why now writes', (tools) => set(tools.why, { readOnly: false })],
  [null, (tools) => set(why(tools).properties, { at: { type: 'string' } })],
  [null, (tools) => set(tools, { brief: tools.why })],
]);

function onProgram(change) {
  const program = createProgram();
  const was = commandsOf(program);
  const command = (name) => program.commands.find((one) => one.name() === name);
  change(command, (name, long) => command(name).options.find((option) => option.long === long));
  return [was, commandsOf(program, was)];
}
const refuse = () => {
  throw new Error('No.');
};
judges('commands', onProgram, [
  ['throughline search is gone', (command) => command('search').name('find')],
  ['throughline token list is gone', (command) => command('token').commands[1].name('ls')],
  ['search --task is gone', (_, flag) => set(flag('search', '--task'), { long: '--job' })],
  ['--task is now required', (_, flag) => flag('search', '--task').makeOptionMandatory()],
  ['--json changed whether it takes a value', (_, flag) => set(flag('search', '--json'), { optional: true })],
  ['--limit no longer defaults to 20', (_, flag) => flag('search', '--limit').default(5)],
  ['--task now conflicts with --json', (_, flag) => flag('search', '--task').conflicts('json')],
  ['--level no longer reads prompts', (_, flag) => flag('pr', '--level').choices(['lineage', 'reasoning'])],
  ['--agent no longer reads cursor', (_, flag) => flag('init', '--agent').argParser(refuse)],
  ['doctor now requires --repo', (command) => command('doctor').requiredOption('--repo <path>')],
  ['doctor now requires argument 1', (command) => command('doctor').argument('<agent>')],
  ['scope argument 1 is now required', (command) => command('scope').registeredArguments[0].argRequired()],
  [null, (command) => command('doctor').argument('[agent]').option('--deep')],
  [null, (command) => command('search').name('find').alias('search')],
]);

function onSettings([name, change]) {
  const was = settingsOf(SETTINGS);
  return [was, settingsOf({ ...SETTINGS, [name]: { ...(SETTINGS[name] ?? SETTINGS.port), ...change } }, was)];
}
judges('settings', onSettings, [
  ['COT_PORT is gone', ['port', { variable: 'PORT' }]],
  ['COT_PORT no longer defaults to 4280', ['port', { fallback: 80 }]],
  ['COT_PORT no longer reads 65535', ['port', { parse: integer(0, 9999) }]],
  ['COT_STORE no longer reads sqlite', ['store', { parse: oneOf('elasticsearch') }]],
  ['no longer "ignore" in throughline.json', ['ignore', { committable: false }]],
  [null, ['port', { parse: integer(0, 99_999) }]],
  [null, ['added', { variable: 'COT_ADDED' }]],
]);

const SOURCE = `interface Props { id: string; theme?: 'light' | 'dark'; onOpen?: (to: { path: string }) => void }
export function Card(props: Props): string { return ''; }
export type Size = 'small' | 'large';`;
function exportsOf(source) {
  const { root } = sandbox();
  mkdirSync(join(root, 'src'));
  writeFileSync(join(root, 'src/index.ts'), source);
  writeFileSync(join(root, 'package.json'), '{"exports": {".": "./src/index.ts"}}');
  writeFileSync(join(root, 'tsconfig.json'), '{"compilerOptions": {"strict": true, "lib": ["ES5"], "types": []}}');
  return reactExports(root);
}
judges('react', ([from, to]) => [exportsOf(SOURCE), exportsOf(SOURCE.replace(from, to))], [
  ['Card is gone', ['function Card', 'function Tile']],
  ['type Size is gone', ['export type', 'type']],
  ['theme is gone', ['theme?', 'look?']],
  ['now requires theme', ['theme?', 'theme']],
  ['theme lost the value dark', ["'dark'", "'night'"]],
  ['id no longer takes string', ['id: string', 'id: number']],
  ['onOpen argument 1 may now lack path', ['path: string', 'path?: string']],
  ['Card result may now be null', ['): string', '): string | null']],
  [null, ['id: string', 'id?: string | number; goal?: string']],
  [null, ['path: string', 'path: string; line: number']],
]);

test('a release is recorded once', () => {
  expect(() => writeRecord('0.1.0', RELEASED)).toThrow('Raise the version');
});
