import { join } from 'node:path';
import { catchUp } from '@throughline/core/indexing';
import { entryHash } from '@throughline/core/ledger';
import { digestedJson, sha256 } from '@throughline/core/records';
import { parseCheckpoint } from '@throughline/core/verify';
import { connect, STORE_FILE } from '@throughline/store-sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { addressOf, supersededAddressOf } from '../../packages/store-elasticsearch/src/documents.ts';
import { removal, revision, trace } from '../contract/drafts.ts';
import { contextOn, describeStore, describeStores } from '../contract/stores.ts';
import { verifyIn } from './verified.ts';

async function seeded(subject) {
  const { ctx, scope } = subject.fresh();
  await ctx.store.append([trace('a', { decision: 'Add the cart' }), trace('b'), trace('grown', { decision: 'one' })]);
  await ctx.store.append([trace('grown', { decision: 'two' }), trace('old'), trace('private'), revision('r')]);
  await ctx.store.append([removal('pruned', ['old'], 'expired'), removal('erased', ['private'])]);
  await ctx.store.append([trace('last')]);
  const checkpoint = await ctx.store.head();
  /** On a new connection, as the command would. */
  async function findings(anchor = undefined) {
    const backend = await subject.open();
    const result = await verifyIn(backend, contextOn(backend, scope), anchor);
    expect(result.ok).toBe(result.findings.length === 0);
    return result.findings.map(
      ({ problem, kind, id, seq }) => `${problem} ${kind ? `${kind} ${id}` : (seq ?? 'store')}`,
    );
  }
  return { ctx, scope, checkpoint, findings };
}

describeStores('verify', (subject) => {
  test('passes an honest store, telling expired and erased records apart', async () => {
    const { ctx, scope } = await seeded(subject);
    const first = await verifyIn(subject.backend, ctx);
    expect(first).toMatchObject({
      ok: true,
      entries: 4,
      records: 7,
      expired: 1,
      erased: 1,
      anchor: 'unanchored',
      indexCompared: true,
    });

    await subject.backend.store({ ...scope, repository: 'blog' }).append([trace('a')]);
    const later = await verifyIn(subject.backend, ctx, parseCheckpoint(` \`${first.checkpoint.toUpperCase()}\`\r\n`));
    expect(later).toMatchObject({ ok: true, entries: 5, records: 8, anchor: 'anchored', anchoredSeq: 4 });
  });

  test('finds an index row that the records do not give', async () => {
    const { ctx, findings } = await seeded(subject);
    await catchUp(ctx);
    const [task] = await ctx.store.get('task', ['cart']);
    await ctx.store.writeIndex([
      {
        name: 'task',
        put: [
          { ...task, step_count: 99 },
          { ...task, id: 'ghost' },
        ],
        drop: [],
      },
    ]);
    expect(await findings()).toEqual(['index task cart', 'index task ghost']);
  });
});

// These rules lie above the port, so the quicker store is enough.
describeStore('sqlite', 'verify', (subject) => {
  test("refuses another ledger's checkpoint, also where this one is empty", async () => {
    const { checkpoint } = await seeded(subject);
    const { ctx } = subject.fresh();
    expect((await verifyIn(subject.backend, ctx, checkpoint)).findings[0].detail).toContain('shortened');
    await ctx.store.append([trace('a')]);
    const result = await verifyIn(subject.backend, ctx, checkpoint);
    expect(result).toMatchObject({ ok: false, anchor: 'broken', checkpoint: null });
    expect(result.findings[0].detail).toContain("another store's");
  });

  test('does not take writes in the meantime for tampering', async () => {
    const { ctx, scope } = await seeded(subject);
    let writes = 0;
    const busy = {
      ...subject.backend,
      store(wanted) {
        const store = subject.backend.store(wanted);
        // Each rebuild is overtaken by a write, which reaches the kept index.
        const clearIndex = async () => {
          await ctx.store.append([trace(`meanwhile-${++writes}`, { task_id: `task-${writes}` })]);
          await catchUp(ctx);
          await store.clearIndex();
        };
        return wanted.checkout === scope.checkout ? store : { ...store, clearIndex };
      },
    };
    expect(await verifyIn(busy, ctx)).toMatchObject({ ok: true, findings: [], indexCompared: false });
  });
});

