import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { findAll } from '@throughline/core/ports';
import { why } from '@throughline/core/why';
import { runImport } from '@throughline/runtime/import';
import { expect, test } from 'vitest';
import { sandbox } from '../kit/index.ts';
import { BRANCH, saveCheckpoints, sessionFiles } from './entire.ts';
import { importing } from './importing.ts';
import { Claude, Codex, PATCHED, patch } from './transcripts.ts';

const ULID = '01JD3C7BMTWA91N5D9E0V15CXG';
const TOTAL = 'export const total = sumOfPrices(items) + shippingFee;\n';
const shop = () => new Claude().user('add the cart total, so that checkout can show it').write('w1', 'total.ts', TOTAL);

test('a plain clone answers `why` after a bare import, and says whose account that is', async () => {
  const box = sandbox();
  box.write({ 'total.ts': TOTAL });
  box.commit('Add the total', '2026-03-02T12:00:00Z');
  saveCheckpoints(box, { a1b2c3d4e5f6: sessionFiles('s1', shop().text()) });
  const cwd = join(box.base, 'clone');
  box.git('clone', '-q', box.root, cwd);
  expect(await box.ok(['import'], { cwd })).toMatch(/Entire +1 checkpoint in git\n.*Steps +1 \(1 new\)/s);
  const answer = await box.json(['why', 'total.ts:1'], { cwd });
  expect(answer).toMatchObject({ grade: 'written', reasons: [{ kind: 'asked', speaker: 'Noor' }] });
  expect(answer.origins).toMatchObject([{ type: 'told', text: expect.stringContaining("from Entire's checkpoints") }]);
  expect(await box.ok(['import'], { cwd })).toMatch(/^Entire +1 checkpoint in git, with nothing new\n$/);
  expect(readdirSync(join(cwd, '.git/throughline/unpacked'))).toEqual([]);
});

test('an edit whose path was blanked out keeps its lines, and puts no file in the graph', async () => {
  const box = sandbox();
  const code = `${TOTAL}export const tax = roundedToCents(total * rateFor(country));\nexport const due = total + tax - voucherValue;\n`;
  box.write({ 'total.ts': code });
  box.commit('Add the total', '2026-03-02T12:00:00Z');
  const session = new Claude().user('add the cart total').write('w1', 'REDACTED.ts', code);
  saveCheckpoints(box, { a1b2c3d4e5f6: sessionFiles('s1', session.text()) });
  await box.ok(['import']);
  expect(await box.json(['why', 'total.ts:2'])).toMatchObject({ grade: 'moved', reasons: [{ kind: 'asked' }] });
  const { artifacts } = await box.query('{ artifacts { nodes { path } } }');
  expect(artifacts.nodes.map(({ path }) => path)).not.toContain('REDACTED.ts');
});

test('a copy is passed over where a longer one starts with it, and read where it holds an edit of its own', async () => {
  const { box, load } = await importing();
  const longest = shop().user('now the tax').write('w3', 'tax.ts').write('w4', 'rates.ts');
  saveCheckpoints(box, {
    aaaaaaaaaaa1: sessionFiles('s1', shop().text()),
    aaaaaaaaaaa2: sessionFiles('s1', shop().write('w2', 'rewound.ts').text()),
    aaaaaaaaaaa3: sessionFiles('s1', longest.text()),
    aaaaaaaaaaa4: sessionFiles('s1', longest.text()),
  });
  const { figures, paths } = await load([]);
  expect(figures).toMatchObject({ checkpoints: 4, transcripts: 2, steps: 4, newSteps: 4 });
  expect(paths.sort()).toEqual(['rates.ts', 'rewound.ts', 'tax.ts', 'total.ts']);
});

