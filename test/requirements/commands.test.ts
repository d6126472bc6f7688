import { join } from 'node:path';
import { expect, it } from 'vitest';
import { sandbox } from '../kit/index.ts';
import { SHOP } from './kit.ts';

function shop(more = {}) {
  const box = sandbox();
  box.write({ ...SHOP, ...more });
  box.commit('Start', '2024-01-01T00:00:00Z');
  return box;
}

it('answers impact with no scan first, by id or by a path from the working folder', async () => {
  const box = shop();
  const { groups } = await box.json(['impact', 'US-01']);
  expect(groups.map(({ type, items }) => [type, items.map(({ evidence }) => evidence)])).toEqual([
    ['design', ['docs/design.md:4 cites US-01']],
    ['code', ['docs/design.md:6 names src/cart.ts']],
    ['test', ['test/sums.test.ts:1 imports ../src/cart.js']],
  ]);
  expect(await box.ok(['impact', 'cart.ts'], { cwd: join(box.root, 'src') })).toContain('test/sums.test.ts');
  expect(await box.run(['impact', 'US-77'])).toMatchObject({ status: 1, stderr: expect.stringContaining('US-77') });
});

it('answers impact as an MCP tool, with no scan first', async () => {
  const calls = ['us1', 'US-77'].map((target, id) => {
    const params = { name: 'impact', arguments: { target } };
    return `${JSON.stringify({ jsonrpc: '2.0', id, method: 'tools/call', params })}\n`;
  });
  const lines = (await shop().ok(['mcp'], { input: calls.join('') })).trim().split('\n');
  const [found, unknown] = lines.map((line) => JSON.parse(line)).sort((a, b) => a.id - b.id);
  expect(JSON.parse(found.result.content[0].text)).toMatchObject({
    root: { key: 'US-01' },
    total: 3,
    truncated: false,
    groups: [
      { type: 'design', items: [{ key: 'totals' }] },
      { type: 'code', items: [{ path: 'src/cart.ts', evidence: 'docs/design.md:6 names src/cart.ts', stale: false }] },
      { type: 'test', items: [{ path: 'test/sums.test.ts' }] },
    ],
  });
  expect(unknown.result).toMatchObject({ isError: true, structuredContent: { code: 'NOT_FOUND' } });
});

it('asks which feature an id is of', async () => {
  const box = shop({ 'specs/001-a/spec.md': '- **FR-001**: A.\n', 'specs/002-b/spec.md': '- **FR-001**: B.\n' });
  expect(await box.run(['impact', 'FR-001'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('specs/002-b/spec.md#FR-001'),
  });
  expect((await box.json(['impact', '002/FR-001'])).root.title).toBe('B.');
});

it('gates on coverage, and lists agent-written files that serve nothing', async () => {
  const box = shop({ 'src/log.ts': '' });
  await box.query('mutation { recordRevision(input: {path: "src/log.ts", sourceAgentId: "a", taskId: "t"}) { id } }');
  const { totals, unserved } = await box.json(['coverage', '--fail-under', '50']);
  expect(totals).toMatchObject({ requirements: 2, covered: 1, percent: 50 });
  expect(unserved.map(({ path }) => path)).toEqual(['src/log.ts']);
  expect((await box.run(['coverage', '--fail-under', '50.1'])).status).toBe(1);
  expect((await box.run(['coverage', '--fail-under', 'most'])).status).toBe(2);
});

it('says how to write a requirement where there is none, and fails the gate', async () => {
  const { status, stdout } = await sandbox().run(['coverage', '--fail-under', '1']);
  expect([status, stdout]).toEqual([1, expect.stringContaining('## US-01')]);
});

it('keeps formulas out of the matrix, and control characters out of the table', async () => {
  const box = shop({ 'docs/prd.md': '## US-01 =SUM(1,2);@x "q"\n## US-02 a\u001b[2Jb\n' });
  const rows = (await box.ok(['coverage', '--csv'])).split('\r\n');
  expect(rows[1]).toBe(
    `US-01,"'=SUM(1,2);'@x ""q""",,docs/prd.md,1,yes,docs/design.md#totals,src/cart.ts,test/sums.test.ts,`,
  );
  expect(await box.ok(['coverage'])).not.toContain('\u001b');
});

it('shows, confirms, adds and retracts links in GraphQL', async () => {
  const box = shop();
  box.write({ 'docs/prd.md': SHOP['docs/prd.md'].replace('with tax', 'net') });
  const stale = '{ artifact(path: "src/cart.ts") { parents { nodes { stale } } } coverage { staleCount } }';
  expect(await box.query(stale)).toEqual({
    artifact: { parents: { nodes: [{ stale: true }] } },
    coverage: { staleCount: 1 },
  });
  const changed = await box.query(`mutation {
    confirmLink(parent: "US-01", child: "src/cart.ts") { child { parents { nodes { stale } } } }
    linkArtifacts(parent: "US-02", child: "test/sums.test.ts") { basis requirements { key } }
    retractLink(parent: "US-02", child: "src/coupon.ts") { child { requirements { key } } }
  }`);
  expect(changed).toEqual({
    confirmLink: { child: { parents: { nodes: [{ stale: false }] } } },
    linkArtifacts: { basis: 'DECLARED', requirements: [{ key: 'US-02' }] },
    retractLink: { child: { requirements: [] } },
  });
  expect((await box.query('{ impact(target: "US-02") { groups { type } } }')).impact.groups).toEqual([
    { type: 'DESIGN' },
    { type: 'TEST' },
  ]);
});

it('refuses a link to itself, and to retract one that is not there', async () => {
  const box = shop();
  expect((await box.run(['link', 'src/cart.ts', 'src/cart.ts'])).stderr).toContain('itself');
  expect((await box.run(['link', 'US-02', 'src/cart.ts', '--retract'])).stderr).toContain('no link');
  expect(await box.ok(['link', 'US-02', 'src/cart.ts'])).toBe('Linked docs/prd.md#US-02 → src/cart.ts\n');
});