describeStore('sqlite', 'verify names what was tampered with', (subject) => {
  /** In the SQL, @scope and @tenant are the test's own, and trace(x) picks its trace x. */
  function editor({ tenant }) {
    const db = connect(join(subject.place.options.folder, STORE_FILE));
    onTestFinished(() => db.close());
    const scope = db.prepare("SELECT _scope FROM scopes WHERE tenant = ? AND checkout = ''").pluck().get(tenant);
    return (sql) =>
      db.exec(
        sql
          .replace(/trace\((\w+)\)/g, "_scope = @scope AND id = '$1'")
          .replaceAll('@scope', scope)
          .replaceAll('@tenant', `'${tenant}'`),
      );
  }
  const drop = (id) =>
    `DELETE FROM trace_terms WHERE rowid = (SELECT _row FROM trace WHERE trace(${id})); DELETE FROM trace WHERE trace(${id});`;
  const copy = (id) => `CREATE TEMP TABLE copy AS SELECT * FROM trace WHERE trace(b);
    UPDATE copy SET _row = (SELECT max(_row) + 1 FROM trace), id = '${id}', _body = json_set(_body, '$.id', '${id}');
    INSERT INTO trace SELECT * FROM copy`;

  test.each([
    ['a body', "UPDATE trace SET _body = replace(_body, 'Add', 'Cut') WHERE trace(a)", ['edited trace a']],
    ['a broken body', "UPDATE trace SET _body = '{' WHERE trace(a)", ['edited trace a']],
    ['a body that is null', "UPDATE trace SET _body = 'null' WHERE trace(a)", ['edited trace a']],
    ['a filter column', "UPDATE trace SET agent_id = 'other' WHERE trace(b)", ['edited trace b']],
    [
      'search terms',
      "UPDATE trace_terms SET terms = 'add cart the' WHERE rowid = (SELECT _row FROM trace WHERE trace(a))",
      ['edited trace a'],
    ],
    [
      'a time of receipt',
      "UPDATE trace SET _stamp = json_set(_stamp, '$.received_at', '2001') WHERE trace(grown)",
      ['edited trace grown'],
    ],
    [
      'a place in the feed',
      "UPDATE trace SET _stamp = json_set(_stamp, '$.cursor', '1.0') WHERE trace(b)",
      ['reordered trace b'],
    ],
    [
      'an old version',
      "UPDATE superseded SET _body = replace(_body, 'one', 'uno') WHERE trace(grown)",
      ['edited trace grown'],
    ],
    ['a deleted record', drop('a'), ['deleted trace a']],
    ['a deleted old version', 'DELETE FROM superseded WHERE trace(grown)', ['deleted trace grown']],
    [
      'a version rolled back',
      'UPDATE trace SET (_body, _stamp) = (SELECT _body, _stamp FROM superseded WHERE trace(grown)) WHERE trace(grown)',
      ['deleted trace grown'],
    ],
    [
      'a deletion dressed as an erasure',
      `${drop('a')} INSERT INTO seals VALUES (@scope, 'trace', 'a', 'erased', 'erased')`,
      ['deleted trace a'],
    ],
    [
      'an erasure dressed as expiry',
      "UPDATE seals SET reason = 'expired' WHERE trace(private)",
      ['deleted trace private'],
    ],
    ['a lifted seal', 'DELETE FROM seals WHERE trace(old)', ['deleted trace old']],
    ['an inserted record', copy('forged'), ['inserted trace forged']],
    [
      'a deleted entry',
      'DELETE FROM ledger WHERE tenant = @tenant AND seq = 3',
      ['chain 3', 'inserted removal pruned', 'inserted removal erased'],
    ],
    [
      'a broken entry',
      "UPDATE ledger SET records = '[' WHERE tenant = @tenant AND seq = 4",
      ['chain 4', 'inserted trace last'],
    ],
  ])('%s', async (_what, sql, expected) => {
    const { scope, findings } = await seeded(subject);
    editor(scope)(sql);
    expect(await findings()).toEqual(expected);
  });

  test('two entries swapped', async () => {
    const { scope, findings } = await seeded(subject);
    const move = (from, to) => `UPDATE ledger SET seq = ${to} WHERE tenant = @tenant AND seq = ${from};`;
    editor(scope)(move(3, 9) + move(4, 3) + move(9, 4));
    expect(await findings()).toEqual(expect.arrayContaining(['chain 3', 'chain 4', 'reordered trace last']));
  });

  test("a link hidden from a requirement's lookup", async () => {
    const { ctx, scope, findings } = await seeded(subject);
    await ctx.store.append([revision('child', { artifact_path: 'src/b.ts', parent_artifact_id: 'r' })]);
    await catchUp(ctx);
    editor(scope)('DELETE FROM link_sources WHERE _scope IN (SELECT _scope FROM scopes WHERE tenant = @tenant)');
    expect(await findings()).toEqual([expect.stringMatching(/^index link /)]);
  });

  test('a shortened or rewritten chain, which only a checkpoint exposes', async () => {
    const { ctx, scope, checkpoint, findings } = await seeded(subject);
    editor(scope)(`${drop('last')} DELETE FROM ledger WHERE tenant = @tenant AND seq = 4; DELETE FROM state`);
    expect(await findings()).toEqual([]);
    expect(await findings(checkpoint)).toEqual(['checkpoint 4']);
    await ctx.store.append([trace('last', { decision: 'A better story' })]);
    expect(await findings()).toEqual([]);
    expect(await findings(checkpoint)).toEqual(['checkpoint 4']);
  });
});

