import { appendFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { openTranscript } from '@throughline/agents/transcripts';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sandbox } from '../kit/index.ts';
import { bodies, importing } from './importing.ts';
import { Claude, Codex, Gemini, PATCHED, patch, thinking, toolUse } from './transcripts.ts';

const SESSIONS = {
  'claude-code': () =>
    new Claude()
      .user('Füge 価格 hinzu')
      .reply('m', [
        thinking('Hm.'),
        'Writing.',
        toolUse('a', 'Bash', { command: 'echo 1 > n.txt' }),
        toolUse('t', 'TodoWrite', { todos: [{ content: 'Add a/b.ts' }] }),
      ])
      .result('a')
      .result('t')
      .write('b', 'b.ts')
      .reply('end', ['Done.']),
  codex: () =>
    new Codex()
      .user('Füge 価格 hinzu')
      .think('Hm.')
      .call('a', 'apply_patch', patch('*** Add File: a.py', '+x'))
      .count(3)
      .output('a', PATCHED)
      .say('Done.')
      .count(4),
  'gemini-cli': () =>
    new Gemini()
      .user('Füge 価格 hinzu')
      .reply('m', 'Writing.', [{ id: 'a', name: 'write_file', args: { file_path: 'a.py', content: 'x' } }])
      .reply('end', 'Done.'),
};

function stepsOf(path) {
  const transcript = openTranscript(path);
  return [...transcript.read(), ...transcript.pending()];
}

test.each(Object.entries(SESSIONS))('%s: a file reads the same however it is saved', (_, make) => {
  const path = join(sandbox().base, 'session');
  const text = make().text();
  const clean = stepsOf(make().save(path));
  expect(clean.length).toBeGreaterThan(1);
  for (const saved of [
    `\ufeff${text.replaceAll('\n', '\r\n')}`,
    `\n${text.replaceAll('\n', '\n \n').trimEnd()}`,
    text.replaceAll('\n', '\r'),
    text.replace(/:(\d+)([,}])/g, ':"$1"$2'),
    JSON.stringify(make().records),
    make()
      .records.map((record) => JSON.stringify(record, null, 2))
      .join('\n'),
    Buffer.from(`\ufeff${text}`, 'utf16le'),
    Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    text.replace(/T09:(\d\d:\d\d)\.000Z/g, ' 10:$1+01:00'),
  ])
    expect(stepsOf(make().save(path, saved))).toEqual(clean);
});

test.each(Object.entries(SESSIONS))('%s: following a growing file gives what reading it at once does', (_, make) => {
  const path = join(sandbox().base, 'session');
  const bytes = Buffer.from(make().text());
  const whole = stepsOf(make().save(path));
  fc.assert(
    fc.property(fc.array(fc.nat(bytes.length), { maxLength: 12 }), (cuts) => {
      make().save(path, '');
      const steps = [];
      let [transcript, from] = [null, 0];
      for (const to of [...cuts.sort((a, b) => a - b), bytes.length]) {
        appendFileSync(path, bytes.subarray(from, to));
        from = to;
        transcript ??= openTranscript(path);
        steps.push(...(transcript?.read() ?? []));
      }
      expect([...steps, ...transcript.pending()]).toEqual(whole);
      expect(transcript.problems).toEqual([]);
    }),
  );
});

test.each(Object.entries(SESSIONS))('%s: imports of a growing file end as one import of it does', async (_, make) => {
  const [growing, once] = [await importing({ COT_REPOSITORY: 'shop' }), await importing({ COT_REPOSITORY: 'shop' })];
  const session = make();
  // A reply is held back while it may still be streaming, which only a recent one can be.
  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse(session.tick()) });
  onTestFinished(() => vi.useRealTimers());
  const lines = session.text().split('\n');
  const path = join(growing.box.base, 'session.jsonl');
  let last = null;
  for (let count = 3; count <= lines.length; count++)
    last = await growing.load([session.save(path, lines.slice(0, count).join('\n'))]);
  const whole = await once.load([path]);
  expect(bodies(last.traces)).toEqual(bodies(whole.traces));
  expect(bodies(last.revisions)).toEqual(bodies(whole.revisions));
});

