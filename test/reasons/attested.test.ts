import { join } from 'node:path';
import { blame } from '@throughline/core/lines';
import { why, whyCommit } from '@throughline/core/why';
import { expect, test } from 'vitest';
import { saveCheckpoints, sessionFiles } from '../import/entire.ts';
import { sandbox } from '../kit/index.ts';
import { session, UPLOAD } from './session.ts';

const KEY = 's_0123456789abcd';
const AGENT = { tool: 'codex', id: 'night-7', model: 'model-b' };
const NO_EDIT = { revision: null, match: null, trace: null };

function note(listing, metadata = {}) {
  const sessions = { [KEY]: { agent_id: AGENT, human_author: 'Noor <noor@example.invalid>' } };
  return `${listing.join('\n')}\n---\n${JSON.stringify({ schema_version: 'authorship/3.0.0', prompts: {}, sessions, ...metadata }, null, 2)}`;
}

const addNote = (box, text, ref = 'ai') => box.git('notes', `--ref=${ref}`, 'add', '-f', '-m', text, 'HEAD');

/** Each line's attested agent. */
async function agents({ context }, path) {
  const { ranges } = await blame(context, path);
  return ranges.flatMap(({ startLine, endLine, attestation }) =>
    Array(endLine - startLine + 1).fill(attestation && (attestation.agent ?? 'unnamed')),
  );
}

test("git-ai's note attests its lines on every surface, after they have shifted and their file is renamed", async () => {
  const box = sandbox();
  box.write({ 'src/old name.ts': UPLOAD });
  const sha = box.commit('Upload in slices');
  addNote(box, note(['"src/old name.ts"', `  ${KEY}::t_0123456789abcd 1,3-4`, '  h_0123456789abcd 2']));
  box.git('mv', 'src/old name.ts', 'src/upload.ts');
  box.write({ 'src/upload.ts': `// Invoices\n${UPLOAD}` });
  box.commit('Rename');

  expect(await box.ok(['import'])).toMatch(/^git-ai +notes on 1 commit/);
  const attestation = { source: 'git_ai', agent: 'codex', model: 'model-b', sessionId: 'night-7', person: 'Noor' };
  const answer = await box.json(['why', 'src/upload.ts:4']);
  expect(answer).toMatchObject({ ...NO_EDIT, grade: 'attested', attestations: [{ attestation, lines: 1 }] });
  expect(await box.ok(['why', 'src/upload.ts:4'])).toMatch(/Attested +codex \(model-b\) for Noor, says git-ai's note/);
  expect(await box.ok(['why', '--commit', sha])).toMatch(/Attested +3 lines by codex.*created +attested/s);
  expect(await box.ok(['blame', 'src/upload.ts'])).toMatch(/attested codex 2 │.*unknown +3 │/s);
  const query = `{ why(path: "src/upload.ts") { grade revision { id } attestations { lines attestation { source } } }
    blame(path: "src/upload.ts") { match attestation { agent } } }`;
  const { why: whole, blame: ranges } = await box.query(query);
  expect(whole).toEqual({
    grade: 'ATTESTED',
    revision: null,
    attestations: [{ lines: 3, attestation: { source: 'GIT_AI' } }],
  });
  expect(ranges[1]).toEqual({ match: null, attestation: { agent: 'codex' } });

  const project = await box.open();
  expect(await agents(project, 'src/upload.ts')).toEqual([undefined, 'codex', undefined, 'codex', 'codex', undefined]);
  expect(await why(project.context, { path: 'src/upload.ts', line: 3 })).toMatchObject({
    grade: 'unknown',
    attestations: [],
  });
  box.write({ 'src/upload.ts': '// Invoices\n' });
  const { removed } = await whyCommit(project.context, box.commit('Drop the upload'));
  expect(removed.map(({ attestation }) => attestation?.agent)).toEqual(['codex', undefined, 'codex']);
});

test('older keys, keys without an entry and CRLF are read, and a broken or newer note says nothing', async () => {
  const box = sandbox();
  box.write({ 'a.ts': UPLOAD, 'lib/a.ts': UPLOAD });
  box.commit('Upload');
  const project = await box.open();
  const prompts = {
    abc1234: { agent_id: { tool: 'cursor', id: 'c', model: 'unknown' }, messages_url: 'javascript:1' },
  };
  const older = note(
    ['lib/a.ts', '  abc1234 5', 'a.ts', '  abc1234 1', '  00112233aabbccdd 2-9000000000', '  human 4-5'],
    { prompts },
  );
  addNote(box, older.replaceAll('\n', '\r\n'), 'ai-remote/origin');
  expect(await agents(project, 'a.ts')).toEqual(['cursor', 'unnamed', 'unnamed', undefined, undefined]);
  const { attestations } = await why(project.context, { path: 'a.ts', line: 1 });
  expect(attestations[0].attestation).toMatchObject({ model: null, url: null });
  const listing = ['a.ts', `  ${KEY}::t_0123456789abcd 1-5`];
  for (const text of [
    note(listing).slice(0, -9),
    note(listing, { schema_version: 'authorship/4.0.0' }),
    'Looks good',
  ]) {
    addNote(box, text);
    expect((await why(project.context, { path: 'a.ts', line: 1 })).grade).toBe('unknown');
  }
});

test('a recorded edit outranks a note, and an attested session that is recorded gives its goal and reasons', async () => {
  const s = session();
  s.log.envelope.sessionId = AGENT.id;
  s.ask('the ledger rejects large uploads, so generate the upload with invoices in slices');
  s.write(null, 'README.md', 'Invoices go up to the ledger in slices.\n');
  s.call(null, 'Bash', { command: 'make src/upload.ts' }, {});
  s.say('Done.');
  s.box.write({ 'src/upload.ts': UPLOAD });
  s.commit('Upload');
  addNote(
    s.box,
    note(['README.md', `  ${KEY}::t_0123456789abcd 1`, 'src/upload.ts', `  ${KEY}::t_0123456789abcd 1-5`]),
  );
  await s.imported();
  const { context } = await s.box.open();
  expect(await why(context, { path: 'README.md', line: 1 })).toMatchObject({ grade: 'written', attestations: [] });
  const answer = await why(context, { path: 'src/upload.ts', line: 3 });
  expect(answer).toMatchObject({ ...NO_EDIT, grade: 'attested', witness: { session_id: AGENT.id, step_number: 2 } });
  expect(answer.reasons[0]).toMatchObject({ kind: 'asked', text: expect.stringContaining('rejects large uploads') });
});

test('an import says how to fetch what a clone leaves behind, and fetches none of it', async () => {
  const box = sandbox();
  box.write({ 'a.ts': UPLOAD });
  box.commit('Upload');
  addNote(box, note(['a.ts', `  ${KEY}::t_0123456789abcd 1-5`]));
  saveCheckpoints(box, { aaaaaaaaaaa1: sessionFiles('s1', ''), ['0'.repeat(26)]: sessionFiles('s2', '') });
  const cwd = join(box.base, 'clone');
  box.git('clone', '-q', '--single-branch', box.root, cwd);
  const { skipped, ...found } = await box.json(['import'], { cwd });
  expect([found, skipped.length]).toEqual([{}, 3]);
  for (const { reason } of skipped)
    box.git('-C', cwd, ...(/`git (.*)`/.exec(reason)?.[1].replaceAll('"', '').split(' ') ?? []));
  expect(await box.json(['import'], { cwd })).toMatchObject({
    notes: { commits: 1 },
    checkpoints: { checkpoints: 2 },
    skipped: [],
  });
});
