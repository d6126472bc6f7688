import { changesSince } from '@throughline/core/ports';
import { expect, test } from 'vitest';
import first from './first-layout.json' with { type: 'json' };
import { layoutFacts } from './layout-facts.ts';

const FILE = 'packages/core/src/ports/layout-changes.ts';
const firstFacts = Object.entries(first).flatMap(([subject, facts]) =>
  facts.split(' ').map((what) => ({ subject, sign: '+', what })),
);
const history = [...firstFacts, ...changesSince(1)].filter(({ sign, what }) => sign !== '~' && what !== 'fence');

test('each change to what the stores hold raises the layout', () => {
  const listed = {};
  for (const { subject, sign, what } of history) {
    listed[subject] ??= new Set();
    listed[subject][sign === '+' ? 'add' : 'delete'](what);
  }
  const now = layoutFacts();
  const lines = Object.keys({ ...listed, ...now }).flatMap((subject) => {
    const [was, is] = [[...(listed[subject] ?? [])], now[subject] ?? []];
    const changes = [
      ...is.filter((fact) => !was.includes(fact)).map((fact) => `+${fact}`),
      ...was.filter((fact) => !is.includes(fact)).map((fact) => `-${fact}`),
    ];
    return changes.length > 0 ? [`  '${subject} ${changes.join(' ')}',`] : [];
  });
  expect(lines, `Append to LAYOUT_CHANGES in ${FILE}:\n${lines.join('\n')}\n`).toEqual([]);
});

test('no field is added twice, or with another type', () => {
  const fields = history
    .filter(({ sign, what }) => sign === '+' && what.includes(':'))
    .map(({ subject, what }) => `${subject} ${what.split(':')[0]}`);
  const again = fields.filter((field, i) => fields.indexOf(field) < i);
  expect(again, "A cluster can't map a field anew. Give it a new name.").toEqual([]);
});