function places(value, path = []) {
  const below = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  return below.flatMap(([key, child]) => [[...path, key], ...places(child, [...path, key])]);
}

test.each(Object.entries(SESSIONS))('%s: no value in any field stops an import', async (_, make) => {
  const { load } = await importing();
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(
      '',
      ' ',
      '\ud800',
      '\0',
      '../..',
      'x'.repeat(5_000),
      -1,
      1e300,
      { toString: 1 },
      '9999-12-31T23:59:59.999Z',
    ),
  );
  const damage = fc.array(fc.tuple(fc.constantFrom(...places(make().records)), odd), { minLength: 1, maxLength: 4 });
  const damaged = fc.sample(damage, 400).map((changes, i) => {
    const session = make();
    session.records = JSON.parse(JSON.stringify(session.records).replace(/"(s1|c1|g1|a|b|m|end)"/g, `"$1-${i}"`));
    for (const [path, value] of changes) {
      const parent = path.slice(0, -1).reduce((node, key) => node?.[key], session.records);
      if (typeof parent === 'object' && parent !== null) parent[path.at(-1)] = structuredClone(value);
    }
    return session;
  });
  const { traces, paths } = await load(damaged);
  expect(traces.length).toBeGreaterThan(400);
  expect(paths.filter((path) => /^\/|(^|\/)\.\.(\/|$)/.test(path))).toEqual([]);
});

test('broken lines are reported by number, and the rest is read', async () => {
  const { box, load } = await importing();
  const session = new Claude().user('Go').write('a', 'a.ts').write('b', 'b.ts').write('c', 'c.ts');
  const lines = session.text().split('\n');
  const text = [
    lines[0],
    lines[1] + lines[2],
    'garbage',
    lines[0].slice(0, 60) + lines[3],
    lines[4],
    lines[5],
    lines[6].slice(0, 50),
  ];
  const { paths, skipped } = await load([session.save(join(box.base, 's.jsonl'), text.join('\n'))]);

  expect(paths).toEqual(['a.ts', 'b.ts']);
  expect(skipped.map(({ line, reason }) => `${line}: ${reason}`)).toEqual([
    '2: 2 records on one line, all of which were read',
    '3: not a JSON record',
    '4: partly broken JSON, of which the whole records were read',
    '7: cut off, or still being written',
  ]);
});

test('a file with nothing to import says why', async () => {
  const { box, load } = await importing();
  const files = {
    'cut.json': SESSIONS['gemini-cli']().document().slice(0, 300),
    'empty.jsonl': '',
    'image.png': Buffer.from([0x89, 0x50, 0, 0, 0, 1]),
    'unused.jsonl': '{"type":"summary","summary":"Cart","leafUuid":"u1"}\n',
  };
  box.write(files);
  const { skipped } = await load(Object.keys(files).map((name) => join(box.root, name)));
  expect(Object.fromEntries(skipped.map(({ path, reason }) => [basename(path), reason]))).toEqual({
    'cut.json': expect.stringMatching(/cut off/),
    'empty.jsonl': 'empty',
    'image.png': expect.stringMatching(/not a transcript/),
    'unused.jsonl': 'a session with no messages',
  });
});

test('a Codex file whose first line is broken still gives its steps', async () => {
  const { box, load } = await importing();
  const id = '019a085e-04c1-7f81-8000-000000000001';
  const session = SESSIONS.codex();
  const { traces, skipped } = await load([
    session.save(join(box.base, `rollout-1-${id}.jsonl`), session.text().slice(9)),
  ]);
  expect(traces.map(({ session_id }) => session_id)).toEqual([id, id]);
  expect(skipped).toMatchObject([{ line: 1 }]);
});

test('a line of megabytes is read, and one past the limit is passed over', async () => {
  const { box, load } = await importing();
  const session = new Claude()
    .user('Go')
    .write('a', 'a.ts', 'é'.repeat(2 ** 20))
    .user('x'.repeat(65 * 2 ** 20))
    .write('b', 'b.ts');
  const { paths, skipped } = await load([session.save(join(box.base, 's.jsonl'))]);
  expect(paths).toEqual(['a.ts', 'b.ts']);
  expect(skipped).toMatchObject([{ line: 4, reason: 'longer than 64 MB' }]);
});
