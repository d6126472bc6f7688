import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Claude } from '../import/transcripts.ts';
import { session, slices, UPLOAD } from './session.ts';

const BRIEF =
  'Change src/upload.ts so that invoices go up in slices, because the ledger rejects more than 500 at once.';
const NO_EDIT = { revision: null, match: null, trace: null };

test("a line that no session touched is explained by its commit, and by nobody's request", async () => {
  const s = await slices();
  s.log.second += 7_200;
  s.box.write({ 'src/upload.ts': `const TIMEOUT_SECONDS = 90;\n${UPLOAD}` });
  s.commit('Wait longer\n\nThe ledger needs over a minute at the end of a month.\n\nReviewed-by: Test');
  const answer = await s.box.json(['why', 'src/upload.ts:1']);
  expect(answer).toMatchObject({ ...NO_EDIT, grade: 'unknown', goal: null, witness: null });
  expect(answer.reasons).toMatchObject([
    { kind: 'committed', text: 'The ledger needs over a minute at the end of a month.' },
  ]);
  expect(await s.box.ok(['why', 'src/upload.ts:1'])).not.toMatch(/413 payload|Its file|let's do/);
});

test('a line whose commit a session made is "committed in", also after a rebase', async () => {
  const s = session();
  s.ask('the ledger rejects large uploads, so regenerate the client with invoices in slices');
  s.call(null, 'Bash', { command: 'make client' }, {});
  s.box.write({ 'src/upload.ts': UPLOAD });
  s.agentCommits('Regenerate the client');
  s.say('Done.');
  await s.imported();
  s.box.git('commit', '--amend', '--no-edit');
  const answer = await s.box.json(['why', 'src/upload.ts:3']);
  expect(answer).toMatchObject({ ...NO_EDIT, grade: 'committed_in', witness: { agentId: 'claude-code' } });
  expect(answer.reasons[0]).toMatchObject({ kind: 'asked', text: expect.stringContaining('rejects large uploads') });
  expect(await s.box.ok(['why', 'src/upload.ts:3'])).toMatch(/Written by unknown.*may not have written it.*Asked/s);
});

test("a person's commit beside a running session is not the session's, unless a trailer names it", async () => {
  const s = session();
  const id = '0a1b2c3d-0000-4000-8000-00000000abcd';
  s.log.envelope.sessionId = id;
  s.ask('tidy the readme');
  s.write(null, 'README.md', 'A tidy page about billing and its invoices.\n');
  s.agentCommits('Tidy the readme');
  s.say('Done.');
  s.box.write({ 'src/upload.ts': UPLOAD });
  s.commit('Upload in slices');
  s.box.write({ 'src/limits.ts': 'export const SLICE_SIZE = 500;\n' });
  s.commit(`Name the limit\n\nAgent-Session: ${id}`);
  await s.imported();
  expect((await s.box.json(['why', 'src/upload.ts:3'])).grade).toBe('unknown');
  expect((await s.box.json(['why', 'src/limits.ts:1'])).grade).toBe('committed_in');
});

test('a subagent whose steps are missing makes a line "delegated", unless it only read or its steps are there', async () => {
  const gradeWith = async (prompt, recorded) => {
    const s = session();
    s.ask('fix the export');
    s.call(null, 'Agent', { description: 'Slices', prompt }, { agentId: 'sub1' });
    if (recorded) {
      const sub = new Claude({ cwd: s.box.root, agentId: 'sub1', isSidechain: true });
      sub.second = 1;
      sub.user(prompt).reply('sub-reply', ['I changed nothing.']);
      sub.save(join(s.box.base, 'session/subagents/agent-sub1.jsonl'));
    }
    s.box.write({ 'src/upload.ts': UPLOAD });
    s.commit('Upload in slices');
    await s.imported();
    if (recorded) await s.box.ok(['import', join(s.box.base, 'session.jsonl'), join(s.box.base, 'session')]);
    return s.box.json(['why', 'src/upload.ts:3']);
  };
  const delegated = await gradeWith(BRIEF);
  expect(delegated).toMatchObject({ ...NO_EDIT, grade: 'delegated' });
  expect(delegated.reasons[0]).toMatchObject({ kind: 'delegated', text: BRIEF });
  expect((await gradeWith('Review src/upload.ts and report what is wrong.')).grade).toBe('unknown');
  expect((await gradeWith('Change legacy/src/upload.ts instead.')).grade).toBe('unknown');
  expect((await gradeWith('Change /home/dev/billing/src/upload.ts.')).grade).toBe('delegated');
  expect((await gradeWith('Change src/upload.tsx instead.')).grade).toBe('unknown');
  expect((await gradeWith(BRIEF, true)).grade).toBe('unknown');
});

test('a range that an agent wrote little of is not called its work', async () => {
  const s = await slices();
  const limits = Array.from({ length: 20 }, (_, i) => `export const LIMIT_OF_PLAN_${i} = ${i * 100};\n`).join('');
  s.box.write({ 'src/upload.ts': UPLOAD + limits });
  s.commit('List the limits');
  expect(await s.box.ok(['why', 'src/upload.ts:1-25'])).toMatch(/For +only 5 of these 25 lines.*Partly by +claude/s);
  expect(await s.box.ok(['why', 'src/upload.ts:1-6'])).not.toMatch(/only 5|Partly/);
});
