import { expect, test } from 'vitest';
import { promptGuard } from '../reasons/index.ts';
import { newTrace } from '../records/index.ts';
import { summarise } from './summary.ts';

const step = (reasoning_text, more = {}) =>
  newTrace({
    id: 'id',
    task_id: 'T',
    agent_id: 'a',
    decision: 'Ran',
    timestamp: '',
    reasoning_source: 'narration',
    reasoning_text,
    ...more,
  });
const open = () => false;
const quoted = (traces, guard = open) => summarise(traces, guard).flatMap(({ sentences }) => sentences);

test('it keeps the outcome, the decisions and the dead ends, and drops chatter', () => {
  const traces = [
    step('Let me read the cart module first.'),
    step('I will store cents instead of floats, because rounding drifts.\n```js\nconst x = "instead of this";\n```'),
    step('Now the tests:', { files_actual: ['cart.ts'] }),
    step('I tried a lookup table for the rates. It was slower than the formula.'),
    step(
      'Done.\n\n## Summary\n- Added **tax** to the total in [cart.ts](/home/dev/cart.ts:3) for every country.\n\nWant me to open a PR?',
    ),
  ];
  expect(summarise(traces, open)).toEqual([
    { heading: 'What changed', sentences: ['Added tax to the total in cart.ts for every country.'] },
    { heading: 'Decisions', sentences: ['I will store cents instead of floats, because rounding drifts.'] },
    {
      heading: 'Tried and dropped',
      sentences: ['I tried a lookup table for the rates. It was slower than the formula.'],
    },
  ]);
});

test('a long task is quoted from its start, middle and end, within 500 words', () => {
  const reason = (i) => Array.from({ length: 45 }, (_, k) => `w${i}x${k}`).join(' ');
  const sentences = quoted(Array.from({ length: 300 }, (_, i) => step(`Chose ${i} because ${reason(i)}.`)));
  expect(new Set(sentences.map((text) => Math.floor(Number(text.split(' ')[1]) / 100))).size).toBe(3);
  expect(sentences.join(' ').split(' ').length).toBeLessThan(480);
});

test('the main work outranks the fixes that follow a review of it', () => {
  const turn = (prompt_trace_id, files, account) => [
    ...files.map((path) => step(null, { prompt_trace_id, files_actual: [path] })),
    step(account.map((line) => `- ${line}`).join('\n'), { prompt_trace_id }),
  ];
  const about = (name) => `${name} ${Array.from({ length: 10 }, (_, k) => `${name}word${k}`).join(' ')}`;
  const feature = ['Tax', 'Rates', 'Rounding'].map(about);
  const fixes = [...'abcdef'].flatMap((name) => turn(name, ['a.ts', 'b.ts'], [`Renamed \`x\` in ${about(name)}`]));
  const [changed] = summarise([...turn('main', ['a.ts', 'b.ts', 'c.ts'], feature), ...fixes], open);
  expect(changed.sentences.slice(0, 3)).toEqual(feature);
});

test("a logged step's decision is quoted, in any language", () => {
  const logged = step('丸め誤差を避けるため、金額はすべて整数で保持します。', {
    reasoning_source: 'declared',
    decision: '整数を使う',
  });
  expect(quoted([logged])).toEqual(['整数を使う — 丸め誤差を避けるため、金額はすべて整数で保持します。']);
});

test('words that quote or retell a prompt are withheld', () => {
  const traces = [
    step('The user wants this hidden because the launch is secret.', {
      prompt: 'Hide the price until we announce the merger in May',
    }),
    step('I chose a flag to hide the price until we announce the merger.'),
    step('I chose a flag rather than a branch, so that it can ship dark.'),
  ];
  expect(quoted(traces, promptGuard(traces.flatMap(({ prompt }) => prompt ?? [])))).toEqual([
    'I chose a flag rather than a branch, so that it can ship dark.',
  ]);
});
