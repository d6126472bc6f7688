import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { LAYOUT_VERSION } from '@throughline/core/ports';
import { expect, onTestFinished, test } from 'vitest';
import { startRelay } from '../faults/relay.ts';
import { at, removal, trace } from './drafts.ts';
import { describeStore, describeStores } from './stores.ts';

const TRACES = 2_400;
const REFUSAL = { code: 'FORMAT_TOO_NEW', message: expect.stringContaining('Upgrade Throughline') };

async function runNextRelease({ kind, place }, scope, killAtRow = null) {
  const argument = JSON.stringify({ kind, options: place.options, scope, killAtRow });
  const added = { index: place.name?.('cot-notes'), ignore_unavailable: true };
  onTestFinished(() => place.client?.indices.delete(added));
  const args = ['--import', 'tsx', join(import.meta.dirname, 'next-release.ts'), argument];
  return JSON.parse((await promisify(execFile)(process.execPath, args)).stdout);
}

/** Among them are one with two versions, and one that is erased. */
async function fill(store, count) {
  await store.append(Array.from({ length: count }, (_, i) => trace(`t${i}`, { timestamp: at(1_000 * i) })));
  await store.append([trace('t1', { decision: 'Read' }), removal('r', ['t2'])]);
}

describeStores('an upgrade that adds a field, a kind and an index', (subject) => {
  test('goes on after a kill, keeps every digest, and stops older processes', async () => {
    const { scope, store } = subject.fresh();
    await fill(store, TRACES);
    const [{ stamp }] = await store.get('trace', ['t0']);

    await expect(runNextRelease(subject, scope, TRACES - 100)).rejects.toMatchObject({ signal: 'SIGKILL' });
    const opening = async () => (await subject.open()).store(scope).head();
    await expect(opening()).rejects.toThrow(`has layout ${LAYOUT_VERSION + 3}`);
    const running = [
      () => store.get('trace', ['t0']),
      () => store.head(),
      () => store.append([trace('late')]),
      () => store.find([{ from: 'trace', limit: 1 }]),
      () => store.clearIndex(),
      () => subject.backend.state.set('key', 1),
    ];
    for (const use of running) await expect(use()).rejects.toMatchObject(REFUSAL);
    expect(await subject.backend.health()).toEqual({ ok: false, detail: REFUSAL.message });

    const both = await Promise.all([1, 2].map(() => runNextRelease(subject, scope)));
    expect(both[0].upgradedRows + both[1].upgradedRows).toBe(TRACES - 1 - 2_000);
    for (const found of both) {
      expect(found).toMatchObject({
        again: 'unchanged',
        health: { ok: true },
        moods: ['calm', 'calm', 'calm'],
        digest: stamp.digest,
        calm: TRACES - 1,
        edits: TRACES - 1,
        tense: ['new'],
        notes: ['n'],
        seals: ['erased'],
        findings: [],
      });
    }
    await expect(opening()).rejects.toMatchObject(REFUSAL);
  });
});

describeStore('elasticsearch', 'older servers amid a write', (subject) => {
  /** Resolves once a new writer's append has come to the request that `stopsAt` picks, and waits there. */
  async function heldUp(scope, draft, stopsAt) {
    const relay = await startRelay();
    onTestFinished(relay.close);
    const writer = {};
    await new Promise((reached) => {
      const goOn = new Promise((resolve) => Object.assign(writer, { goOn: resolve }));
      relay.meddle = async (request, pass) => {
        if (!stopsAt(request)) return pass();
        reached();
        await goOn;
        return pass();
      };
      writer.outcome = subject
        .open({ url: relay.url })
        .then((backend) => backend.store(scope).append([draft]))
        .catch((error) => error);
    });
    return writer;
  }

  test('have what they committed upgraded, and commit nothing more', async () => {
    const { scope, store } = subject.fresh();
    await fill(store, 3);
    const uncommitted = await heldUp(scope, trace('refused'), ({ url }) => url.includes('_create'));
    const committed = await heldUp(scope, trace('kept'), ({ writes, body }) => writes && body.includes('cot-traces'));

    const upgraded = { calm: 3, edits: 3, findings: [] };
    expect(await runNextRelease(subject, scope)).toMatchObject(upgraded);
    for (const writer of [uncommitted, committed]) writer.goOn();
    expect(await uncommitted.outcome).toMatchObject(REFUSAL);
    expect(await committed.outcome).toEqual(['created']);
    expect(await runNextRelease(subject, scope)).toMatchObject({ ...upgraded, upgradedRows: 0 });
  });
});