test('a later import reads only the sessions that have grown, also from a ref of their own', async () => {
  const { box, load } = await importing();
  const other = new Codex()
    .user('rename it')
    .call('p', 'apply_patch', patch('*** Add File: a.ts', '+a'))
    .output('p', PATCHED);
  saveCheckpoints(box, {
    aaaaaaaaaaa1: { ...sessionFiles('s1', shop().text()), ...sessionFiles('c1', other.text(), { index: 1 }) },
  });
  expect((await load([])).figures).toMatchObject({ sessions: 2, newSteps: 2 });
  saveCheckpoints(box, { [ULID]: sessionFiles('s1', shop().write('w2', 'tax.ts').text()) });
  expect((await load([])).figures).toMatchObject({ checkpoints: 2, transcripts: 1, sessions: 1, newSteps: 1 });
  expect((await load([])).figures).toMatchObject({ transcripts: 0 });
  expect((await load([], { refresh: true })).figures).toMatchObject({ transcripts: 2, newSteps: 0 });
});

test("chunks are joined, and a subagent's file finds the step that sent it", async () => {
  const { box, load } = await importing();
  const lines = shop()
    .call('send', 'Agent', { prompt: 'add the tax' })
    .write('w2', 'last.ts')
    .text()
    .trim()
    .split('\n');
  const subagent = Object.assign(new Claude({ agentId: 'ab12', isSidechain: true }), { second: 900 });
  const call = {
    id: 'g',
    name: 'write_file',
    args: { file_path: '/work/shop/g.py', content: 'x = 1\n' },
    status: 'success',
  };
  const message = (id, fields) => JSON.stringify({ messages: [{ id, timestamp: '2026-03-02T10:00:00Z', ...fields }] });
  const chat = [message('u', { type: 'user', content: 'go' }), message('m', { type: 'gemini', toolCalls: [call] })];
  saveCheckpoints(box, {
    aaaaaaaaaaa1: {
      ...sessionFiles('g1', chat, { agent: 'Gemini CLI' }),
      ...sessionFiles('s1', [lines.slice(0, 2).join('\n'), lines.slice(2).join('\n')], { index: 1 }),
    },
  });
  expect(await load([])).toMatchObject({ skipped: [], paths: ['total.ts', 'last.ts', 'g.py'] });
  const late = subagent.user('add the tax').write('w3', 'tax.ts').text();
  saveCheckpoints(box, { aaaaaaaaaaa2: { 'tasks/send/agent-ab12.jsonl': late } });
  const { traces } = await load([]);
  const sent = traces.find(({ agent_id }) => agent_id === 'claude-code:ab12');
  expect(traces.find(({ id }) => id === sent.parent_trace_id).briefs).toMatchObject([{ text: 'add the tax' }]);
  expect(sent.turn_id).toBe(traces[0].id);
});

test("a session that is also in the agent's own folder is stored once, as this machine saw it", async () => {
  const { box, project, load } = await importing();
  const own = new Claude({ cwd: box.root }).user('use the key Zq81 for the total').write('w1', 'total.ts', TOTAL);
  own.save(join(box.home, '.claude/projects', box.root.replace(/[^a-zA-Z0-9]/g, '-'), 's1.jsonl'));
  const published = own.write('w2', 'tax.ts').text().replace('Zq81', 'REDACTED');
  saveCheckpoints(box, { aaaaaaaaaaa1: sessionFiles('s1', published) });
  const { traces, paths } = await load([]);
  expect(paths).toEqual(['total.ts', 'tax.ts']);
  expect(traces.map(({ stamp }) => stamp.provenance?.supplier?.via)).toEqual([undefined, 'tool']);
  expect(traces[0].prompt).toContain('Zq81');
  expect(await findAll(project.context.store, { from: 'dispute' })).toEqual([]);
});

/** Replies that open with encrypted reasoning, which Entire's copy lacks. The first and the last make no call. */
function encrypted(cwd) {
  const own = new Codex({ cwd });
  const think = (letter) => own.item({ type: 'reasoning', summary: [], encrypted_content: letter.repeat(200) });
  own.user('add the total for Project Falcon');
  think('a').say('Shall I round it?').count(10).user('yes');
  think('b').call('p', 'apply_patch', patch('*** Add File: a.ts', '+a')).count(10).output('p', PATCHED);
  think('c').say('Done.').count(10);
  const copy = own.text().replace(/,"encrypted_content":"\w+"/g, '');
  return { own, checkpoints: { aaaaaaaaaaa1: sessionFiles('c1', copy, { agent: 'Codex' }) } };
}

