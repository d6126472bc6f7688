import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { blame, blameFile, checkedOutFile, fingerprintEdits } from '@throughline/core/lines';
import { describe, expect, test } from 'vitest';
import { block, story } from './story.ts';

const [HAND, TAX] = [block('hand'), block('tax')];
const OWN = 'export const addedToo = true;\n';
const PATH = 'src/cart.ts';
const lineCount = (text) => text.split('\n').length - 1;

/** The same code on few lines and on many, as each formatter lays it out. */
const LAYOUTS = [
  [
    'Prettier: arguments',
    'const due = total(cart.lines, cart.country, { round: true });\n',
    'const due = total(\n  cart.lines,\n  cart.country,\n  { round: true },\n);\n',
  ],
  [
    'Prettier: an import',
    "import { total, discount } from './sums';\n",
    "import {\n  total,\n  discount,\n} from './sums';\n",
  ],
  [
    'Prettier: a chain',
    'const names = lines.filter(isOpen).map((line) => line.name);\n',
    'const names = lines\n  .filter(isOpen)\n  .map((line) => line.name);\n',
  ],
  [
    'Prettier: JSX',
    'return <Total cart={cart} currency="EUR" />;\n',
    'return (\n  <Total\n    cart={cart}\n    currency="EUR"\n  />\n);\n',
  ],
  [
    'Prettier: a union',
    "type State = 'open' | 'paid' | 'refunded';\n",
    "type State =\n  | 'open'\n  | 'paid'\n  | 'refunded';\n",
  ],
  [
    'black: a condition',
    'due = cart.total if cart.is_open else cart.paid\n',
    'due = (\n    cart.total\n    if cart.is_open\n    else cart.paid\n)\n',
  ],
  [
    'black: an import',
    'from shop.sums import total, discount\n',
    'from shop.sums import (\n    total,\n    discount,\n)\n',
  ],
  [
    'rustfmt: a closure',
    'let due = lines.iter().map(|line| line.price * line.count).sum();\n',
    'let due = lines\n    .iter()\n    .map(|line| {\n        line.price * line.count\n    })\n    .sum();\n',
  ],
  [
    'rustfmt: a struct',
    'let cart = Cart { lines, country: home() };\n',
    'let cart = Cart {\n    lines,\n    country: home(),\n};\n',
  ],
];

describe.each([
  ['split', (few, many) => [few, many]],
  ['joined', (few, many) => [many, few]],
])('lines that a formatter %s keep their author', (_, order) => {
  test.each(LAYOUTS)('%s', async (_, few, many) => {
    const [written, formatted] = order(few, many);
    const s = await story();
    s.box.write({ [PATH]: HAND });
    s.commit();
    await s.edit('a', PATH, HAND + written + TAX);
    s.box.write({ [PATH]: HAND + formatted + TAX });
    s.commit();
    expect(await s.authors(PATH)).toBe(`....${'a'.repeat(lineCount(formatted) + 4)}`);
    const asked = await blameFile(s.ctx, await checkedOutFile(s.ctx, PATH), 5);
    expect(asked.ranges[1]).toMatchObject({ startLine: 5, match: 'written' });
  });

  test('also where the formatter was a captured command of another agent', async () => {
    const [before, after] = [0, 1].map((side) => LAYOUTS.map(([, ...both]) => order(...both)[side]).join(TAX));
    const s = await story();
    await s.edit('a', PATH, before);
    const fingerprints = fingerprintEdits([{ before: before + TAX, after: after + TAX + OWN }], {
      mayBeFormatted: true,
    });
    s.box.write({ [PATH]: after + TAX + OWN });
    await s.step('f', {}, { artifact_path: PATH, change: 'modified', fingerprints });
    expect(await s.authors(PATH)).toMatch(new RegExp(`^a{${lineCount(after)}}\\.{4}f$`));
  });

  test('but not where a person changed a part of them', async () => {
    const [written, formatted] = order(...LAYOUTS[0].slice(1));
    const s = await story();
    await s.edit('a', PATH, TAX + written);
    s.box.write({ [PATH]: TAX + formatted.replace('country', 'region') });
    expect(await s.authors(PATH)).toBe(`aaaa${'.'.repeat(lineCount(formatted))}`);
  });
});

describe('a line with a value that may be a secret', () => {
  const settings = (secret) => `const client = connect({\n  clientId: "shop",\n  clientSecret: "${secret}",\n});\n`;

  test('is credited with the lines around it, until a later commit replaces the value', async () => {
    const s = await story();
    await s.edit('a', PATH, settings('secret-456'));
    expect(await s.authors(PATH)).toBe('aaaa');
    s.commit();
    expect((await blame(s.ctx, PATH)).ranges).toHaveLength(1);
    s.box.write({ [PATH]: settings('secret-789') });
    expect(await s.authors(PATH)).toBe('aa.a');
    s.commit();
    expect(await s.authors(PATH)).toBe('aa.a');
  });

  test('goes to the agent that last changed the value', async () => {
    const s = await story();
    await s.edit('a', PATH, settings('secret-456'));
    s.commit();
    await s.edit('b', PATH, settings('secret-789'));
    s.commit();
    expect(await s.authors(PATH)).toMatch(/^aab/);
  });
});

test('why credits such a line without loading the rules for secrets', async () => {
  const s = await story();
  await s.edit('a', PATH, `${TAX}const password = "secret-456";\n`);
  s.commit();
  const spy = join(s.box.base, 'spy.cjs');
  writeFileSync(spy, "process.on('exit', () => console.error(Object.keys(require.cache).join('\\n')));");
  // The first run scans the checkout, which writes records.
  await s.box.ok(['why', PATH]);
  const { stdout, stderr } = await s.box.run(['why', `${PATH}:5`, '--json'], { env: { NODE_OPTIONS: `-r ${spy}` } });
  expect(JSON.parse(stdout).match).toBe('written');
  const loaded = stderr.split('\n').filter((path) => path.endsWith('.cjs'));
  expect(loaded.length).toBeGreaterThan(2);
  expect(loaded.filter((path) => readFileSync(path, 'utf8').includes('secretlint-rule'))).toEqual([]);
});
