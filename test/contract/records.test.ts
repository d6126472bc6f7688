import { EMPTY_HEAD, entryHash } from '@throughline/core/ledger';
import { countRows, findAll } from '@throughline/core/ports';
import { canonicalJson, kindOf, sha256 } from '@throughline/core/records';
import { expect, test } from 'vitest';
import { ids, link, removal, revision, trace } from './drafts.ts';
import { describeStores } from './stores.ts';

describeStores('records', (subject) => {
  test('a new scope is empty', async () => {
    const { store, scope } = subject.fresh();
    expect(await store.head()).toEqual(EMPTY_HEAD);
    expect(await store.entries(0, 10)).toEqual([]);
    expect(await store.get('trace', ['a'])).toEqual([null]);
    expect(await store.get('trace', [])).toEqual([]);
    expect(await store.find([])).toEqual([]);
    expect(await countRows(store, 'revision')).toBe(0);
    expect(await subject.backend.repositories(scope.tenant)).toEqual([]);
  });

  test('a body reads back exactly, at once, from any connection', async () => {
    const { store, scope } = subject.fresh();
    const metadata = JSON.parse('{"":1,"a..b":{".":[1,"x",null,{}]},"__proto__":{"x":1e21},"tiny":1e-7,"id":[]}');
    const draft = trace('語'.repeat(512), {
      decision: 'x'.repeat(40_000),
      reasoning_text: 'nul \0 "quoted" \\ \u2028 😀 <b>',
      token_count: 2 ** 40,
      duration_ms: 0.1,
      files_actual: ['p'.repeat(40_000)],
      timestamp: '9999-12-31T23:59:59.999Z',
      metadata,
    });
    expect(await store.append([draft])).toEqual(['created']);
    const [{ stamp, ...body }] = await (await subject.open()).store(scope).get('trace', [draft.body.id]);
    expect(canonicalJson(body)).toBe(canonicalJson(draft.body));
    // A later field that holds its default is left out, so the digest is the one that the first release gave.
    const later = kindOf('trace').addedLater();
    const digested = Object.fromEntries(Object.entries(body).filter(([name]) => !(name in later)));
    expect(stamp).toMatchObject({ version: 1, seq: 1, cursor: '1.0', digest: sha256(canonicalJson(digested)) });
    const [found] = await findAll(store, { from: 'trace', where: { token_count: 2 ** 40 } });
    expect(canonicalJson(found)).toBe(canonicalJson({ ...body, stamp }));
  });

  test('kinds may give one field name different shapes', async () => {
    const { store } = subject.fresh();
    const common = { id: 'a', path: 'a.ts', present: true };
    const file = { ...common, checkout: 'main', former_paths: [], imports: [], tags: [{ key: 'US-01', line: 1 }] };
    const evidence = { ...common, line: null, tags: ['slow'] };
    await store.append(Object.entries({ file, evidence }).map(([kind, body]) => ({ kind, mode: 'latest', body })));
    expect(await findAll(store, { from: 'file', where: { path: 'a.ts' } })).toMatchObject([file]);
    expect(await findAll(store, { from: 'evidence', where: { tags: 'slow' } })).toMatchObject([evidence]);
  });

  test('a repeat adds nothing, and a new version keeps the old', async () => {
    const { store } = subject.fresh();
    await store.append([trace('a', { decision: 'one' })]);
    expect(await store.append([trace('a', { decision: 'one' })])).toEqual(['unchanged']);
    expect((await store.head()).seq).toBe(1);
    const later = [trace('a', { decision: 'two' }), trace('a', { decision: 'three', task_id: 'other' })];
    expect(await store.append(later)).toEqual(['updated', 'updated']);

    const versions = await store.versions(
      'trace',
      [1, 2, 3, 4].map((version) => ({ id: 'a', version })),
    );
    expect(versions.map((row) => row?.decision)).toEqual(['one', 'two', 'three', undefined]);
    expect(versions[2].stamp).toMatchObject({ version: 3, seq: 2, cursor: '1.0' });
    expect(await findAll(store, { from: 'trace' })).toEqual([versions[2]]);
    expect(await countRows(store, 'trace', { task_id: 'cart' })).toBe(0);
  });

  test('a conflict refuses its own batch whole, and no other', async () => {
    const { store } = subject.fresh();
    await store.append([trace('a', {}, 'unique')]);
    const [refused, taken] = await Promise.allSettled([
      store.append([trace('b'), trace('a', { decision: 'other' }, 'unique')]),
      store.append([trace('c')]),
    ]);
    expect(refused.reason.code).toBe('CONFLICT');
    expect(taken.value).toEqual(['created']);
    expect(ids(await store.get('trace', ['a', 'b', 'c']))).toEqual(['a', null, 'c']);
  });

  test('a removal seals every version for good', async () => {
    const { store } = subject.fresh();
    await store.append([trace('a', { decision: 'secret' }), trace('b'), revision('a')]);
    await store.append([trace('a', { decision: 'secret again' })]);
    await store.append([trace('c', { decision: 'secret' }), removal('r1', ['a', 'c', 'never'], 'expired')]);
    await store.append([removal('r2', ['a'], 'erased')]);

    expect(ids(await store.get('trace', ['a', 'b', 'c']))).toEqual([null, 'b', null]);
    expect(
      await store.versions(
        'trace',
        [1, 2].map((version) => ({ id: 'a', version })),
      ),
    ).toEqual([null, null]);
    expect(await store.seals('trace', ['a', 'b', 'c', 'never'])).toEqual(['expired', null, 'expired', 'expired']);
    expect(ids(await findAll(store, { from: 'trace' }))).toEqual(['b']);
    expect(await countRows(store, 'trace')).toBe(1);
    expect(await store.countMatches({ phrases: [['secret']] })).toBe(0);
    expect(await store.append([trace('a'), trace('never')])).toEqual(['sealed', 'sealed']);
    expect(ids(await store.get('revision', ['a']))).toEqual(['a']);
  });

  test("a tenant's repositories share one chain, and nothing else", async () => {
    const { store, scope } = subject.fresh();
    const sibling = subject.backend.store({ ...scope, repository: 'blog' });
    const stranger = subject.fresh().store;
    await store.append([trace('a', { decision: 'shop' })]);
    await sibling.append([trace('a', { decision: 'blog' }), removal('r', ['b'])]);
    await store.append([trace('b')]);

    const entries = await sibling.entries(0, 10);
    expect(entries.map(({ seq, repository }) => `${seq} ${repository}`)).toEqual(['1 shop', '2 blog', '3 shop']);
    expect(entries.map(({ previous }) => previous)).toEqual([EMPTY_HEAD.hash, entries[0].hash, entries[1].hash]);
    expect(entries.map(entryHash)).toEqual(entries.map(({ hash }) => hash));
    expect(await store.entries(1, 1)).toEqual([entries[1]]);
    expect(entries[2]).toMatchObject(await store.head());
    expect((await findAll(sibling, { from: 'trace' })).map(({ decision }) => decision)).toEqual(['blog']);
    expect(await store.countMatches({ phrases: [['blog']] })).toBe(0);
    expect(await stranger.get('trace', ['a'])).toEqual([null]);
    expect(await stranger.search({ phrases: [['shop']], limit: 5 })).toEqual([]);
    expect(await stranger.entries(0, 10)).toEqual([]);
    expect(await subject.backend.repositories(scope.tenant)).toEqual(['blog', 'shop']);
    expect(await subject.backend.tenants()).toContain(scope.tenant);
  });

  test('racing connections store each record once, and each sees all after settling', async () => {
    const { scope } = subject.fresh();
    const stores = [];
    for (let i = 0; i < 4; i++) stores.push((await subject.open()).store(scope));
    const outcomes = await Promise.all(
      stores.map(async (store, writer) => {
        const all = [];
        for (let i = 0; i < 5; i++)
          all.push(...(await store.append([trace(`shared-${i}`), trace(`own-${writer}-${i}`)])));
        return all;
      }),
    );
    expect(outcomes.flat().filter((outcome) => outcome === 'created')).toHaveLength(25);
    for (const store of stores) {
      await store.settle();
      expect(await countRows(store, 'trace')).toBe(25);
      expect((await store.entries(0, 100)).flatMap(({ records }) => records)).toHaveLength(25);
    }
  });

  test('each checkout has its own index over the same records', async () => {
    const { store, scope } = subject.fresh();
    const other = subject.backend.store({ ...scope, checkout: 'worktree:fix' });
    await store.append([trace('a')]);
    await other.writeIndex([{ name: 'link', put: [link('z')], drop: [] }]);
    await store.writeIndex([{ name: 'link', put: [link('x', { sources: ['old'] }), link('y')], drop: [] }]);
    await store.writeIndex([{ name: 'link', put: [link('x', { sources: ['new'] })], drop: ['y', 'unknown'] }]);

    const reader = (await subject.open()).store(scope);
    expect(await findAll(reader, { from: 'link' })).toEqual([link('x', { sources: ['new'] })]);
    expect(await countRows(store, 'link', { sources: 'old' })).toBe(0);
    await store.clearIndex();
    expect(await countRows(store, 'link', { sources: 'new' })).toBe(0);
    expect(ids(await other.get('link', ['x', 'z']))).toEqual([null, 'z']);
    expect(ids(await other.get('trace', ['a']))).toEqual(['a']);
  });
});
