import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { append } from '@throughline/core/append';
import { addLink, confirmLink, coverage, impact, retractLink } from '@throughline/core/coverage';
import { recordRevisions } from '@throughline/core/logging';
import { artifactAt } from '@throughline/core/queries';
import { scannedId } from '@throughline/core/records';
import { refresh } from '@throughline/runtime/refresh';
import { describe, expect, it, vi } from 'vitest';
import { Claude } from '../import/transcripts.ts';
import { sandbox } from '../kit/index.ts';
import { checkout, SHOP } from './kit.ts';

const PRD = SHOP['docs/prd.md'];
const REWORDED = { 'docs/prd.md': PRD.replace('with tax', 'without tax') };

/** Longer than a tick of the file system's clock. */
const later = () => sleep(25);

async function committedShop() {
  const repo = await checkout(SHOP);
  repo.commit('Start', '2024-01-01T00:00:00Z');
  return repo;
}

describe('stale links', () => {
  it('flag the code of a reworded requirement until it is touched', async () => {
    const repo = await committedShop();
    expect(await repo.stale()).toEqual([]);
    repo.write(REWORDED);
    expect(await repo.stale()).toEqual(['US-01 src/cart.ts']);
    repo.commit('Reword');
    expect(await repo.stale()).toEqual(['US-01 src/cart.ts']);
    await later();
    repo.write({ 'src/cart.ts': 'export const total = 2;\n' });
    expect(await repo.stale()).toEqual([]);
  });

  it('end with a confirmation, and start again with the next change', async () => {
    const repo = await committedShop();
    repo.write(REWORDED);
    await repo.scan();
    await confirmLink(repo.ctx, { parent: 'docs/design.md#totals', child: 'src/cart.ts' });
    expect(await repo.stale()).toEqual([]);
    await later();
    repo.write({ 'docs/prd.md': PRD.replace('with tax', 'with duty') });
    expect(await repo.stale()).toEqual(['US-01 src/cart.ts']);
    await confirmLink(repo.ctx, { parent: 'US-01', child: 'src/cart.ts' });
    expect(await repo.stale()).toEqual([]);
  });

  it('end for code that a prompt reached through a design, once an agent edits it or it is confirmed', async () => {
    const repo = await checkout({ 'docs/prd.md': PRD, 'docs/design.md': '# Design\n', 'a.ts': '1', 'b.ts': '2' });
    repo.commit('Start', '2024-01-01T00:00:00Z');
    const session = new Claude({ cwd: repo.root }).user('Build US-01 as in docs/design.md');
    await repo.ok(['import', session.write('w1', 'a.ts').write('w2', 'b.ts').save(join(repo.base, 's.jsonl'))]);
    expect(await repo.chain('a.ts')).toEqual(['docs/prd.md#US-01', 'docs/design.md', 'a.ts']);
    repo.write(REWORDED);
    expect(await repo.stale()).toEqual(['US-01 a.ts', 'US-01 b.ts']);
    await later();
    repo.write({ 'docs/design.md': '# Design\nNo tax.\n' });
    await recordRevisions(repo.ctx, [{ path: 'a.ts', sourceAgentId: 'coder', taskId: 'T' }]);
    expect(await repo.stale()).toEqual(['US-01 b.ts']);
    await confirmLink(repo.ctx, { parent: 'docs/design.md', child: 'b.ts' });
    expect(await repo.stale()).toEqual([]);
  });

  it('leave out a file that git ignores, whose changes no scan sees', async () => {
    const repo = await checkout({ 'docs/prd.md': PRD, '.gitignore': '.env\n', '.env': 'A=1', 'a.ts': '1' });
    repo.commit('Start', '2024-01-01T00:00:00Z');
    const session = new Claude({ cwd: repo.root }).user('Build US-01');
    await repo.ok(['import', session.write('w1', 'a.ts').write('w2', '.env').save(join(repo.base, 's.jsonl'))]);
    expect(await repo.serves('.env')).toEqual(['US-01']);
    repo.write(REWORDED);
    expect(await repo.stale()).toEqual(['US-01 a.ts']);
  });

  it('are found in old history on a first scan, across a rename', async () => {
    const repo = await committedShop();
    repo.write({ 'docs/prd.md': REWORDED['docs/prd.md'].replace('lowers', 'halves'), 'src/coupon.ts': 'export {};\n' });
    repo.commit('Reword both, mend one', '2024-02-01T00:00:00Z');
    repo.git('mv', 'src/cart.ts', 'src/basket.ts');
    repo.git('mv', 'docs/prd.md', 'docs/requirements.md');
    repo.commit('Rename', '2024-03-01T00:00:00Z');
    expect(await repo.stale()).toEqual(['US-01 src/basket.ts']);
  });

  it('ignore re-wrapping, emphasis, line ends, moved text and an undone edit', async () => {
    const repo = await committedShop();
    await repo.scan();
    repo.write({
      'docs/prd.md': `\uFEFFIntro.\n\n${PRD.replace('lines,\nwith tax', 'lines, with\n**tax**')}`.replaceAll(
        '\n',
        '\r\n',
      ),
    });
    expect(await repo.stale()).toEqual([]);
    repo.write(REWORDED);
    await repo.scan();
    repo.write(SHOP);
    expect(await repo.stale()).toEqual([]);
  });

  it('work before the first commit', async () => {
    const repo = await checkout(SHOP);
    await repo.scan();
    await later();
    repo.write(REWORDED);
    expect(await repo.stale()).toEqual(['US-01 src/cart.ts']);
  });
});