test.each(['before', 'after'])("a Codex session that is read %s Entire's copy of it is stored once", async (when) => {
  const { box, load } = await importing();
  const { own, checkpoints } = encrypted(box.root);
  saveCheckpoints(box, checkpoints);
  const first = await load(when === 'before' ? [own] : []);
  const { traces, revisions } = await load(when === 'before' ? [] : [own]);
  const ids = first.traces.map(({ id }) => id);
  expect(traces.map(({ id, parent_trace_id, turn_id }) => [id, parent_trace_id, turn_id])).toEqual([
    [ids[0], null, ids[0]],
    [ids[1], ids[0], ids[0]],
    [ids[2], ids[1], ids[0]],
  ]);
  expect(revisions).toMatchObject([{ turn_id: ids[0] }]);
  expect(traces.map(({ stamp }) => stamp.provenance?.supplier ?? null)).toEqual([null, null, null]);
});

test("what was erased doesn't come back from a checkpoint, under its own id or another", async () => {
  const { box, load } = await importing();
  const { own, checkpoints } = encrypted(box.root);
  await load([own]);
  await box.ok(['erase', '--matching', 'Project Falcon', '--yes']);
  saveCheckpoints(box, checkpoints);
  const { traces } = await load([]);
  expect(traces).toHaveLength(2);
  expect(JSON.stringify(traces)).not.toContain('Falcon');
});

test('a transcript that is too large or is no JSON is refused unread, and the rest is imported', async () => {
  const { box, load } = await importing();
  saveCheckpoints(box, {
    aaaaaaaaaaa1: sessionFiles('s1', shop().text()),
    aaaaaaaaaaa2: sessionFiles('s2', 'SQLite format 3\0'),
  });
  const run = (args, input) => execFileSync('git', args, { cwd: box.root, env: box.env, input }).toString().trim();
  const chunk = run(['hash-object', '-w', '--stdin'], `{}${' '.repeat(2 ** 21)}`);
  const names = Array.from({ length: 513 }, (_, i) => `full.jsonl${i ? `.${String(i).padStart(3, '0')}` : ''}`);
  const tree = run(['mktree'], names.map((name) => `100644 blob ${chunk}\t${name}\n`).join(''));
  box.git('update-ref', `refs/entire/checkpoints/XG/${ULID}`, box.git('commit-tree', '-m', 'Large', tree));
  const { paths, skipped } = await load([]);
  expect(paths).toEqual(['total.ts']);
  expect(skipped.map(({ reason }) => reason)).toEqual([
    expect.stringMatching(/^over 1 GB/),
    expect.stringContaining('1 transcript of Claude Code with no step'),
  ]);
});

test("this checkout's task is not that of a teammate's session", async () => {
  const { box, load } = await importing({ COT_TASK_ID: 'MINE-1' });
  saveCheckpoints(box, { aaaaaaaaaaa1: sessionFiles('s1', shop().text()) });
  expect((await load([])).traces).toMatchObject([{ task_id: 's1', git_user: 'Noor' }]);
});

test('what is broken or of another agent is named, and the rest is read', async () => {
  const { box, load } = await importing();
  saveCheckpoints(box, {
    aaaaaaaaaaa1: { ...sessionFiles('s1', `${shop().text()}oops\n`), '0/metadata.json': '{"session_id":' },
    aaaaaaaaaaa2: sessionFiles('k1', '{"role":"user","message":{}}\n', { agent: 'Cursor' }),
    aaaaaaaaaaa3: sessionFiles('e1', ''),
  });
  const { paths, skipped } = await load([]);
  expect(paths).toEqual(['total.ts']);
  expect(skipped).toMatchObject([
    { path: 'entire/checkpoints/v1:aa/aaaaaaaaa1/0/full.jsonl', line: 4, reason: 'not a JSON record' },
    { reason: expect.stringContaining('1 transcript of Cursor') },
  ]);
});

