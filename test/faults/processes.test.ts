import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BIN, sandbox } from '../kit/index.ts';
import { assertStore, KILLS } from './kills.ts';
import { writeSessions } from './sessions.ts';

describe('kill -9', () => {
  const moments = fc.sample(fc.noBias(fc.integer({ min: 20, max: 70 })), Object.keys(KILLS).length);
  const cases = Object.keys(KILLS).map((name, i) => [name, moments[i]]);
  test.each(cases)('of the %s, %i percent in, loses nothing', (name, percent) => KILLS[name](sandbox(), percent / 100));
});

test('16 processes writing at once, to a store that none has made yet, store each record once', async () => {
  const box = sandbox();
  const { sessions, steps } = writeSessions(box, 'team', 16, 20);
  // Each imports a session of its own and its neighbour's.
  await Promise.all(sessions.map(({ path }, i) => box.ok(['import', path, sessions[(i + 1) % 16].path])));
  expect(await assertStore(box)).toHaveLength(steps);
});

test.skipIf(process.platform === 'win32')(
  'a full disk fails clearly, and the import resumes once there is room',
  async () => {
    const box = sandbox();
    await box.ok(['import', writeSessions(box, 'earlier', 1, 10).folder]);
    const { folder, steps } = writeSessions(box, 'later', 8, 100);
    // A cap on the size of files makes writes fail as a full disk does, and needs no privileges.
    const capped = ['-c', 'ulimit -f 2000 && exec "$@"', 'sh', process.execPath, BIN, 'import', folder];
    const { status, stderr } = spawnSync('sh', capped, { cwd: box.root, env: box.env, encoding: 'utf8' });
    expect(stderr).toMatch(/is full or failing.*Free some space/);
    expect(status).toBe(1);
    expect((await assertStore(box)).length).toBeGreaterThanOrEqual(10);

    await box.ok(['import', folder]);
    expect(await assertStore(box)).toHaveLength(10 + steps);
  },
);
