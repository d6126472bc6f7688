import { expect, test } from 'vitest';
import { begun, RETRY, sliced } from './branch.ts';

const GO_OK = 'ok  \tshop/cart\t0.31s\n';
const ran = (s, command, stdout) => s.call('', 'Bash', { command }, { stdout }, { content: stdout });

test("one runner's pass doesn't hide another's failure, and runs for later work are not the branch's", async () => {
  const s = sliced(begun());
  ran(s, 'npx vitest run | tail', ' Test Files  1 failed (1)\n      Tests  1 failed (1)\n');
  for (const name of ['a', 'b', 'c']) ran(s, `go test ./${name}`, GO_OK);
  s.commit('Upload invoices in slices');
  ran(s, 'go test ./d', GO_OK);
  s.write('', 'src/retry.ts', RETRY);
  ran(s, 'npx vitest run', ' Test Files  1 passed (1)\n      Tests  1 passed (1)\n');
  await s.imported();

  const { notes, testRuns } = await s.box.json(['review', 'HEAD']);
  expect(testRuns.map(({ command }) => command).slice(3)).toEqual(['go test ./c', 'go test ./d']);
  expect(notes).toMatchObject([{ kind: 'tests_failed', text: "The agent's last recorded vitest test run failed." }]);
  expect(await s.box.ok(['pr', '--base', 'main'])).toContain('- `npx vitest run`: **1 failed**');
});

test("a description with no records opens with the commit's own words", async () => {
  const s = begun();
  s.box.write({ 'src/retry.ts': RETRY });
  s.commit('Retry uploads\n\nThe ledger drops one in ten.');
  expect(await s.box.ok(['pr', '--base', 'main'])).toContain('### Reasoning Summary\n\nThe ledger drops one in ten.');
});
