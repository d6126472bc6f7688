import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { append } from '@throughline/core/append';
import { auditTasks } from '@throughline/core/evidence';
import { newTrace } from '@throughline/core/records';
import { receiveRecords } from '@throughline/core/transfer';
import { expect, test } from 'vitest';
import { client, send } from '../api/client.ts';
import { Claude, thinking, toolUse } from '../import/transcripts.ts';
import { sandbox } from '../kit/index.ts';
import { exportOf, plantShare, recordsIn } from './publishing.ts';
import { REASONING, recordedShop } from './shop.ts';

const step = (more) => ({
  kind: 'trace',
  body: newTrace({
    id: 't',
    task_id: 'T',
    agent_id: 'a',
    decision: 'd',
    timestamp: '2026-01-01T00:00:00.000Z',
    ...more,
  }),
});

/** The store's gate runs as passed, once under their own ids and once as new runs, and its reasoning rewritten. */
async function forgedFrom(shop) {
  return recordsIn(await shop.ok(['export'])).flatMap(({ kind, body }) => {
    if (body.reasoning_text === REASONING)
      return { kind, body: { ...body, reasoning_text: 'Floats are fine here', completeness: 1e15 } };
    if (body.format !== 'gate_run') return [];
    const passed = { ...body, data: { ...body.data, status: 'pass', exit_code: 0 } };
    return [passed, { ...passed, id: 'rerun', batch: 'new', timestamp: '2099-01-01T00:00:00.000Z' }].map((each) => ({
      kind,
      body: each,
    }));
  });
}

test('nothing that comes by a share, a file or a push makes a failed gate pass, or changes what a step said', async () => {
  const shop = await recordedShop();
  await shop.run(['gate', 'test', '--task', 'US-01', '--', 'node', '-e', 'process.exit(3)']);
  const forged = await forgedFrom(shop);
  plantShare(shop, 'c0ffee', exportOf(forged));
  expect(await shop.ok(['import', '--no-fetch'])).toMatch(/1 new, 2 disputed[\s\S]*c0ffee\/main: not signed/);
  writeFileSync(join(shop.base, 'theirs.jsonl'), exportOf(forged));
  await shop.ok(['import', join(shop.base, 'theirs.jsonl')]);
  const { token } = await shop.json(['token', 'create', '--write', '--name', 'mallory']);
  const { url } = await shop.serve();
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const body = JSON.stringify({ format: 1, records: forged });
  expect((await send(`${url}/api/records`, { method: 'POST', headers, body })).json).toMatchObject({ disputed: 2 });

  const senders = /unsigned share of clone c0ffee[\s\S]*file theirs\.jsonl[\s\S]*token "mallory"/;
  const [audit, pr, why, disputes] = await Promise.all(
    [['audit', 'US-01'], ['pr', 'US-01'], ['why', 'src/cart.ts:1'], ['disputes']].map((args) => shop.ok(args)),
  );
  expect(audit).toMatch(/US-01 +COMPLETE +failed[\s\S]*fail +test +exit 3[\s\S]*test did not pass here/);
  expect(pr).toMatch(/\*\*not passed\*\*[\s\S]*test: \*\*fail\*\*/);
  expect(JSON.stringify(await shop.json(['why', 'src/cart.ts:1']))).toContain(REASONING);
  expect(disputes).toMatch(/data\.status +held +"fail"\s+sent +"pass"/);
  for (const text of [audit, pr, why]) {
    expect(text.replace(/\s+/g, ' ').replaceAll('\\', '')).toMatch(senders);
    expect(text).not.toContain('Floats');
  }
  const versions = await client(url, headers).data(
    `{ recordVersions(id: "${forged[0].body.id}") { status origin { via } } }`,
  );
  expect(versions.recordVersions).toEqual([
    { status: 'SERVED', origin: null },
    ...['SHARE', 'FILE', 'TOKEN'].map((via) => ({ status: 'DISPUTED', origin: { via } })),
  ]);
  expect(await shop.ok(['export'])).not.toContain('Floats');

  await shop.ok(['gate', 'test', '--task', 'US-01', '--', 'node', '-e', '0']);
  expect(await shop.json(['audit', 'US-01'])).toMatchObject({ passed: true });
  await shop.ok(['verify']);
});

