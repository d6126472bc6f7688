import { copyFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runImport } from '@throughline/runtime/import';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { captured, claude, enrolled, filesBelow } from './agent.ts';

async function twoChanges(agent) {
  await agent.prompt('Let members renew a loan');
  await agent.write('renew.py', 'def renew(loan):\n    return loan.extend(14)\n', 'Renewal belongs in its own file.');
  await agent.shell('uname > machine.txt');
  await agent.stop();
}

const CHANGES = ['created machine.txt', 'created renew.py'];

describe('a live session', () => {
  it('gives each record once, whether an import comes before or after', async () => {
    for (const importsFirst of [true, false]) {
      const box = enrolled({}, importsFirst ? { COT_FALLBACK_DIR: '../spool' } : {});
      const agent = claude(box);
      await twoChanges(agent);
      const importer = await box.open({ env: { COT_FALLBACK_DIR: '' } });
      if (!importsFirst) await captured(box);
      await runImport(importer, { paths: [agent.transcript] });
      const { traces, changes } = await captured(box);
      expect(changes).toEqual(CHANGES);
      expect(traces.map((trace) => [trace.step_number, trace.files_actual])).toEqual([
        [1, ['renew.py']],
        [2, ['machine.txt']],
        [3, []],
      ]);
      expect(traces[0]).toMatchObject({ reasoning_text: 'Renewal belongs in its own file.', git_branch: 'main' });
    }
  });

  it('gains no deletion of a scratch file from a later import', async () => {
    const box = enrolled({ 'old.py': 'OLD = 1\n', 'try.sh': 'uname > out.log\n' });
    const agent = claude(box);
    await agent.prompt('Tidy up');
    await agent.shell('sh try.sh && rm out.log');
    await agent.shell('sh try.sh && rm out.log old.py');
    await agent.stop();
    const { project, traces } = await captured(box);
    for (const refresh of [false, true]) await runImport(project, { paths: [agent.transcript], refresh });
    const after = await captured(box);
    expect(after.changes).toEqual(['deleted old.py']);
    expect(after.traces.map((trace) => trace.files_actual)).toEqual(traces.map((trace) => trace.files_actual));
  });

  it('leaves out the steps that were taken while capture was off, however it is resumed', async () => {
    const box = enrolled();
    const [on, off] = [claude(box), claude(box, { env: { COT_ENABLED: 'false' } })];
    const project = await box.open();
    for (const [agent, name] of [
      [off, 'a'],
      [on, 'b'],
      [off, 'c'],
      [on, 'd'],
    ]) {
      await agent.send('SessionStart', { source: 'resume' });
      await agent.prompt(`Write ${name}`);
      await agent.write(`${name}.py`, 'A = 1\n');
      await agent.stop();
      await agent.send('SessionEnd');
      await captured(box, { project });
    }
    const { traces, changes } = await captured(box);
    expect(changes).toEqual(['created b.py', 'created d.py']);
    expect(traces.map((trace) => trace.prompt)).toEqual(['Write b', null, 'Write d', null]);
    expect(await box.json(['verify'])).toMatchObject({ ok: true });
    expect(JSON.stringify(await box.query('{ traces { nodes { prompt parent { id } } } }'))).not.toMatch(/Write [ac]/);
  });

  it('is followed no further after init --remove', async () => {
    const box = enrolled();
    const agent = claude(box);
    await agent.prompt('Let members renew a loan');
    await agent.write('renew.py', 'RENEWALS = 2\n');
    await box.ok(['init', '--remove']);
    await agent.write('private.py', 'PRIVATE = 1\n');
    await agent.stop();
    expect((await captured(box)).traces.map((trace) => trace.files_actual)).toEqual([['renew.py']]);
  });

  it('waits for a transcript that lags, and holds back a reply that may grow', async () => {
    const box = enrolled();
    const agent = claude(box, { lag: true });
    await agent.prompt('Let members renew a loan');
    agent.catchUp();
    await agent.write('renew.py', 'RENEWALS = 2\n');
    // A reply is held back only for a while, and a busy machine mustn't use that up.
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => void vi.useRealTimers());
    expect((await captured(box)).traces).toEqual([]);
    agent.catchUp();
    expect((await captured(box, { eager: false })).traces).toEqual([]);
    expect((await captured(box)).changes).toEqual(['created renew.py']);
  });

  it('uses payloads alone where no transcript comes, and one that comes late completes the same records', async () => {
    const box = enrolled();
    const agent = claude(box, { lag: true });
    await twoChanges(agent);
    const early = await captured(box);
    expect(early.changes).toEqual(CHANGES);
    expect(early.traces.map((trace) => [trace.prompt, trace.reasoning_source])).toEqual([
      ['Let members renew a loan', 'none'],
      [null, 'none'],
    ]);

    agent.catchUp();
    const late = await captured(box);
    expect(late.changes).toEqual(CHANGES);
    expect(late.traces.map((trace) => [trace.reasoning_source, trace.files_actual])).toEqual([
      ['thinking', ['renew.py']],
      ['thinking', ['machine.txt']],
      ['narration', []],
    ]);
  });

  it('joins an event that is taken in after its step was stored', async () => {
    const box = enrolled();
    const agent = claude(box);
    await agent.prompt('Note the machine');
    const end = await agent.begin('Bash', { command: 'uname > machine.txt' });
    await agent.begin('Read', { file_path: 'README.md' });
    const { project } = await captured(box);
    agent.run('uname > machine.txt');
    await end();
    const { traces } = await captured(box, { project });
    expect(traces.map((trace) => [trace.metadata.source, trace.files_actual])).toEqual([
      ['transcript', ['machine.txt']],
      ['transcript', []],
    ]);
  });

  it('is read on from where the drainer stopped, not from the top', async () => {
    const box = enrolled();
    const agent = claude(box);
    await twoChanges(agent);
    const { project } = await captured(box);
    // A reader that began again would now file the next step under another prompt and number.
    const text = readFileSync(agent.transcript, 'utf8');
    const head = text.indexOf('\n') + 1;
    writeFileSync(agent.transcript, text.slice(0, head) + text.slice(head).replace(/[^\n]/g, ' '));
    await agent.write('holds.py', 'HOLDS = 3\n');
    expect((await captured(box, { project })).traces.at(-1)).toMatchObject({
      step_number: 4,
      files_actual: ['holds.py'],
    });
  });

  it("is filed under the agent's own task and epic, not the drainer's", async () => {
    const box = enrolled();
    await twoChanges(claude(box, { session: 'one', env: { COT_TASK_ID: 'LIB-1', COT_EPIC_ID: 'loans' } }));
    await twoChanges(claude(box, { session: 'two', env: { LINEAGE_ENABLED: 'false' } }));
    const { traces, revisions } = await captured(box, {
      env: { COT_TASK_ID: 'OTHER-9', COT_EPIC_ID: 'other', LINEAGE_ENABLED: 'false' },
    });
    expect([...new Set(traces.map((trace) => `${trace.session_id} ${trace.task_id} ${trace.epic_id}`))]).toEqual([
      'one LIB-1 loans',
      'two two null',
    ]);
    expect(revisions.map((revision) => revision.session_id)).toEqual(['one', 'one']);
  });

  it('adds only its own steps when it is a fork', async () => {
    const box = enrolled();
    const agent = claude(box);
    await twoChanges(agent);
    const fork = claude(box, { session: 'fork', env: { COT_TASK_ID: 'LIB-2' } });
    copyFileSync(agent.transcript, fork.transcript);
    await fork.send('SessionStart', { source: 'fork' });
    await fork.prompt('Now add holds');
    await fork.write('holds.py', 'HOLDS = 3\n');
    expect((await captured(box)).traces.map((trace) => trace.task_id)).toEqual([
      'session-a',
      'session-a',
      'session-a',
      'LIB-2',
    ]);
  });

  it('links a subagent to the step that started it, even if that is known only at its end', async () => {
    const box = enrolled();
    const [agent, helper] = [claude(box), claude(box, { subagent: 'a1' })];
    await agent.prompt('Document renewals');
    const end = await agent.begin('Agent', { description: 'Write the page', prompt: 'Write it' });
    await helper.prompt('Write it');
    await helper.shell('uname > page.md');
    await helper.stop();
    const { project } = await captured(box);
    await end({ agentId: 'a1', status: 'completed' });
    await agent.stop();
    const { traces, revisions } = await captured(box, { project });
    expect(revisions).toMatchObject([
      { artifact_path: 'page.md', source_agent_id: 'claude-code:a1', cot_trace_id: traces[1].id },
    ]);
    expect(traces[1].parent_trace_id).toBe(traces[0].id);
  });

  it('links a requirement that nobody scanned', async () => {
    const box = enrolled({ 'docs/prd.md': '# PRD\n\n## US-07 Renewals\nA member renews a loan.\n' });
    const agent = claude(box);
    await agent.prompt('Implement US-07');
    await agent.write('renew.py', 'RENEWALS = 2\n');
    const { artifact } = await box.query('{ artifact(path: "renew.py") { chain { type key } } }');
    expect(artifact.chain).toEqual([
      { type: 'REQUIREMENT', key: 'US-07' },
      { type: 'CODE', key: null },
    ]);
  });

  it('leaves no erased words in the spool, and is still captured afterwards', async () => {
    const box = enrolled();
    const agent = claude(box, { lag: true });
    await agent.prompt('Call the project wombat');
    await agent.shell('uname > machine.txt; true --name wombat');
    await box.ok(['erase', '--matching', 'wombat', '--yes']);
    const spooled = filesBelow(join(box.root, '.git/throughline/spool'));
    expect(spooled.filter((path) => readFileSync(path, 'utf8').includes('wombat'))).toEqual([]);
    await agent.write('renew.py', 'RENEWALS = 2\n');
    expect((await captured(box)).changes).toContain('created renew.py');
  });

  it('leaves no code and no secret on the disk once it is drained', async () => {
    const box = enrolled();
    const agent = claude(box, { lag: true });
    const key = `ghp_${'a1B2'.repeat(9)}`;
    await agent.prompt(`Use the token ${key}`);
    await agent.write('renew.py', 'uncommon_identifier = 1\n');
    await agent.shell(`echo uncommon_identifier >> renew.py; true --token ${key}`);
    await agent.stop();
    expect((await captured(box)).changes).toHaveLength(2);
    const stored = filesBelow(join(box.root, '.git/throughline')).map((path) => readFileSync(path, 'latin1'));
    expect(stored.filter((text) => text.includes(key) || text.includes('uncommon_identifier'))).toEqual([]);
  });
});

