import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { describeStores } from './stores.ts';

describeStores('state', (subject) => {
  test('values are shared by connections, and listed by prefix in order', async () => {
    const { state } = subject.backend;
    const other = (await subject.open()).state;
    const long = `offset:${'é'.repeat(600)}`;
    await state.set('offset:b', { at: 1 });
    await state.set('offset:b', { at: [2] });
    await state.set(long, false);
    await state.set('offset:%*', 0);
    await state.set('offsets', 'other');
    await state.set('offset:gone', 1);
    await state.delete('offset:gone');
    await state.delete('never set');

    expect(await other.get('offset:b')).toEqual({ at: [2] });
    expect(await other.get('offset:gone')).toBeNull();
    expect(await other.list('offset:')).toEqual([
      { key: 'offset:%*', value: 0 },
      { key: 'offset:b', value: { at: [2] } },
      { key: long, value: false },
    ]);
    expect(await other.list('offset:%')).toHaveLength(1);
    expect(await other.exclusive('not a value', () => other.list(''))).toHaveLength(4);
  });

  test('exclusive work never overlaps, within a connection or across them', async () => {
    const states = [subject.backend.state, (await subject.open()).state, (await subject.open()).state];
    let inside = 0;
    const work = async () => {
      inside++;
      await sleep(15);
      return inside--;
    };
    const seen = await Promise.all([...states, ...states].map((state) => state.exclusive('index', work)));
    expect(seen).toEqual([1, 1, 1, 1, 1, 1]);
  });

  test('other names are free, and failed work lets go', async () => {
    const { state } = subject.backend;
    const failing = state.exclusive('a', () => state.exclusive('b', () => Promise.reject(new Error('broken'))));
    await expect(failing).rejects.toThrow('broken');
    expect(await (await subject.open()).state.exclusive('a', async () => 'free')).toBe('free');
  });

  test('an open store is healthy', async () => {
    expect(await subject.backend.health()).toEqual({ ok: true, detail: null });
  });
});
