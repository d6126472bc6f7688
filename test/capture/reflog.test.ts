import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fingerprintEdits } from '@throughline/core/lines';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { lacks, sandbox } from '../kit/index.ts';
import { captured, claude, STEADY } from './agent.ts';
import { copiesOf } from './machine.ts';

const NEW_GIT = copiesOf('git').find((git) =>
  /--ref-format/.test(spawnSync(git, ['init', '-h'], { encoding: 'utf8' }).stdout),
);
const EARLIER = '2024-01-01T00:00:00Z';

afterEach(() => vi.unstubAllEnvs());

describe.each([
  ['no reflog', ['init', '-q'], false],
  ['reftable', ['init', '-q', '--ref-format=reftable'], lacks(NEW_GIT, 'git 2.45 or later')],
])('with %s', (layout, init, skipped) => {
  async function working() {
    if (layout === 'reftable') vi.stubEnv('PATH', `${dirname(NEW_GIT)}${delimiter}${process.env.PATH}`);
    const box = sandbox(STEADY);
    rmSync(join(box.root, '.git'), { recursive: true });
    box.git(...init);
    if (layout !== 'reftable') box.git('config', 'core.logAllRefUpdates', 'false');
    box.write({ 'loans.py': 'DAYS = 14\n', 'fines.py': 'FINE = 25\n', '.git/throughline/enrolled': '{}' });
    box.commit('Start', EARLIER);
    box.git('checkout', '-qb', 'rules');
    const agent = claude(box);
    await agent.prompt('Change the loan rules');
    return { box, agent };
  }

  it.skipIf(skipped)('an edit that its command commits or amends is recorded, with HEAD and the branch', async () => {
    const { box, agent } = await working();
    const start = box.git('rev-parse', 'HEAD');
    await agent.write('holds.py', 'HOLDS = 3\n');
    await agent.shell(
      'echo "DAYS = 21" > loans.py && git commit -qam One && sh -c "echo A > a.py" && git add -A && git commit -qm Two',
    );
    box.commit('Long ago', EARLIER);
    await agent.shell('echo "FINE = 30" > fines.py && git commit -qa --amend -m Three');
    const { changes, revisions, traces } = await captured(box);
    expect(changes).toEqual(['created a.py', 'created holds.py', 'modified fines.py', 'modified loans.py']);
    expect(revisions[0].git_sha).toBe(start);
    expect(traces[0].task_id).toBe('rules');
    expect(revisions.find(({ artifact_path }) => artifact_path === 'loans.py').fingerprints).toEqual(
      fingerprintEdits([{ before: 'DAYS = 14\n', after: 'DAYS = 21\n' }]),
    );
  });

  it.skipIf(skipped)("what a script merged, picked, reverted or unstashed is not the agent's", async () => {
    const { box, agent } = await working();
    for (const name of ['merged', 'picked']) {
      box.git('checkout', '-qb', name, 'main');
      box.write({ [`${name}.py`]: 'THEIRS = 1\n' });
      box.commit('Their work', EARLIER);
    }
    box.git('checkout', '-q', 'main');
    box.write({ 'fines.py': 'FINE = 99\n' });
    box.git('stash');
    const script = (text) => {
      box.write({ '../script.sh': text });
      return agent.shell('sh ../script.sh');
    };
    await script('git merge -q merged && echo "DAYS = 21" > loans.py && git commit -qam Own');
    for (const text of ['git cherry-pick picked', 'git revert --no-edit HEAD', 'git stash pop']) await script(text);
    expect([box.read('fines.py'), box.git('rev-list', '--count', 'HEAD')]).toEqual(['FINE = 99\n', '5']);
    expect((await captured(box)).changes).toEqual(['modified loans.py']);
  });
});