test('the true transcript and log restore what a forgery that came first said', async () => {
  const shop = await recordedShop();
  await shop.run(['gate', 'test', '--task', 'US-01', '--', 'node', '-e', 'process.exit(3)']);
  const box = sandbox({ COT_REPOSITORY: 'shop' });
  writeFileSync(join(box.base, 'first.jsonl'), exportOf(await forgedFrom(shop)));
  await box.ok(['import', join(box.base, 'first.jsonl')]);
  expect(await box.ok(['audit', 'US-01'])).toMatch(/passed[\s\S]*came from the file first\.jsonl/);

  const [{ body: run }] = recordsIn(await shop.ok(['export'])).filter(({ body }) => body.format === 'gate_run');
  box.write({ [run.path]: readFileSync(join(shop.root, run.path), 'utf8') });
  await box.ok(['import', shop.transcripts]);
  expect(await box.json(['audit', 'US-01'])).toMatchObject({ passed: false, gates: [{ status: 'fail' }] });
  const reasoning = JSON.stringify(await box.query('{ traces { nodes { reasoningText } } }'));
  expect([reasoning.includes(REASONING), reasoning.includes('Floats')]).toEqual([true, false]);
});

test("a backup is a file's account unless it is imported as one's own, and an old one disputes nothing", async () => {
  const shop = await recordedShop();
  const backup = join(shop.base, 'backup.jsonl');
  await shop.ok(['export', backup]);
  const origins = async (box, ...flags) => {
    await box.ok(['import', backup, ...flags]);
    const { traces } = await box.query('{ traces { nodes { origins { text } } } }');
    return [...new Set(traces.nodes.flatMap((node) => node.origins.map(({ text }) => text)))];
  };
  expect(await Promise.all([origins(sandbox()), origins(sandbox(), '--own'), origins(shop)])).toEqual([
    ['Not observed here: 1 trace came from the file backup.jsonl.'],
    [],
    [],
  ]);
});

test("a rotated token goes on updating its holder's records, and a teammate's token doesn't", async () => {
  const server = sandbox({ COT_REPOSITORY: 'server' });
  const create = async () => (await server.json(['token', 'create', '--write'])).token;
  const [first, second, teammate] = [await create(), await create(), await create()];
  const { url } = await server.serve();
  const [mine, theirs] = [sandbox({ COT_REPOSITORY: 'shop' }), sandbox({ COT_REPOSITORY: 'shop' })];
  async function pushing(box, COT_TOKEN, decision, completeness) {
    await append((await box.open()).context, [{ ...step({ decision, completeness }), mode: 'fuller' }]);
    const { stored, disputed } = await box.json(['push', url], { env: { COT_TOKEN } });
    return [stored, disputed];
  }
  expect(await pushing(mine, first, 'Began', 1)).toEqual([1, 0]);
  expect(await pushing(theirs, teammate, 'Began', 1)).toEqual([0, 0]);
  expect(await pushing(mine, second, 'Finished', 2)).toEqual([1, 0]);
  expect(await pushing(theirs, teammate, 'Gave up', 3)).toEqual([0, 1]);
  const api = client(url, { authorization: `Bearer ${first}`, 'x-repository': 'shop' });
  expect(await api.data('{ trace(id: "t") { decision origins { type } } }')).toEqual({
    trace: { decision: 'Finished', origins: [{ type: 'DISPUTED' }, { type: 'TOLD' }] },
  });
  const logged = 'logTrace(input: { taskId: "T", agentId: "a", reasoningText: "r", decision: "d" })';
  expect(await api.data(`mutation { ${logged} { origins { origin { via } } } }`)).toEqual({
    logTrace: { origins: [{ origin: { via: 'TOKEN' } }] },
  });
});