describe('where a session works', () => {
  it('may be a subfolder, or a link to the repository', async () => {
    const box = enrolled();
    mkdirSync(join(box.root, 'app'));
    symlinkSync(box.root, join(box.base, 'link'));
    await twoChanges(claude(box, { cwd: join(box.base, 'link/app') }));
    expect((await captured(box)).changes).toEqual(['created app/machine.txt', 'created app/renew.py']);
  });

  it('may be a worktree, even one that is removed before the drain', async () => {
    const box = enrolled();
    const cwd = join(box.root, 'trees/renewals');
    box.git('worktree', 'add', '-qb', 'renewals', cwd);
    await twoChanges(claude(box, { cwd }));
    box.git('worktree', 'remove', '--force', cwd);
    const { changes, traces } = await captured(box);
    expect(changes).toEqual(CHANGES);
    expect(traces[0].task_id).toBe('renewals');
  });

  it('may be two worktrees in one command, and what changes in the one it left is not its work', async () => {
    const box = enrolled();
    const cwd = join(box.base, 'renewals');
    box.git('worktree', 'add', '-qb', 'renewals', cwd);
    const agent = claude(box, { cwd, env: { CLAUDE_PROJECT_DIR: box.root } });
    await agent.shell(`rm README.md; uname > ${box.root}/machine.txt; sh -c 'id -u'`, () =>
      box.write({ 'notes.txt': 'by a person' }),
    );
    const { changes, traces } = await captured(box);
    expect(changes).toEqual(['created machine.txt', 'deleted README.md']);
    expect(traces).toMatchObject([{ git_branch: 'renewals' }]);
  });

  it('may be a submodule, from outside it or inside, even one that is removed before the drain', async () => {
    const [box, parts] = [enrolled(), enrolled()];
    box.git('-c', 'protocol.file.allow=always', 'submodule', '-q', 'add', parts.root, 'parts');
    box.commit('Add the parts');
    await twoChanges(claude(box, { cwd: join(box.root, 'parts') }));
    await claude(box, { session: 'outside' }).shell('cd parts && uname >> README.md && git commit -qam Note');
    box.git('rm', '-qf', 'parts');
    expect((await captured(box)).changes).toEqual([
      'created parts/machine.txt',
      'created parts/renew.py',
      'modified parts/README.md',
    ]);
  });

  it('may be two repositories, each of which gets its own part', async () => {
    const [box, neighbour] = [enrolled(), enrolled()];
    const agent = claude(box);
    await twoChanges(agent);
    await agent.prompt('Now tell the catalogue about renewals');
    await agent.write('catalogue.py', 'URL = "/renewals"\n');
    await (await agent.begin('Write', { file_path: join(neighbour.root, 'api.py'), content: 'PATH = 1\n' }))({
      type: 'create',
    });
    await agent.shell(`cd ${neighbour.root} && uname >> README.md`);
    await agent.stop();

    expect((await captured(box)).changes).toEqual(['created catalogue.py', ...CHANGES]);
    const there = await captured(neighbour);
    expect(there.changes).toEqual(['created api.py', 'modified README.md']);
    expect(there.traces.map((trace) => trace.prompt)).toEqual(['Now tell the catalogue about renewals', null, null]);
  });
});
