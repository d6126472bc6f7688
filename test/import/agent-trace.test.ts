import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { blame } from '@throughline/core/lines';
import { why } from '@throughline/core/why';
import { expect, test } from 'vitest';
import { session, UPLOAD } from '../reasons/session.ts';
import { importing } from './importing.ts';

const SESSION = '0a1b2c3d-0000-4000-8000-00000000abcd';
let records = 0;

function record(revision, ranges, more = {}) {
  const conversation = {
    url: `https://agents.example/threads/${SESSION}`,
    contributor: { type: 'ai', model_id: 'maker/model-a' },
    ranges: ranges.map(([start_line, end_line, type]) => ({
      start_line,
      end_line,
      ...(type && { contributor: { type } }),
    })),
  };
  return {
    version: '0.1.0',
    id: `00000000-0000-4000-8000-${String(++records).padStart(12, '0')}`,
    timestamp: '2026-03-02T10:00:00Z',
    vcs: { type: 'git', revision },
    tool: { name: 'cursor' },
    files: [{ path: 'a.ts', conversations: [conversation] }],
    ...more,
  };
}

const jsonLines = (all) => all.map((each) => `${JSON.stringify(each)}\n`).join('');

async function attestedLines({ context }, path) {
  return (await blame(context, path)).ranges.flatMap(({ startLine, endLine, attestation }) =>
    attestation ? Array.from({ length: endLine - startLine + 1 }, (_, i) => startLine + i) : [],
  );
}

test("a record attests the lines that its commit brought, but not a person's", async () => {
  const { box, project, load } = await importing();
  box.write({ 'a.ts': UPLOAD });
  const sha = box.commit('Upload', '2026-03-02T10:00:00Z');
  box.write({ 'a.ts': `// Invoices\n${UPLOAD}` });
  box.commit('Name it');
  const path = join(box.base, 'trace.json');
  const given = record(sha, [
    [1, 1],
    [2, 2, 'human'],
    [3, 3, 'mixed'],
    [4, 4, 'unknown'],
  ]);
  writeFileSync(path, `\ufeff${JSON.stringify([given], null, 2).replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(await load([path])).toMatchObject({ figures: { records: 1, added: 1 }, skipped: [], revisions: [] });
  expect((await load([path])).figures.added).toBe(0);
  expect(await attestedLines(project, 'a.ts')).toEqual([2, 4]);
  const attestation = {
    source: 'agent_trace',
    agent: 'cursor',
    model: 'maker/model-a',
    sessionId: SESSION,
    mixed: true,
  };
  expect(await why(project.context, { path: 'a.ts', line: 4 })).toMatchObject({
    grade: 'attested',
    revision: null,
    match: null,
    attestations: [{ attestation }],
  });
});

test("a hook's record is of the next commit, and holds only where no later edit may have shifted it", async () => {
  const { box, project, load } = await importing();
  const lines = (...names) => names.map((name) => `const ${name} = 1;\n`).join('');
  box.write({ 'a.ts': lines('a', 'b', 'c') });
  const base = box.commit('Start', '2026-03-02T09:00:00Z');
  const edit = (revision, minute, range) =>
    record(revision, [range], {
      version: '1.0',
      timestamp: `2026-03-02T10:${minute}:00Z`,
      metadata: { tool_name: 'Edit' },
    });
  box.write({ 'a.ts': lines('first', 'a', 'b', 'third', 'mine', 'c', 'second') });
  const next = box.commit('More', '2026-03-02T10:30:00Z');
  box.write({
    'a.ts': lines('first', 'a', 'b', 'third', 'mine', 'c', 'second', 'fresh'),
    '.agent-trace/traces.jsonl': jsonLines([
      edit(base, 10, [1, 1]),
      edit(base, 11, [5, 5]),
      edit(base, 12, [4, 4]),
      edit('f'.repeat(40), 13, [5, 5]),
      edit(next, 40, [8, 8]),
    ]),
  });
  expect((await load([])).figures).toMatchObject({ records: 5 });
  expect((await load([])).figures).toMatchObject({ records: 0, unchangedFiles: 1 });
  expect(await attestedLines(project, 'a.ts')).toEqual([1, 4, 8]);
});

test('a damaged first line is named, and the records below it are read', async () => {
  const { box, load } = await importing();
  box.write({ '.agent-trace/traces.jsonl': `d":1}\n${jsonLines([record('a'.repeat(40), [[1, 1]])])}` });
  expect(await load([])).toMatchObject({ figures: { records: 1 }, skipped: [{ line: 1 }] });
});

test('a link in the checkout is followed only where it is named', async () => {
  const { box, load } = await importing();
  writeFileSync(join(box.home, 'traces.jsonl'), jsonLines([record('a'.repeat(40), [[1, 1]])]));
  const link = join(box.root, '.agent-trace');
  symlinkSync(box.home, link);
  expect(await load([])).toMatchObject({ figures: undefined, skipped: [{ reason: expect.stringMatching(/^a link/) }] });
  expect((await load([link])).figures).toMatchObject({ records: 1 });
});

test('a bad record is named with its line, and the rest are read', async () => {
  const { box, load } = await importing();
  const good = record('a'.repeat(40), [[1, 2]]);
  const bad = [
    record('a'.repeat(40), [[0, 2]]),
    { ...good, vcs: { type: 'jj', revision: 'kk' } },
    { ...good, version: '2.0.0' },
  ];
  box.write({ 'traces.jsonl': `${jsonLines(bad)}{"version\n${jsonLines([good])}` });
  const { figures, skipped } = await load([join(box.root, 'traces.jsonl')]);
  expect(figures).toMatchObject({ records: 1, added: 1 });
  expect(skipped.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
    '1 not an Agent Trace record: see its files.0.conversations.0.ranges.0.start_line',
    '2 its revision is not the id of a git commit',
    '3 of Agent Trace 2.0.0. Only 0.x and 1.x are read',
    '4 not a JSON record',
  ]);
});