test('a partial clone downloads nothing, and is read once the advice is followed', async () => {
  const box = sandbox();
  box.commit('Start');
  box.git('config', 'uploadpack.allowFilter', 'true');
  saveCheckpoints(box, { aaaaaaaaaaa1: sessionFiles('s1', shop().text()) });
  const cwd = join(box.base, 'clone');
  box.git('clone', '-q', '--filter=blob:none', `file://${box.root}`, cwd);
  const project = await box.open({ cwd });
  const lacking = () => box.git('-C', cwd, 'rev-list', '--objects', '--missing=print', '--all').match(/^\?/gm);
  const { skipped } = await runImport(project, { env: box.env });
  expect(lacking()).toHaveLength(2);
  box.git('-C', cwd, ...(/`git (.*)`/.exec(skipped[0].reason)?.[1].split(' ') ?? []));
  expect((await runImport(project, { env: box.env })).imported[0].figures).toMatchObject({ newSteps: 1 });
});

test('a trailer gives "committed in" and no credit, and in a squash merge only for its own files', async () => {
  const { box, project, load } = await importing();
  const asked = (sessionId, prompt) =>
    new Claude({ sessionId }).user(prompt).call(sessionId, 'Bash', { command: 'make' }).text();
  saveCheckpoints(box, {
    aaaaaaaaaaa1: sessionFiles('s1', asked('s1', 'regenerate the client'), { paths: ['client.ts'] }),
    [ULID]: sessionFiles('s2', asked('s2', 'regenerate the schema'), { paths: ['schema.ts'] }),
  });
  box.write({
    'client.ts': TOTAL,
    'schema.ts': 'export const schema = {};\n',
    'notes.ts': 'export const notes = [];\n',
  });
  const squashed = `* Regenerate the client\n\nEntire-Checkpoint: aaaaaaaaaaa1\n\n* And the schema\n\nEntire-Checkpoint: ${ULID}\n\n* Notes`;
  box.commit(`Regenerate (#12)\n\n${squashed}`, '2026-03-09T12:00:00Z');
  await load([]);
  const ask = (path) => why(project.context, { path, line: 1 });
  const committed = (session_id) => ({ grade: 'committed_in', revision: null, match: null, witness: { session_id } });
  expect(await ask('client.ts')).toMatchObject(committed('s1'));
  expect(await ask('schema.ts')).toMatchObject(committed('s2'));
  const unknown = await ask('notes.ts');
  expect(unknown).toMatchObject({ grade: 'unknown', witness: null });
  expect(JSON.stringify(unknown.reasons)).not.toContain('Entire-Checkpoint');
  box.git('update-ref', '-d', BRANCH);
  expect((await ask('client.ts')).grade).toBe('unknown');
});

test('a session that was only open at a commit lends it neither goal nor reasons', async () => {
  const { box, project, load } = await importing();
  const at = '2026-03-02T09:10:00Z';
  const cases = { working: { at }, idle: {}, elsewhere: { at, branch: 'other' } };
  for (const [i, [name, metadata]] of Object.entries(cases).entries()) {
    const log = new Claude({ sessionId: name }).user('regenerate the client').call(name, 'Bash', { command: 'make' });
    saveCheckpoints(box, { [`aaaaaaaaaaa${i}`]: sessionFiles(name, log.text(), metadata) });
    box.write({ [name]: `export const ${name} = 1;\n` });
    box.commit(`Regenerate\n\nEntire-Checkpoint: aaaaaaaaaaa${i}\n\nCo-authored-by: Noor`, '2026-03-09T12:00:00Z');
  }
  await load([]);
  for (const path of Object.keys(cases)) {
    const { grade, goal, reasons } = await why(project.context, { path, line: 1 });
    expect([grade, goal !== null]).toEqual(['committed_in', path === 'working']);
    expect(reasons.some(({ kind }) => kind === 'asked')).toBe(path === 'working');
    expect(JSON.stringify(reasons)).not.toContain('Entire-Checkpoint');
  }
});
