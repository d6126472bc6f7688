import { describe, expect, it } from 'vitest';
import { checksOf } from './checks.ts';
import { programsOf } from './programs.ts';

const read = (command, output, more = {}) =>
  checksOf({ programs: programsOf(command), output, outcome: 'succeeded', ended: true, ...more });
const statusOf = (...given) => read(...given).find(({ kind }) => kind === 'test')?.status;

const GO_OK = 'ok  \tshop/cart\t0.31s\n?   \tshop/cmd\t[no test files]\nok  \tshop/tax\t(cached)\n';
const CARGO_OK = 'running 1 test\ntest a ... ok\n\ntest result: ok. 1 passed; 0 failed; 0 ignored';
const VITEST_END = '      Tests  1 passed (1)\n   Start at  17:33:02\n   Duration  5.89s\n';
const JEST_OK = 'PASS src/cart.test.js\n\nTest Suites: 1 passed, 1 total\nTests:       1 skipped, 4 passed, 5 total\n';

describe('a failing run', () => {
  it.each([
    [
      'go',
      'go test -v ./...',
      '=== RUN   TestEmpty\n    cart_test.go:9: only a log\n--- PASS: TestEmpty (0.00s)\n=== RUN   TestTotal\n=== RUN   TestTotal/tax\n    cart_test.go:21: got 3, want 4\n--- FAIL: TestTotal (0.00s)\n    --- FAIL: TestTotal/tax (0.00s)\nFAIL\nFAIL\tshop/cart\t0.2s\n',
      [1, 1, 0, ['TestTotal/tax'], ['cart_test.go:21: got 3, want 4']],
    ],
    [
      'go',
      'mise run test 2>&1 | tail',
      '\x1b[32m[test]\x1b[0m cart/cart.go:4:2: undefined: tax\n[test] FAIL\tshop/cart [build failed]\n[test] ERROR task failed\n',
      [null, null, null, ['shop/cart'], ['cart/cart.go:4:2: undefined: tax']],
    ],
    [
      'pytest',
      'uv run pytest -q',
      '>   assert total() == 3\nE   assert 2 == 3\nE    +  where 2 = total()\nFAILED test_cart.py::test_total[a b] - assert 2 == 3\n1 failed, 2 passed, 1 skipped, 3 warnings in 2.56s\n',
      [2, 1, 1, ['test_cart.py::test_total[a b]'], ['assert 2 == 3']],
    ],
    [
      'vitest',
      'pnpm --filter shop test',
      ' FAIL  src/cart.test.ts > cart > totals\r\nAssertionError: expected 2 to be 3\r\n      4|   expect(total()).toBe(3);\r\n Test Files  1 failed | 1 passed (2)\r\n      Tests  1 failed | 6 passed (7)\r\n',
      [6, 1, 0, ['src/cart.test.ts > cart > totals'], ['AssertionError: expected 2 to be 3']],
    ],
    [
      'jest',
      'npx jest',
      'FAIL src/cart.test.js\n  ● cart › totals\n\n    expect(received).toBe(expected)\n\n    > 4 |   expect(total()).toBe(3);\n  ● Console\nTests:       1 failed, 4 passed, 5 total\n',
      [4, 1, 0, ['cart › totals'], ['expect(received).toBe(expected)']],
    ],
    [
      'bun',
      'bun test',
      '4 |   expect(total()).toBe(3);\nerror: expect(received).toBe(expected)\n(fail) cart > totals [0.12ms]\n\n 3 pass\n 1 skip\n 1 fail\n 4 expect() calls\n',
      [3, 1, 1, ['cart > totals'], ['error: expect(received).toBe(expected)']],
    ],
    [
      'cargo',
      'cargo test',
      "test result: ok. 2 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.01s\ntest total ... FAILED\nthread 'total' (77) panicked at src/lib.rs:9:5:\nassertion `left == right` failed\ntest result: FAILED. 1 passed; 1 failed; 1 ignored; 0 measured; 0 filtered out; finished in 0.31s\n",
      [3, 1, 1, ['total'], ['src/lib.rs:9:5: assertion `left == right` failed']],
    ],
    [
      'maven',
      './mvnw -q verify',
      '[ERROR] Tests run: 3, Failures: 1, Errors: 0, Skipped: 0, Time elapsed: 0.05 s <<< FAILURE! -- in shop.CartTest\n[ERROR] shop.CartTest.totals -- Time elapsed: 0.01 s <<< FAILURE!\n[ERROR]   CartTest.totals:12 expected: <3> but was: <2>\n[ERROR] Tests run: 5, Failures: 1, Errors: 0, Skipped: 1\n[INFO] BUILD FAILURE\n',
      [3, 1, 1, ['shop.CartTest.totals'], ['CartTest.totals:12 expected: <3> but was: <2>']],
    ],
    [
      'gradle',
      './gradlew check',
      '> Task :test FAILED\n\nCartTest > totals() FAILED\n\n5 tests completed, 1 failed, 1 skipped\n\nBUILD FAILED in 2s\n',
      [3, 1, 1, ['CartTest > totals()'], []],
    ],
    [
      'playwright',
      'npx playwright test',
      '  1 failed\n    [chromium] › cart.spec.ts:7:3 › pays \n  2 did not run\n  1 passed (3.1s)\n',
      [1, 1, 2, ['cart.spec.ts:7:3 › pays'], []],
    ],
    ['node', 'node --test', 'not ok 2 - totals\n# pass 1\n# fail 1\n# skipped 0\n', [1, 1, 0, ['totals'], []]],
  ])('of %s is read from `%s`, though the shell exited with 0', (runner, command, output, expected) => {
    const [run, ...others] = read(command, output);
    expect([run.kind, run.runner, run.status, others]).toEqual(['test', runner, 'failed', []]);
    expect([run.passed, run.failed, run.skipped, run.failing, run.errors.map((line) => line.trim())]).toEqual(expected);
  });

  it.each([
    ['npm test', ' Test Files  1 failed | 1 passed (2)\n      Tests  6 passed (6)\n'],
    ['npm test', 'Test Suites: 1 failed, 1 passed, 2 total\nTests:       4 passed, 4 total\n'],
    ['npx vitest run | tail -5', `Test Files  1 failed | 1 passed (2)\n${VITEST_END}`],
    ['node --test | tail', '# pass 1\n# fail 0\n# cancelled 1\n'],
    ['pytest', '==== 4 passed, 1 error in 0.12s ====\n'],
    ['go test ./... | tail -3', `${GO_OK}FAIL\n`],
    ['cargo test', 'error[E0425]: cannot find value `x` in this scope\n --> src/lib.rs:1:9\n'],
  ])('is no pass for having tests that passed: %s, %j', (command, output) => {
    expect(statusOf(command, output)).toBe('failed');
  });
});

