import { catchUp, rebuildIndex } from '@throughline/core/indexing';
import { changeLineages } from '@throughline/core/lineage';
import { findAll } from '@throughline/core/ports';
import { artifactName } from '@throughline/core/queries';
import { why } from '@throughline/core/why';
import { expect, it } from 'vitest';
import { goalsOf, Session } from '../goals/session.ts';
import { cites } from '../lineage/records.ts';
import { checkout, SHOP } from './kit.ts';
import { FERRY } from './plans.ts';

const told = ({ chain, requirements, fileLinks }) => ({
  chain: chain.slice(0, -1).map(artifactName),
  serves: requirements.map(({ key }) => key),
  file: fileLinks.filter(({ type }) => type === 'requirement').map(({ key }) => key),
});

/** The documents are scanned last, so that they must give old turns their meaning. */
async function worked(files, ...sessions) {
  const repo = await checkout(files, { COT_ISSUE_URL: 'https://tracker.example/browse/{id}' });
  await goalsOf(repo.ctx, ...sessions);
  await repo.scan();
  await catchUp(repo.ctx);
  const lineage = async (turn_id, path) => {
    const revisions = await findAll(repo.ctx.store, { from: 'revision', where: { turn_id } });
    const change = { path, revisions: revisions.filter((each) => each.artifact_path === path), commits: [] };
    return (await changeLineages(repo.ctx, [change]))[0];
  };
  return { ...repo, lineage, told: async (turn, path) => told(await lineage(turn, path)) };
}

const PHASE = '.planning/ROADMAP.md#phase-3';
const TODO = '.planning/todos/done/2026-01-02-round-the-fares.md';

