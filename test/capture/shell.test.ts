import { fingerprint, fingerprintEdits } from '@throughline/core/lines';
import { describe, expect, it } from 'vitest';
import { captured, claude, enrolled, hook } from './agent.ts';

const LOANS = 'def days():\n    return 14\n';
const FINES = 'def fine(days):\n    return days * 25\n';
const FILES = { 'loans.py': LOANS, 'fines.py': FINES, 'gen.sh': 'echo "TABLE = [1, 2]" > table.py\n' };
const RAISE = "sed -i.bak 's/14/21/' loans.py && rm loans.py.bak";

async function working(files = FILES) {
  const box = enrolled(files);
  const agent = claude(box);
  await agent.prompt('Change the loan rules');
  return { box, agent };
}

/** Adds a branch `theirs`, on which someone else changed fines.py and added holds.py. */
function withTheirBranch(box) {
  box.git('checkout', '-qb', 'theirs');
  box.write({ 'fines.py': FINES.replace('25', '30'), 'holds.py': 'HOLDS = 3\n' });
  box.commit('Their work');
  box.git('checkout', '-q', 'main');
}

describe('what a shell command changed', () => {
  it('is recorded for sed, heredocs, generators, moves and removals, though the tree has moved on', async () => {
    const { box, agent } = await working({ ...FILES, 'old name.py': 'NAME = "old"\n' });
    await agent.shell(RAISE);
    await agent.shell("cat > 'résumé.py' <<'END'\nCARDS = 2\nEND");
    await agent.shell('sh gen.sh; exit 1');
    await agent.shell('git mv fines.py fees.py');
    await agent.shell('rm old*.py');
    box.git('reset', '-q', '--hard');
    box.git('clean', '-qf');

    const { changes, revisions, traces } = await captured(box);
    expect(changes).toEqual([
      'created résumé.py',
      'created table.py',
      'deleted old name.py',
      'modified loans.py',
      'renamed fees.py',
    ]);
    expect(revisions[0].fingerprints).toEqual(fingerprintEdits([{ before: LOANS, after: LOANS.replace('14', '21') }]));
    expect(revisions[0].git_sha).toBe(box.git('rev-parse', 'HEAD'));
    expect(revisions[2].fingerprints).toEqual(fingerprint('TABLE = [1, 2]\n', { wholeFile: true }));
    expect(revisions[3].previous_path).toBe('fines.py');
    expect(traces[3].files_actual).toEqual(['fines.py', 'fees.py']);
  });

  it("holds an edit that the same command commits, but not a person's work that it commits too", async () => {
    const { box, agent } = await working();
    box.write({ 'fines.py': `${FINES}# by a person\n`, 'notes.txt': 'by a person\n' });
    await agent.shell(`${RAISE} && sh gen.sh && git add -A && git commit -qm Raise`);
    expect((await captured(box)).changes).toEqual(['created table.py', 'modified loans.py']);
  });

  it('holds the first commit of a repository', async () => {
    const { box, agent } = await working();
    box.git('checkout', '-q', '--orphan', 'fresh');
    await agent.shell('sh gen.sh && git add -A && git commit -qm First');
    expect((await captured(box)).changes).toEqual(['created table.py']);
  });

  it("leaves a person's uncommitted lines in the same file to the person", async () => {
    const { box, agent } = await working();
    const before = `${LOANS}\ndef renewals():\n    return 2\n`;
    box.write({ 'loans.py': before });
    await agent.shell(RAISE);
    const { revisions } = await captured(box);
    expect(revisions[0].fingerprints).toEqual(fingerprintEdits([{ before, after: before.replace('14', '21') }]));
  });

  it('leaves out what a person saves while a plain file command runs', async () => {
    const { box, agent } = await working();
    await agent.shell(RAISE, () => box.write({ 'fines.py': '# by a person\n' }));
    expect((await captured(box)).changes).toEqual(['modified loans.py']);
  });

  it('leaves out what git brought in or put back', async () => {
    const { box, agent } = await working({
      ...FILES,
      'update.sh': 'git merge -q theirs\n',
      'pop.sh': 'git stash pop\n',
    });
    withTheirBranch(box);
    box.write({ 'README.md': '# By a person\n' });
    for (const command of [
      'git stash',
      'git checkout -q theirs',
      'git switch main',
      'git stash pop && sh -c true',
      'git stash',
    ])
      await agent.shell(command);
    for (const command of [
      'sh pop.sh',
      'git checkout -- README.md',
      'git checkout theirs -- holds.py',
      'git reset --hard',
      'sh update.sh',
    ])
      await agent.shell(command);
    expect(box.read('holds.py')).toBe('HOLDS = 3\n');
    expect((await captured(box)).changes).toEqual([]);
  });

  it("keeps the agent's own part of a command that also takes in commits", async () => {
    const { box, agent } = await working();
    withTheirBranch(box);
    await agent.shell('git merge -q theirs && sh gen.sh && echo "GRACE = 1" >> fines.py');
    const { changes, revisions } = await captured(box);
    expect(changes).toEqual(['created table.py', 'modified fines.py']);
    const theirs = FINES.replace('25', '30');
    const ours = revisions.find((revision) => revision.artifact_path === 'fines.py');
    expect(ours.fingerprints).toEqual(fingerprintEdits([{ before: theirs, after: `${theirs}GRACE = 1\n` }]));
  });

  it("leaves out a merge's conflict markers", async () => {
    const { box, agent } = await working();
    withTheirBranch(box);
    box.write({ 'fines.py': FINES.replace('25', '40') });
    box.commit('Ours');
    await agent.shell('git merge theirs; sh -c "uname"');
    expect(box.read('fines.py')).toContain('<<<<<<<');
    expect((await captured(box)).changes).toEqual([]);
  });

  it("is ambiguous where two agents' commands overlap, and only there", async () => {
    const { box, agent } = await working();
    const other = claude(box, { session: 'session-b' });
    await other.prompt('Run the tests');
    const endOther = await other.begin('Bash', { command: 'make test' });
    await agent.shell('sh gen.sh');
    await endOther();
    await agent.shell(RAISE);
    const { revisions } = await captured(box);
    expect(
      revisions.map((revision) => [revision.session_id, revision.artifact_path, revision.ambiguous_with]).sort(),
    ).toEqual([
      ['session-a', 'loans.py', []],
      ['session-a', 'table.py', ['claude-code (session session-b)']],
      ['session-b', 'table.py', ['claude-code (session session-a)']],
    ]);
  });

  it("leaves out another agent's edit, and forgets a command that was denied", async () => {
    const { box, agent } = await working();
    const other = claude(box, { session: 'session-b' });
    await other.prompt('Add holds');
    await other.begin('Bash', { command: 'make denied' });
    await other.stop();
    await agent.shell('sh gen.sh', () => other.write('holds.py', 'HOLDS = 3\n'));
    const { revisions } = await captured(box);
    expect(
      revisions.map((revision) => [revision.session_id, revision.artifact_path, revision.ambiguous_with]).sort(),
    ).toEqual([
      ['session-a', 'table.py', []],
      ['session-b', 'holds.py', []],
    ]);
  });

  it('is recorded without lines for a binary or a very large file', async () => {
    const { box, agent } = await working();
    await agent.shell('head -c 9 /dev/zero > cover.bin; yes row | head -c 1100000 > dump.txt');
    const { revisions } = await captured(box);
    expect(revisions.map((revision) => [revision.change, revision.fingerprints])).toEqual([
      ['created', null],
      ['created', null],
    ]);
  });

  it('is recorded for every file, past the 2,000 that are compared', async () => {
    const files = Object.fromEntries(Array.from({ length: 1_010 }, (_, i) => [`old/${i}.py`, `N = ${i}\n`]));
    const { box, agent } = await working(files);
    await agent.shell('git mv old new');
    const { revisions } = await captured(box);
    expect(revisions.map((revision) => `${revision.previous_path} ${revision.artifact_path}`).sort()).toEqual(
      Object.keys(files)
        .map((path) => `${path} ${path.replace('old', 'new')}`)
        .sort(),
    );
  });

  it('is limited to the named files that were written, where git gives no snapshot', async () => {
    const box = enrolled(FILES);
    const agent = claude(box, { env: { PATH: box.home } });
    await agent.prompt('Change the loan rules');
    await agent.shell("sed -i.bak 's/14/21/' loans.py; false && sed -i.bak 's/25/30/' fines.py; true");
    expect((await captured(box)).changes).toEqual(['modified loans.py']);
    expect((await box.run(['doctor'])).stdout).toContain('Raise COT_HOOK_TIMEOUT_MS');
  });

  it('is limited to the files that it names where no hook ran before it', async () => {
    const box = enrolled(FILES);
    box.write({ 'fines.py': '# by a person\n', 'loans.py': LOANS.replace('14', '21') });
    await hook(box, { tool: 'Bash', arguments: { command: `${RAISE}; make` }, result: '', sessionId: 'own' });
    expect((await captured(box)).changes).toEqual(['modified loans.py']);
  });
});
