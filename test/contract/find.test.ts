import { find } from '@throughline/core/find';
import { logTraces, recordRevisions } from '@throughline/core/logging';
import { scan } from '@throughline/runtime/scan';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { goalsOf, printing } from '../goals/session.ts';
import { createSandbox } from '../kit/index.ts';
import { describeStores } from './stores.ts';

const step = (taskId, minute) => ({
  taskId,
  agentId: 'builder',
  decision: 'Worked',
  reasoningText: 'It is next.',
  timestamp: `2026-03-01T10:0${minute}:00Z`,
});

describeStores('finding things', (subject) => {
  let box: ReturnType<typeof createSandbox>;
  let ctx: Parameters<typeof find>[0];
  let sha: string;
  const names = async (text, options = {}, context = ctx) =>
    (await find(context, text, options)).nodes.map(({ kind, path, key, title, line }) =>
      kind === 'file' ? `${path}${line ? `:${line}` : ''}` : [kind, path, key ?? title].filter(Boolean).join(' '),
    );

  beforeAll(async () => {
    box = createSandbox({ ...subject.place.settings, COT_TENANT: subject.fresh().scope.tenant });
    box.write({
      '.gitignore': 'fare.secret\n',
      'fare.secret': '',
      'specs/001-fares/spec.md': '- **FR-011**: Take 002 as a code.\n- **FR-002**: Round each fare.\n',
      'specs/002-berths/spec.md': '- **FR-0110**: Paint the berths.\n- **FR-011**: Number the berths.\n',
      'assets/Größe 1.svg': '',
      'src/cart/total.ts': '',
      'src/cart/subtotal.ts': '',
      'src/cart/total.test.ts': '',
      ...Object.fromEntries(Array.from({ length: 250 }, (_, i) => [`a/ticket/${i}.txt`, ''])),
    });
    box.commit('Start');
    sha = box.commit('Stop rounding twice');
    const project = await box.open();
    ctx = project.context;
    await scan(project);
    await logTraces(ctx, [step('T1', 1), step('T10', 2), step('slice:12', 3)]);
    await recordRevisions(ctx, [{ path: 'src/cart/not-added.ts', sourceAgentId: 'builder', taskId: 'T1' }]);
    await goalsOf(ctx, printing());
  }, 120_000);
  afterAll(() => box.dispose());

  test('finds every tracked or recorded file by words in any order, and none that git ignores', async () => {
    const totals = ['src/cart/total.ts', 'src/cart/total.test.ts', 'src/cart/subtotal.ts'];
    expect(await names('total')).toEqual(totals);
    expect(await names('TOTAL cart')).toEqual(totals);
    expect(await names('subtotal.ts')).toEqual([totals[2]]);
    expect(await names('gro\u0308ße')).toEqual(['assets/Größe 1.svg']);
    expect(await names('added')).toEqual(['src/cart/not-added.ts']);
    expect(await names('secret')).toEqual([]);
    for (const text of ['*', '%', '--all', '\\', '?', '\0']) expect(await names(text)).toEqual([]);
  });

  test('takes a line as tools write it', async () => {
    const given = ['total.ts:42', './src/cart/total.ts:42:7', 'cart\\total.ts:42-50', 'total.ts#L42'];
    for (const text of [...given, `${box.root}/src/cart/total.ts:42`])
      expect((await names(text))[0], text).toBe('src/cart/total.ts:42');
    expect(await names('slice:12')).toEqual(['task slice:12']);
  });

  test('puts the requirement or task that is named in full first', async () => {
    for (const text of ['002/FR-011', 'fr11 002', '002-berths/FR-011', 'specs/002-berths/spec.md#FR-011']) {
      const { nodes } = await find(ctx, text);
      expect(
        nodes.filter(({ exact }) => exact),
        text,
      ).toEqual([nodes[0]]);
      expect(nodes[0]).toMatchObject({ path: 'specs/002-berths/spec.md', key: 'FR-011', line: 2 });
    }
    expect(await names('fare round')).toEqual(['requirement specs/001-fares/spec.md FR-002']);
    expect(await names('t1')).toEqual(['task T1', 'task T10']);
  });

  test('finds commits by hash and subject, and a goal among hundreds of files', async () => {
    for (const text of [sha, sha.slice(0, 7), 'twice rounding'])
      expect((await find(ctx, text)).nodes).toMatchObject([{ kind: 'commit', id: sha, goalId: null }]);
    const { nodes, hasMore } = await find(ctx, 'ticket', { first: 10 });
    expect([nodes.length, hasMore]).toEqual([10, true]);
    expect(nodes.map(({ kind }) => kind)).toContain('goal');
    expect(await names('ticket 249', { kinds: ['file'] })).toEqual(['a/ticket/249.txt']);
  });

  test('without the checkout it names only what is recorded, and a commit leads to its goal', async () => {
    const away = { ...ctx, workspace: null };
    expect(await names('added cart', {}, away)).toEqual(['src/cart/not-added.ts']);
    expect(await names('svg', {}, away)).toEqual([]);
    expect(await names('twice rounding', {}, away)).toEqual([]);
    const [[goal]] = await ctx.store.find([{ from: 'goal', where: { shas: { not: null } }, limit: 1 }]);
    for (const context of [away, ctx]) {
      const { nodes } = await find(context, goal.commits[0].sha, { kinds: ['commit'] });
      expect(nodes).toMatchObject([{ exact: true, goalId: goal.id }]);
    }
    expect(await names('cart', {}, subject.fresh().ctx)).toEqual([]);
  });

  test('refuses what is past its limits', async () => {
    await expect(find(ctx, 'a'.repeat(1001))).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
    await expect(find(ctx, 'a', { first: 101 })).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
    await expect(find(ctx, 'a', { first: 0 })).rejects.toMatchObject({ code: 'BAD_INPUT' });
  });
});