it('finds the plan that a turn followed, by number, command, branch or an earlier turn of its goal', async () => {
  const repo = await worked(
    FERRY,
    new Session('a', 0).ask('numbered', 'Execute plan 03-01').edit('src/refund.ts').say('Done.'),
    new Session('b', 5_000).ask('commanded', '/gsd:execute-phase 3').edit('src/berth.ts').say('Done.'),
    new Session('c', 10_000, 'feat/phase-3-payments').ask('branched', 'CI is red').edit('src/till.ts').say('Green.'),
    new Session('f', 12_000, 'fix/fares-round-the').ask('alike', 'go').edit('src/fare.ts').say('Done.'),
    new Session('d', 15_000).ask('aside', 'Since phase 3 the log is noisy').edit('src/refund.ts').say('Quiet.'),
    new Session('e', 20_000)
      .ask('picked', '/gsd:check-todos')
      .edit(TODO)
      .ask('built', 'whole pounds, and note the receipts for later')
      .edit('.planning/todos/pending/2026-01-03-print-receipts.md', 'src/fare.ts')
      .say('Done.'),
  );
  expect(await repo.told('numbered', 'src/refund.ts')).toEqual({
    chain: ['.planning/REQUIREMENTS.md#PAY-02', PHASE, '.planning/phases/03-payments/03-01-PLAN.md#2'],
    serves: ['PAY-01', 'PAY-02'],
    file: [],
  });
  for (const { hops } of [
    await repo.lineage('branched', 'src/till.ts'),
    await repo.lineage('commanded', 'src/berth.ts'),
  ])
    expect(hops.at(-1).claim.evidence).toMatch(/^for the whole phase, which has 2 requirements: the/);
  expect((await repo.told('commanded', 'src/berth.ts')).chain.at(-1)).toBe(PHASE);
  expect((await repo.told('branched', 'src/till.ts')).chain.at(-1)).toMatch(/03-01-PLAN.md#1$/);
  expect((await repo.told('alike', 'src/fare.ts')).chain).toEqual([TODO]);
  expect((await repo.told('built', 'src/fare.ts')).chain).toEqual([TODO]);
  expect(await repo.told('aside', 'src/refund.ts')).toEqual({
    chain: ['Since phase 3 the log is noisy'],
    serves: [],
    file: ['PAY-01', 'PAY-02'],
  });

  expect(await repo.ok(['coverage'])).toMatch(/PAY-01.*\n +3 files linked only to its phase/);

  const links = async () => findAll(repo.ctx.store, { from: 'link' });
  const kept = await links();
  await rebuildIndex(repo.ctx);
  expect(await links()).toEqual(kept);
});

it("gives a later turn its goal's requirement, by way of the design", async () => {
  const session = new Session('a')
    .ask('asked', 'Implement US-01', cites('US-01'))
    .edit('src/cart.ts')
    .say('Done.')
    .ask('mended', 'lint is failing')
    .edit('src/cart.ts')
    .say('Mended.');
  expect(await (await worked(SHOP, session)).told('mended', 'src/cart.ts')).toEqual({
    chain: ['docs/prd.md#US-01', 'docs/design.md#totals'],
    serves: ['US-01'],
    file: [],
  });
});

it('puts a cited issue above the request, with a link to its tracker', async () => {
  const repo = await worked(
    {},
    new Session('a').ask('asked', 'Fix ENG-412, the rounding').edit('src/fare.ts').say('Done.'),
    new Session('c', 9_000)
      .ask('looked', 'Review it')
      .say('1. Slow\n2. Wrong')
      .ask('chose', 'fix issue #2')
      .edit('src/vat.ts'),
    new Session('b', 5_000).ask('listed', 'can we handle #4 quickly?').edit('src/tax.ts').say('Done.'),
  );
  expect((await repo.lineage('asked', 'src/fare.ts')).chain).toMatchObject([
    { key: 'ENG-412', url: 'https://tracker.example/browse/ENG-412' },
    { title: 'Fix ENG-412, the rounding' },
    { path: 'src/fare.ts' },
  ]);
  expect((await repo.told('listed', 'src/tax.ts')).chain).toEqual(['can we handle #4 quickly?']);
  expect((await repo.lineage('chose', 'src/vat.ts')).chain.map(({ key }) => key)).toEqual([null, null]);
});

it("lets a file's heading speak only for what was written with it, a tag for its function, and a commit for its lines", async () => {
  const fn = (name, comment = '') => `\n${comment}export function ${name}() {\n  return '${name}';\n}\n`;
  const repo = await checkout({ 'docs/prd.md': `${SHOP['docs/prd.md']}\n## US-03 Tax\n` });
  let text = "// Totals, for US-01.\nimport x from 'x';\n";
  for (const [subject, more] of [
    ['Start', fn('total')],
    ['Log it', fn('log') + fn('coupon', '/** US-02 */\n')],
    ['Add tax for US-03', fn('tax')],
  ]) {
    text += more;
    repo.write({ 'src/cart.ts': text });
    repo.commit(subject);
  }
  await repo.scan();
  const about = async (name) => {
    const line = text.split('\n').indexOf(`  return '${name}';`) + 1;
    return told((await why(repo.ctx, { path: 'src/cart.ts', line })).lineage);
  };
  expect((await about('total')).serves).toEqual(['US-01']);
  expect(await about('log')).toEqual({ chain: [], serves: [], file: ['US-01', 'US-02', 'US-03'] });
  expect((await about('coupon')).serves).toEqual(['US-02']);
  expect((await about('tax')).serves).toEqual(['US-03']);
  expect(await repo.ok(['why', 'src/cart.ts:9'])).toMatch(/Its file +is also linked to US-01, US-02, US-03, but not/);
});

it("lets a line's goal outrank an older tag on its function", async () => {
  const lines = ['/** CAB-01 */', 'function fare() {', '  return 1;', '}'];
  const session = new Session('a')
    .ask('picked', `Do ${TODO}`, { cited: { ids: [], paths: [TODO] } })
    .edit('src/fare.ts');
  const { ctx } = await worked({ ...FERRY, 'src/fare.ts': lines.join('\n') }, session);
  const revisions = await findAll(ctx.store, { from: 'revision' });
  const place = { lines, spans: [{ startLine: 3, endLine: 3 }] };
  const changes = [revisions, []].map((each) => ({ path: 'src/fare.ts', revisions: each, commits: [], place }));
  expect((await changeLineages(ctx, changes)).map(told)).toMatchObject([
    { chain: [TODO], serves: [], file: ['CAB-01'] },
    { serves: ['CAB-01'], file: [] },
  ]);
});

it('lists the files that serve nothing when no epic is asked for', async () => {
  const repo = await worked({ ...SHOP, 'src/log.ts': '' }, new Session('a').ask('asked', 'Log it').edit('src/log.ts'));
  expect((await repo.query('{ coverage { unserved { path } } }')).coverage.unserved).toEqual([{ path: 'src/log.ts' }]);
});