describe('a later scan', () => {
  it('adds nothing where nothing changed, or only code did', async () => {
    const repo = await committedShop();
    await repo.scan();
    const head = await repo.ctx.store.head();
    await repo.scan({ full: true });
    repo.write({ 'src/cart.ts': 'export const total = 2;\n', 'docs/prd.md': PRD });
    await repo.scan();
    repo.commit('Edit');
    await repo.scan();
    expect(await repo.ctx.store.head()).toEqual(head);
  });

  it('takes deleted requirements and files out of the graph, and keeps them in history', async () => {
    const repo = await committedShop();
    await repo.coverage();
    repo.write({ 'docs/prd.md': PRD.split('## US-02')[0] });
    rmSync(join(repo.root, 'test'), { recursive: true });
    expect((await repo.coverage()).totals).toMatchObject({ requirements: 1, withCode: 1, withTest: 0 });
    expect(await artifactAt(repo.ctx, 'docs/prd.md', 'US-02')).toMatchObject({ current: false, title: 'Coupons' });
  });

  it('takes out a file that an agent edited and a person then deleted', async () => {
    const repo = await committedShop();
    await repo.scan();
    await recordRevisions(repo.ctx, [{ path: 'src/cart.ts', sourceAgentId: 'coder', taskId: 'T' }]);
    rmSync(join(repo.root, 'src/cart.ts'));
    await repo.scan();
    const head = await repo.ctx.store.head();
    await repo.scan({ full: true });
    expect(await repo.ctx.store.head()).toEqual(head);
    expect((await repo.coverage()).unserved).toEqual([]);
    expect(await artifactAt(repo.ctx, 'src/cart.ts')).toMatchObject({ current: false });
  });

  it('keeps the requirement of a declared link or parent when its document is renamed', async () => {
    const repo = await checkout({ ...SHOP, 'src/log.ts': '', 'src/a.ts': '', 'src/b.ts': '' });
    repo.commit('Start', '2024-01-01T00:00:00Z');
    await repo.scan();
    await addLink(repo.ctx, { parent: 'docs/design.md', child: 'src/log.ts', requirement: 'US-02' });
    const by = { sourceAgentId: 'coder', taskId: 'T' };
    await recordRevisions(repo.ctx, [
      { ...by, id: 'r1', path: 'docs/prd.md', key: 'US-01', type: 'requirement' },
      { ...by, id: 'r2', path: 'src/a.ts', parentId: 'r1' },
      { ...by, id: 'r3', path: 'src/b.ts', parentId: 'r2' },
    ]);
    expect(await repo.serves('src/b.ts')).toEqual(['US-01']);
    repo.git('mv', 'docs/prd.md', 'docs/requirements.md');
    repo.commit('Rename');
    expect(await repo.chain('src/log.ts')).toEqual(['docs/requirements.md#US-02', 'docs/design.md', 'src/log.ts']);
    expect(await repo.chain('src/b.ts')).toEqual(['docs/requirements.md#US-01', 'src/a.ts', 'src/b.ts']);
    expect((await repo.run(['verify'])).status).toBe(0);
  });

  it('leaves alone a record of a file that this disk never had', async () => {
    const repo = await committedShop();
    const path = 'src/elsewhere.ts';
    const place = { id: scannedId('main', path), checkout: 'main', path, present: true };
    const body = { ...place, tags: [{ text: 'US-02', line: 1 }], imports: [], former_paths: [] };
    await append(repo.ctx, [{ kind: 'file', mode: 'latest', body }]);
    expect(await repo.serves(path)).toEqual(['US-02']);
  });

  it('follows a rename on a branch, and back', async () => {
    const repo = await committedShop();
    await repo.scan();
    repo.git('checkout', '-qb', 'rename');
    repo.git('mv', 'src/coupon.ts', 'src/voucher.ts');
    expect(await repo.serves('src/voucher.ts')).toEqual(['US-02']);
    repo.commit('Rename');
    expect(await repo.serves('src/voucher.ts')).toEqual(['US-02']);
    repo.git('checkout', '-q', 'main');
    expect(await repo.serves('src/coupon.ts')).toEqual(['US-02']);
  });

  it('respects added and retracted links', async () => {
    const repo = await checkout({ ...SHOP, 'src/log.ts': '' });
    await repo.scan();
    await addLink(repo.ctx, { parent: 'us-2', child: 'src/log.ts' });
    await retractLink(repo.ctx, { parent: 'US-01', child: 'src/cart.ts' });
    repo.write({ 'docs/design.md': `${SHOP['docs/design.md']}\nMore.\n` });
    expect(await repo.parents('src/log.ts')).toEqual(['declared docs/prd.md#US-02']);
    expect(await repo.serves('src/cart.ts')).toEqual([]);
    expect((await impact(repo.ctx, 'US-01')).groups.map(({ type }) => type)).toEqual(['design']);
    await addLink(repo.ctx, { parent: 'US-01', child: 'src/cart.ts' });
    expect(await repo.serves('src/cart.ts')).toEqual(['US-01']);
  });

  it("keeps people's word on links when their document is renamed", async () => {
    const repo = await committedShop();
    repo.write({ ...REWORDED, 'src/log.ts': '' });
    repo.commit('Reword', '2024-02-01T00:00:00Z');
    await repo.scan();
    await addLink(repo.ctx, { parent: 'US-02', child: 'src/log.ts' });
    await retractLink(repo.ctx, { parent: 'US-02', child: 'src/coupon.ts' });
    await confirmLink(repo.ctx, { parent: 'US-01', child: 'src/cart.ts' });
    repo.git('mv', 'docs/prd.md', 'docs/requirements.md');
    repo.commit('Rename');
    expect(await repo.parents('src/log.ts')).toEqual(['declared docs/requirements.md#US-02']);
    expect(await repo.serves('src/coupon.ts')).toEqual([]);
    expect(await repo.stale()).toEqual([]);
  });

  it("keeps people's word on links when an OpenFastTrace item gets a new revision", async () => {
    const item = (revision) => ({ 'spec.md': `# Lock\n\`req~lock~${revision}\`\n` });
    const repo = await checkout({ ...item(1), 'a.ts': '', 'b.ts': '// [impl->req~lock~1]\n' });
    await repo.scan();
    await addLink(repo.ctx, { parent: 'req~lock~1', child: 'a.ts' });
    await retractLink(repo.ctx, { parent: 'req~lock~1', child: 'b.ts' });
    await later();
    repo.write(item(2));
    expect(await repo.stale()).toEqual(['req~lock~2 a.ts']);
    expect(await repo.serves('b.ts')).toEqual([]);
  });

  it("doesn't show a linked requirement in a worktree that lacks it", async () => {
    const repo = await committedShop();
    repo.git('worktree', 'add', '-q', '../other');
    repo.write({ 'docs/prd.md': `${PRD}## US-03 New\n` });
    await repo.scan();
    await addLink(repo.ctx, { parent: 'US-03', child: 'src/cart.ts' });
    const other = await repo.open({ cwd: join(repo.base, 'other') });
    await refresh(other);
    expect((await coverage(other.context)).totals.requirements).toBe(2);
  });

  it('names a document that it cannot read, and reads the rest', async () => {
    const repo = await checkout({ ...SHOP, 'docs/spec.md': 'x'.repeat(2_000_001) });
    expect((await repo.scan()).unread).toEqual([{ path: 'docs/spec.md', reason: expect.stringContaining('2 MB') }]);
    expect(await repo.serves('src/cart.ts')).toEqual(['US-01']);
  });
});