it.each([
  ['cd api && CGO_ENABLED=0 go test ./... 2>&1 | tail -5', GO_OK],
  ['timeout 60 go test ./...', GO_OK],
  ['(cd api && go test ./...) 2>&1 | tail -5', GO_OK],
  ['go test ./a | tail; go test ./b | tail', GO_OK],
  ['cargo test 2>&1 | grep "test result"', CARGO_OK],
  ['npx vitest run | tail -5', `Test Files  1 passed (1)\n${VITEST_END}`],
  ['npx playwright test | tail -3', '  ✓ pays\n\n  2 passed (1s)\n'],
  ['go test ./... | grep -E "^(ok|FAIL)"', GO_OK],
  ['go test ./... | grep -v "no test files" | head -20', GO_OK],
  ['bash -lc "make ci"', GO_OK],
  ['yarn workspace shop jest', JEST_OK],
  ['pnpm -r test', JEST_OK.replace(/^(?=.)/gm, 'packages/cart test: ')],
  ['.venv/bin/python -m pytest', '=========== 12 passed, 1 warning in 65.20s (0:01:05) ===========\n'],
  ['bun run test', ' 3 pass\n 0 fail\n'],
  ['mvn test', '[INFO] Tests run: 5, Failures: 0, Errors: 0, Skipped: 0\n[INFO] BUILD SUCCESS\n'],
  ['gradle test', '> Task :compileJava\n> Task :test\n\nBUILD SUCCESSFUL in 1s\n'],
  ['npx playwright test', '  1) [chromium] › a.spec.ts:1:1 › pays\n  1 flaky\n  2 passed (1s)\n'],
])('reads a pass from `%s`', (command, output) => {
  expect(statusOf(command, output)).toBe('passed');
});