describeStore('elasticsearch', 'verify names what was tampered with', (subject) => {
  function editor(scope) {
    const { client, name } = subject.place;
    const at = ({ index, id }) => ({ index: name(index), id });
    return {
      trace: (id) => at(addressOf(scope, 'trace', id)),
      removal: (id) => at(addressOf(scope, 'removal', id)),
      old: (id) => at(supersededAddressOf(scope, 'trace', id, 1)),
      entry: (seq) => at({ index: 'cot-ledger', id: `${scope.tenant}:${seq}` }),
      read: async (address) => (await client.get(address))._source,
      put: (address, document) => client.index({ ...address, document }),
      set: (address, doc) => client.update({ ...address, doc }),
      drop: (address) => client.delete(address),
    };
  }

  test('records, each in another way', async () => {
    const { ctx, scope, findings } = await seeded(subject);
    const e = editor(scope);
    const cases = {
      body: ['edited', (at) => e.set(at, { agent_id: 'other' })],
      filter: ['edited', (at) => e.set(at, { throughline: { day: '2001-01-01' } })],
      terms: ['edited', (at) => e.set(at, { throughline: { terms: 'nothing' } })],
      copied: ['edited', async (at) => e.put({ ...at, id: 'copy' }, { ...(await e.read(at)), agent_id: 'x' })],
      moved: ['reordered', (at) => e.set(at, { stamp: { cursor: '1.0' } })],
      dropped: ['deleted', e.drop],
      'in-another-tenant': ['deleted', (at) => e.set(at, { tenant_id: 'elsewhere' })],
      'as-if-erased': ['deleted', (at) => e.set(at, { throughline: { sealed: 'erased', removal_id: 'erased' } })],
    };
    await ctx.store.append(Object.keys(cases).map((id) => trace(id)));
    for (const [id, [, tamper]] of Object.entries(cases)) await tamper(e.trace(id));
    await e.set(e.old('grown'), { decision: 'uno' });
    await e.set(e.removal('pruned'), { 'removal.reason': 'erased' });
    await e.put(e.trace('forged'), { ...(await e.read(e.trace('b'))), id: 'forged' });

    const named = Object.entries(cases).map(([id, [problem]]) => `${problem} trace ${id}`);
    named.push('edited trace grown', 'edited removal pruned', 'inserted trace forged');
    expect((await findings()).sort()).toEqual(named.sort());
  });

  test.each([
    ['a deleted entry', (e) => e.drop(e.entry(3)), ['chain 3', 'inserted removal erased', 'inserted removal pruned']],
    ['an edited entry', (e) => e.set(e.entry(4), { received_at: '2999' }), ['chain 4', 'edited trace last']],
  ])('%s', async (_what, tamper, expected) => {
    const { scope, findings } = await seeded(subject);
    await tamper(editor(scope));
    expect((await findings()).sort()).toEqual(expected);
  });

  test('a rewritten chain, which only a checkpoint exposes', async () => {
    const { scope, checkpoint, findings } = await seeded(subject);
    const e = editor(scope);
    const digest = sha256(digestedJson('trace', trace('last', { git_user: 'other' }).body));
    const entry = await e.read(e.entry(4));
    entry.records[0].digest = digest;
    await e.put(e.entry(4), { ...entry, hash: entryHash(entry) });
    await e.set(e.trace('last'), { git_user: 'other', stamp: { digest } });
    expect(await findings()).toEqual([]);
    expect(await findings(checkpoint)).toEqual(['checkpoint 4']);
  });
});
