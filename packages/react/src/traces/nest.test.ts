import { expect, test } from 'vitest';
import { nestSteps } from './nest.ts';

const step = (id, parentId = null) => ({ id, agentId: id[0], parentId });
const shape = (entries) =>
  entries.map(({ step, threads }) => (threads.length ? [step.id, ...threads.map(shape)] : step.id));

test('subagents that work at once each nest under the step that started them', () => {
  const steps = [step('m1'), step('a1', 'm1'), step('b1', 'm1'), step('a2', 'a1'), step('m2', 'm1'), step('b2', 'b1')];
  expect(shape(nestSteps(steps))).toEqual([['m1', ['a1', 'a2'], ['b1', 'b2']], 'm2']);
});

test('work handed back to an agent returns to its level', () => {
  expect(shape(nestSteps([step('m1'), step('a1', 'm1'), step('m2', 'a1')]))).toEqual([['m1', ['a1']], 'm2']);
});

test('a step whose parent is not on the page stays on top', () => {
  expect(shape(nestSteps([step('a7', 'a6'), step('a8', 'a7')]))).toEqual(['a7', 'a8']);
});