it.each([
  ['its end was cut off', 'go test ./... | head -3', GO_OK],
  ['a filter drops failures', 'go test ./... | grep ^ok', GO_OK],
  ['a filter drops failures', 'go test ./... | grep -v FAIL', GO_OK],
  ['a filter drops failures', 'cargo test | grep "test result: ok"', CARGO_OK],
  ['a filter drops failures', 'go test ./... | grep -E "ok|fail"', GO_OK],
  ['a filter drops packages that broke', 'go test ./... | grep -E "^ok|--- FAIL"', GO_OK],
  ['a filter drops files that broke', 'npx vitest run | grep Tests', VITEST_END],
  ['a filter drops files that broke', 'npx jest | grep Tests:', 'Tests:       4 passed, 4 total\n'],
  ['a filter stops early', 'go test ./... | grep -m2 -E "ok|FAIL"', GO_OK],
  ['a subshell is filtered', '(cd api && go test ./...) | grep ^ok', GO_OK],
  ['a subshell is filtered', '(cd api && go test ./...) 2>&1 | head -3', GO_OK],
  ['a group is filtered', '{ go test ./...; } | grep ^ok', GO_OK],
  ['only the last of a loop is left', 'for p in a b c d; do go test ./$p; done | tail -3', GO_OK],
  ['only the last workspace is left', 'npm test --workspaces 2>&1 | tail -5', JEST_OK],
  ['the count of files is cut off', 'npx vitest run | tail -4', VITEST_END],
  ['the count of suites is cut off', 'npx jest 2>&1 | tail -4', 'Tests:       4 passed, 4 total\nTime: 1 s\n'],
  ['the count of failures is cut off', 'npx playwright test | tail -2', '    a.spec.ts:1:1 › pays\n  2 passed (1s)\n'],
  ['head counted blank lines', 'cargo test | head -6', CARGO_OK],
  ['tail hides what head did', 'go test ./... | head -50 | tail -3', GO_OK],
  ['it may have been killed between packages', 'timeout 60 go test ./... | tail', GO_OK],
  ['a second runner never reported', 'go test ./...; pytest 2>&1 | tail', `${GO_OK}sh: pytest: command not found\n`],
  [
    'a second run never reported',
    'npx jest a; npx jest b 2>&1 | tail',
    `${JEST_OK}No tests found, exiting with code 1\n`,
  ],
  ['coverage fell short', 'pytest --cov | tail', 'FAIL Required test coverage of 90% not reached.\n3 passed in 1.0s\n'],
  ['a filter is unknown', 'go test ./... | sed 3q', GO_OK],
  ['the client cut it', 'go test ./...', `${GO_OK}... [912 characters truncated] ...\n${GO_OK}`],
  ['it was stopped', 'go test ./...', GO_OK, { ended: false }],
  ['the command failed for another reason', 'npm test', JEST_OK, { outcome: 'failed' }],
  ['the task failed behind a pipe', 'make test | tail', `${GO_OK}make: *** [test] Error 2\n`],
  ['only the agent says so', 'go test ./... >/dev/null && echo ALL PASS', 'ALL PASS\n'],
  ['no test matched', 'go test -run Nope .', 'PASS\nok  \tshop\t0.2s [no tests to run]\n'],
  ['no test matched', 'cargo test nope', 'test result: ok. 0 passed; 0 failed; 0 ignored; 9 filtered out\n'],
  ['there are none', './gradlew test', '> Task :test NO-SOURCE\nBUILD SUCCESSFUL in 1s\n'],
  ['the runner is missing', 'pytest', 'sh: pytest: command not found\n'],
])('is unknown where %s: `%s`', (_, command, output, more = {}) => {
  expect(statusOf(command, output, more)).toBe('unknown');
});

it.each(['cat test.log', 'git commit -m "go test passes"', 'pnpm add -D vitest', 'go test -list .', 'echo npm test'])(
  'sees no run in `%s`',
  (command) => expect(read(command, GO_OK)).toEqual([]),
);

describe('compilers and linters', () => {
  it.each([
    [
      'npx tsc --noEmit | head',
      "src/a.ts(3,7): error TS2322: Type 'string' is wrong.\n  Its cause.\n",
      "src/a.ts(3,7): error TS2322: Type 'string' is wrong.",
    ],
    [
      'golangci-lint run',
      'a/b.go:5:2: unchecked (errcheck)\n\tf.Close()\n\t^\n1 issues:\n',
      'a/b.go:5:2: unchecked (errcheck)',
    ],
    [
      'npm run lint',
      '/shop/a.js\n  1:1  warning  Odd  x\n  2:7  error  Unused  no-unused-vars\n',
      '/shop/a.js:2:7: Unused  no-unused-vars',
    ],
    [
      'cargo clippy',
      'error: unused import\n --> src/lib.rs:1:5\n  |\n1 | use std::fs;\n',
      'src/lib.rs:1:5: error: unused import',
    ],
    [
      'go vet ./... ; grep -n Total *.go',
      'vet: a.go:1:2: undefined: x\na.go:7:func Total() {\n',
      'vet: a.go:1:2: undefined: x',
    ],
  ])('give the first line of each error, and no source: `%s`', (command, output, error) => {
    expect(read(command, output)).toMatchObject([{ status: 'failed', errors: [error] }]);
  });

  it('are told apart from the tests of the same script', () => {
    const verdicts = (...given) => read(...given).map(({ kind, command, status }) => `${kind} ${status}: ${command}`);
    const error = 'a.go:5:2: unchecked (errcheck)\n';
    expect(verdicts('go test ./... && golangci-lint run', GO_OK + error, { outcome: 'failed' })).toEqual([
      'lint failed: golangci-lint run',
      'test passed: go test ./...',
    ]);
    expect(verdicts('go build ./... && go test ./...', error)).toEqual(['build failed: go build ./...']);
    expect(verdicts('go build ./... 2>&1 | tail', '')).toEqual(['build passed: go build ./...']);
  });
});