describe('the check before an answer', () => {
  it('notices a document in a folder that was empty', async () => {
    const repo = await checkout({ 'specs/001-a/x': '' });
    rmSync(join(repo.root, 'specs/001-a/x'));
    await later();
    await refresh(repo.project);
    repo.write({ 'specs/001-a/spec.md': '- **FR-001**: It works.\n' });
    await refresh(repo.project);
    expect(await artifactAt(repo.ctx, 'specs/001-a/spec.md', 'FR-001')).toMatchObject({ title: 'It works.' });
  });

  it('reads and dates a feature folder that git ignores', async () => {
    const stories = '.workitems/P01-F01-cart/user_stories.md';
    const repo = await checkout({ '.gitignore': '.workitems\nbuild\n', 'src/a.ts': '// US-01\n', 'build/prd.md': PRD });
    repo.commit('Start', '2024-01-01T00:00:00Z');
    repo.write({ [stories]: '## US-01 Total\nWith tax.\n' });
    expect(await repo.serves('src/a.ts')).toEqual(['P01-F01-cart/US-01']);
    await later();
    repo.write({ [stories]: '## US-01 Total\nWithout tax.\n' });
    await refresh(repo.project);
    expect((await coverage(repo.ctx)).totals).toMatchObject({ requirements: 1, stale: 1 });
  });

  it('outside git, scans a folder only if it shows requirements', async () => {
    const box = sandbox();
    rmSync(join(box.root, '.git'), { recursive: true });
    box.write({ 'other/project/prd.md': PRD });
    const project = await box.open({ env: { COT_DATA_DIR: join(box.base, 'data') } });
    await refresh(project);
    expect((await project.context.store.head()).seq).toBe(0);
    box.write(SHOP);
    await refresh(project);
    expect(await artifactAt(project.context, 'docs/prd.md', 'US-01')).toMatchObject({ current: true });
  });

  it('needs no git where nothing changed, and only warns where git fails', async () => {
    const repo = await committedShop();
    await later();
    await refresh(repo.project);
    const warn = vi.fn();
    vi.stubEnv('PATH', repo.home);
    try {
      await refresh({ ...repo.project, warn });
      expect(warn).not.toHaveBeenCalled();
      repo.write(REWORDED);
      await refresh({ ...repo.project, warn });
      expect(warn).toHaveBeenCalledWith(expect.stringContaining('Install git'));
    } finally {
      vi.unstubAllEnvs();
    }
  });
});
