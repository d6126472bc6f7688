import { expect, test } from 'vitest';
import { readJUnit, readTestCounts } from './test-results.ts';

test('cases are counted once, whatever the suites around them say', () => {
  const xml = `
    <?xml version="1.0"?>
    <testsuites tests="99"><testsuite name="outer" tests="99"><testsuite name="cart">
      <testcase classname="cart" name="adds"><system-out><![CDATA[<failure/> \u001b[0m]]></system-out></testcase>
      <testcase classname="cart" name="a &lt; b"><failure message="no"/></testcase>
      <testcase name="throws"><error/></testcase>
      <testcase name="later"><skipped/></testcase>
      <testcase name="disabled in TestNG"><ignored/></testcase>
      <testcase name="off" status="notrun"/>
      <testcase name="flaky"><flakyFailure/></testcase>
      <!-- <testcase name="comment"/> -->
    </testsuite></testsuite>
    <testsuite name="summary only" tests="5" failures="1" skipped="1"/>
    <testsuite name="could not start" tests="0"><error/></testsuite></testsuites>`;
  expect(readJUnit('unit', xml)).toEqual({
    name: 'unit',
    passed: 5,
    total: 13,
    skipped: 4,
    failures: ['cart › a < b', 'throws', 'could not start'],
  });
});

test.each([
  ['cut short', '<testsuite><testcase name="a"/>'],
  ['another format', '<coverage/>'],
  ['an entity of its own', '<!DOCTYPE t [<!ENTITY a "b">]><testsuite name="&a;"/>'],
])('a report that is %s is refused', (_, xml) => {
  expect(() => readJUnit('unit', xml)).toThrow(/not whole JUnit XML/);
});

test('counts are read in each spelling, and impossible ones are refused', () => {
  expect(
    readTestCounts('{"unit": {"pass": 1, "total": 2}, "e2e": {"passed": "3", "total": 3}, "api": "4/5"}'),
  ).toMatchObject([
    { name: 'unit', passed: 1, total: 2 },
    { name: 'e2e', passed: 3, total: 3 },
    { name: 'api', passed: 4, total: 5 },
  ]);
  for (const json of [
    '',
    '[]',
    '{}',
    '{"unit": {"pass": 3, "total": 2}}',
    '{"unit": {"total": 2}}',
    '{"unit": null}',
  ]) {
    expect(() => readTestCounts(json)).toThrow(expect.objectContaining({ code: 'BAD_INPUT' }));
  }
});
