import { recorderOptions } from '@throughline/runtime/recording';
import { expect, test } from 'vitest';
import { isOnDefaultBranch, trunksOf } from '../../packages/repository/src/history/index.ts';
import { sandbox } from '../kit/index.ts';

/** A repository on its first branch, with other branches and refs at the same commit. */
function repository([first, ...others], remoteHeads = {}) {
  const box = sandbox();
  box.git('checkout', '-qb', first);
  box.commit('Start');
  for (const name of others) box.git('update-ref', `refs/${name.includes('/') ? 'remotes' : 'heads'}/${name}`, 'HEAD');
  for (const [remote, name] of Object.entries(remoteHeads))
    box.git('symbolic-ref', `refs/remotes/${remote}/HEAD`, `refs/remotes/${remote}/${name}`);
  return box;
}

test.each([
  [['stable', 'main', 'origin/stable'], { origin: 'stable' }, { name: 'stable', ref: 'origin/HEAD' }, true],
  [['x', 'fork/x', 'origin/y'], { fork: 'x', origin: 'y' }, { name: 'y', ref: 'origin/HEAD' }, false],
  [['stable', 'main', 'upstream/stable'], { upstream: 'stable' }, { name: 'stable', ref: 'upstream/HEAD' }, true],
  [['feature', 'origin/master'], {}, { name: 'master', ref: 'origin/master' }, false],
  [['develop', 'main'], {}, { name: 'main', ref: 'main' }, false],
  [['develop', 'feature'], {}, { name: 'develop', ref: 'develop' }, true],
  [['only'], {}, undefined, true],
  [['one', 'two'], {}, undefined, false],
])('the default branch among %j, where remotes name %j', async (branches, heads, trunk, isOnIt) => {
  const { root } = repository(branches, heads);
  expect((await trunksOf(root))[0]).toEqual(trunk);
  expect(await isOnDefaultBranch(root)).toBe(isOnIt);
});

test('a detached HEAD is on the default branch only at its tip', async () => {
  const box = repository(['work', 'origin/stable'], { origin: 'stable' });
  box.git('checkout', '-q', '--detach');
  expect(await isOnDefaultBranch(box.root)).toBe(true);
  box.commit('More');
  expect(await isOnDefaultBranch(box.root)).toBe(false);
});

test('`develop` beside `main` gives its name to no task', async () => {
  const project = await repository(['develop', 'main']).open();
  expect((await recorderOptions(project)).defaultBranch).toBe('develop');
});