test('an export numbers lines as their commit had them, and attests the same lines in another clone', async () => {
  const s = session();
  s.ask('upload the invoices in slices');
  s.write('Because the ledger rejects more.', 'old.ts', UPLOAD);
  const sha = s.commit('Upload');
  s.box.git('mv', 'old.ts', 'a.ts');
  s.box.write({ 'a.ts': `// Invoices\n${UPLOAD}` });
  s.commit('Rename');
  await s.imported();
  const path = join(s.box.base, 'traces.jsonl');
  const text = await s.box.ok(['export', '--format', 'agent-trace']);
  const related = ['session:s1', 'agent:claude-code'].map((name) => ({
    type: name.split(':')[0],
    url: `urn:throughline:${name}`,
  }));
  const conversation = {
    contributor: { type: 'ai', model_id: 'model-a' },
    ranges: [{ start_line: 1, end_line: 5 }],
    related,
  };
  // All of it is pinned, since the published schema limits each of these.
  expect(JSON.parse(text)).toEqual({
    version: '0.1.0',
    id: expect.stringMatching(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/),
    timestamp: expect.stringMatching(/^2026-03-02T[\d:]{8}\.000Z$/),
    vcs: { type: 'git', revision: sha },
    tool: { name: 'throughline', version: expect.any(String) },
    files: [{ path: 'old.ts', conversations: [conversation] }],
  });
  expect(await s.box.json(['export', '--format', 'agent-trace', '--session', 'other', path])).toMatchObject({
    records: 0,
  });

  writeFileSync(path, text);
  const cwd = join(s.box.base, 'clone');
  s.box.git('clone', '-q', s.box.root, cwd);
  await s.box.ok(['import', path], { cwd });
  const project = await s.box.open({ cwd });
  expect(await attestedLines(project, 'a.ts')).toEqual([2, 3, 4, 5, 6]);
  const { attestations } = await why(project.context, { path: 'a.ts', line: 2 });
  expect(attestations[0].attestation).toMatchObject({ agent: 'claude-code', sessionId: 's1' });
});