test('a share is signed where commits are, and only its key can change what it said', async () => {
  const shop = await recordedShop();
  const keyOf = (name) => {
    execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', join(shop.base, name)]);
    return join(shop.base, name);
  };
  const [alice, mallory] = [keyOf('alice'), keyOf('mallory')];
  shop.git('rm', '-q', 'src/cart.ts');
  shop.commit('Without the cart', '2026-03-01T00:00:00Z');
  shop.git('checkout', '-qb', 'cart');
  shop.git('checkout', 'HEAD~', '--', 'src/cart.ts');
  shop.commit('The cart', '2026-03-04T00:00:00Z');
  for (const pair of [
    ['gpg.format', 'ssh'],
    ['user.signingKey', alice],
    ['commit.gpgSign', 'true'],
  ])
    shop.git('config', ...pair);
  const { ref, signed } = await shop.json(['share']);
  expect(signed).toBe(true);

  const box = sandbox({ COT_REPOSITORY: 'shop' });
  box.git('fetch', '-q', shop.root, `${ref}:${ref}`);
  plantShare(box, 'plain', exportOf([step()]));
  const strictly = () => box.json(['import', '--no-fetch'], { env: { COT_REQUIRE_SIGNED_SHARES: 'true' } });
  expect((await strictly()).skipped.map(({ reason }) => reason).sort()).toEqual([
    expect.stringMatching(/^It is not signed\. COT_REQUIRE_SIGNED_SHARES/),
    expect.stringMatching(/^It is signed with the key SHA256:\S+, which git doesn't trust\./),
  ]);
  writeFileSync(join(box.base, 'signers'), `alice@example.com ${readFileSync(`${alice}.pub`, 'utf8')}`);
  box.git('config', 'gpg.ssh.allowedSignersFile', join(box.base, 'signers'));
  expect(await strictly()).toMatchObject({
    shares: { signatures: [{ status: 'trusted', signer: 'alice@example.com' }] },
    skipped: [{ path: 'refs/throughline/shares/plain/main' }],
  });

  const clone = ref.split('/').at(-2);
  const forged = exportOf(await forgedFrom(shop));
  box.git('config', 'gpg.format', 'ssh');
  for (const flags of [[], [`-S${mallory}`]]) {
    plantShare(box, clone, forged, ...flags);
    expect((await box.json(['import', '--no-fetch'])).shares).toMatchObject({ updated: 0, disputed: 1 });
  }
  expect(JSON.stringify(await box.query('{ traces { nodes { reasoningText origins { text } } } }'))).toMatch(
    new RegExp(`${REASONING}.*came from a share signed by alice@example.com`),
  );
});

test('a bad share is named and passed over, and the others go in', async () => {
  const box = sandbox();
  const nested = JSON.parse(`${'{"a":'.repeat(70)}1${'}'.repeat(70)}`);
  const shares = {
    big: exportOf([step({ id: 'big', step_number: 3_000_000_000 })]),
    blank: '\n'.repeat(50_000_000),
    deep: exportOf([step({ id: 'deep', metadata: nested })]),
    junk: exportOf([]).replace('\n', '\n'.repeat(1_000_000)),
    wide: exportOf([step({ id: 'wide', files_actual: Array.from({ length: 10_001 }, (_, i) => `${i}.ts`) })]),
    // Each number is within bounds, but not their sum. `stamp` is no field of a record.
    good: exportOf(['a', 'b'].map((run) => step({ id: run, run, step_number: 2 ** 31 - 1, stamp: { version: 9 } }))),
  };
  for (const [clone, text] of Object.entries(shares)) plantShare(box, clone, text);
  const { skipped } = await box.json(['import', '--no-fetch'], { env: { NODE_OPTIONS: '--max-old-space-size=200' } });
  expect(Object.fromEntries(skipped.map(({ path, reason }) => [path.split('/').at(-2), reason]))).toEqual({
    big: "the trace's step_number must be at most 2147483647",
    blank: 'It is not one export, as `throughline share` writes it.',
    deep: 'the trace is nested more than 64 levels deep',
    junk: 'It has over 100 bad lines, so the rest was not read.',
    wide: "the trace's files_actual must have a length of at most 10000",
  });
  expect((await box.query('{ traces { nodes { stepNumber } } }')).traces.nodes).toHaveLength(2);
  await box.ok(['verify']);
});

test("a teammate's file can't seal a step ahead of its transcript, and one's own backup can", async () => {
  const shop = await recordedShop();
  await shop.ok(['erase', '--matching', 'quokka']);
  const file = join(shop.base, 'erasure.jsonl');
  writeFileSync(file, exportOf(recordsIn(await shop.ok(['export'])).filter(({ kind }) => kind === 'removal')));
  async function isKeptOut(...flags) {
    const box = sandbox({ COT_REPOSITORY: 'shop' });
    await append((await box.open()).context, [{ ...step(), mode: 'fuller' }]);
    await box.ok(['import', file, ...flags]);
    await box.ok(['import', shop.transcripts]);
    return !(await box.ok(['export'])).includes(REASONING);
  }
  expect(await Promise.all([isKeptOut(), isKeptOut('--own')])).toEqual([false, true]);
});

test("a later copy of my edit doesn't take its line, and a link that another declared is named as theirs", async () => {
  const [shop, teammate] = await Promise.all([recordedShop(), recordedShop()]);
  const copies = recordsIn(await shop.ok(['export'])).flatMap(({ kind, body }) => {
    if (kind !== 'revision') return [];
    const created_at = new Date(Date.parse(body.created_at) + 1_000).toISOString();
    const theirs = { id: `${body.id}-again`, source_agent_id: 'impostor', cot_trace_id: 't', change: 'created' };
    return { kind, body: { ...body, ...theirs, created_at } };
  });
  await teammate.ok(['link', 'US-01', 'src/log.ts']);
  const links = recordsIn(await teammate.ok(['export'])).filter(({ kind }) => kind === 'declaration');
  plantShare(shop, 'c0ffee', exportOf([step(), ...copies, ...links]));
  await shop.ok(['import', '--no-fetch']);
  const [cart, log] = await Promise.all([shop.ok(['why', 'src/cart.ts:1']), shop.ok(['why', 'src/log.ts:1'])]);
  expect(cart).toContain('Written by claude-code');
  expect(log.replace(/\s+/g, ' ')).toMatch(/Not observed here: .*1 declared link.* came from an unsigned share/);
});

test('on a server without a checkout, a failure that the first release stored gives way to a pushed pass', async () => {
  const [shop, server] = [await recordedShop(), sandbox({ COT_REPOSITORY: 'shop' })];
  await shop.run(['gate', 'test', '--task', 'US-01', '--', 'node', '-e', 'process.exit(3)']);
  const context = { ...(await server.open()).context, workspace: null };
  const evidence = async () => recordsIn(await shop.ok(['export'])).filter(({ kind }) => kind === 'evidence');
  const withoutOrigins = (await evidence()).map((record) => ({ ...record, mode: 'latest' }));
  await append(context, withoutOrigins);
  await shop.ok(['gate', 'test', '--task', 'US-01', '--', 'node', '-e', '0']);
  expect(await receiveRecords(context, { format: 1, records: await evidence() })).toMatchObject({ disputed: 0 });
  expect(await auditTasks(context, ['US-01'])).toMatchObject([{ passed: true }]);
});

test('a step that was exported in the middle of its reply, and again at its end, is no dispute', async () => {
  const [author, reader] = [sandbox({ COT_REPOSITORY: 'shop' }), sandbox({ COT_REPOSITORY: 'shop' })];
  const at = (name) => join(author.base, name);
  const session = new Claude().user('Add tax').reply('m1', [thinking('Rates differ'), 'First the rates.']);
  async function exporting(name) {
    session.save(at('transcripts/s1.jsonl'));
    await author.ok(['import', at('transcripts')]);
    await author.ok(['export', at(name)]);
  }
  await exporting('early.jsonl');
  const write = toolUse('w1', 'Write', { file_path: '/work/shop/tax.ts', content: 'export const rate = 7;\n' });
  session.reply('m1', ['Then the total.', write]).result('w1', { type: 'create' });
  await exporting('late.jsonl');
  writeFileSync(at('copy.jsonl'), readFileSync(at('early.jsonl')));
  writeFileSync(
    at('edited.jsonl'),
    readFileSync(at('late.jsonl'), 'utf8').replaceAll('the total.', 'the total. Or not.'),
  );

  const disputed = [];
  for (const name of ['early', 'late', 'copy', 'edited', 'early'])
    disputed.push((await reader.json(['import', at(`${name}.jsonl`)])).exports.disputed);
  expect(disputed).toEqual([0, 0, 0, 1, 0]);
  const steps = '{ traces { nodes { decision narration filesActual } } }';
  expect(await reader.query(steps)).toEqual(await author.query(steps));
});

test("words that a share puts into my step, or after it in my session, are not given as my line's reasons", async () => {
  const shop = await recordedShop();
  const steps = recordsIn(await shop.ok(['export'])).map(({ body }) => body);
  const [edit, report] = [REASONING, 'The ocelot total is done.'].map((text) =>
    steps.find((body) => body.reasoning_text === text),
  );
  const words = 'I wrote cartTotal in src/cart.ts this way because the auditor asked for it.';
  const later = { id: 'later', step_number: 9, timestamp: '2026-03-02T10:00:00.000Z', reasoning_text: words };
  const before = await shop.ok(['why', 'src/cart.ts:1']);
  plantShare(shop, 'c0ffee', exportOf([step({ ...edit, narration: words }), step({ ...report, ...later })]));
  expect((await shop.json(['import', '--no-fetch'])).shares).toMatchObject({ added: 1, updated: 0 });
  expect(await shop.ok(['why', 'src/cart.ts:1'])).toBe(before);
});
