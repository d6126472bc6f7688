import { goalReasons } from '@throughline/core/reasons';
import { briefing, why } from '@throughline/core/why';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CLUSTER_NEED, CLUSTER_URL, createIndices } from '../kit/cluster.ts';
import { lacks } from '../kit/index.ts';
import { BODY, CAUSE, CONSTRAINT, OPTION_A, OPTION_B, REPORT, REQUEST, session, slices, UPLOAD } from './session.ts';

const told = (reasons) => reasons.map(({ kind, text }) => [kind, text]);

async function expectTheDiscussion(box) {
  const { why } = await box.query(
    '{ why(path: "src/upload.ts", line: 3) { grade goal { title } reasons { kind text role commit trace { prompt reasoningText } } } }',
  );
  expect(why).toMatchObject({ grade: 'WRITTEN', goal: { title: expect.stringMatching(/invoice/) } });
  expect(told(why.reasons)).toEqual(
    expect.arrayContaining([
      ['ASKED', REQUEST],
      ['PROPOSED', OPTION_B],
      ['PROPOSED', CAUSE],
      ['ASKED', "let's do B"],
      ['REJECTED', OPTION_A],
      ['REPORTED', REPORT],
      ['COMMITTED', BODY],
    ]),
  );
  expect([REQUEST, CAUSE]).toContain(why.reasons[0].text);
  expect(JSON.stringify(told(why.reasons))).not.toMatch(/footer|Let me look|Want me to|Signed-off/);
  for (const { text, trace } of why.reasons.filter(({ commit }) => !commit)) {
    expect(`${trace.prompt}\n${trace.reasoningText}`).toContain(text);
  }
}

test('a line is explained by the problem, the chosen option, who chose it and what was turned down', async () => {
  await expectTheDiscussion((await slices()).box);
});

describe.skipIf(lacks(CLUSTER_URL, CLUSTER_NEED))('on a cluster', () => {
  test('the reasons are the same', async () => {
    const indices = createIndices();
    onTestFinished(indices.dispose);
    await expectTheDiscussion((await slices(indices.settings)).box);
  });
});

test('the answer fits a screen, and each quotation names a step that opens', async () => {
  const { box } = await slices();
  const text = await box.ok(['why', 'src/upload.ts:3']);
  expect(text.split('\n').length).toBeLessThan(30);
  expect(text).toMatch(/Not chosen A\. Compress the upload\./);
  const [, step] = /outgrow\s+it\.\s+\(claude-code, step (\w{8})\)/.exec(text);
  expect(await box.ok(['step', step])).toContain('Which do you prefer?');
  expect(await box.run(['step', 'ffffffff'])).toMatchObject({ status: 1, stderr: expect.stringContaining('no step') });
});

test('a range, a file, a commit and a goal get their reasons in the same way', async () => {
  const { box, sha } = await slices();
  const { goal } = await box.json(['why', 'src/upload.ts:3']);
  const data = await box.query(
    `{ goal(id: "${goal.id}") { reasons { text } } commit(ref: "${sha}") { reasons { text } } }`,
  );
  const range = await box.json(['why', 'src/upload.ts:2-4']);
  const commit = await box.json(['why', '--commit', sha]);
  expect(range).toMatchObject({ line: 2, endLine: 4, goal, contributions: [{ lines: 3, goal }] });
  expect(commit.goals).toMatchObject([{ goal, lines: 5 }]);
  for (const { reasons } of [range, await box.json(['why', 'src/upload.ts']), commit, data.goal, data.commit]) {
    expect(reasons.map(({ text }) => text)).toEqual(expect.arrayContaining([REQUEST, OPTION_B]));
  }
  expect(await box.run(['why', 'src/upload.ts:4-2'])).toMatchObject({ stderr: expect.stringContaining('ends before') });
});

test('words that leave the machine keep to their level, and erased ones are gone', async () => {
  const { box } = await slices();
  const { context } = await box.open();
  const { goal, trace } = await why(context, { path: 'src/upload.ts', line: 3 });
  const at = async (level) => (await goalReasons(context, goal, { level })).map(({ text }) => text);
  expect(await at('prompts')).toContain(REQUEST);
  expect(await at('reasoning')).toContain(OPTION_B);
  expect((await at('reasoning')).join()).not.toMatch(/413 payload|let's do B/);
  expect((await at('lineage')).filter((text) => text !== BODY)).toEqual([]);

  await box.ok(['erase', '--session', trace.session_id]);
  expect(await box.ok(['why', 'src/upload.ts:3', '--json', '--full'])).not.toMatch(/413 payload|outgrow|numbering/);
});

test('a failing test that led to an edit is its reason', async () => {
  const s = session();
  s.ask('get CI green');
  const output =
    '--- FAIL: TestRoundTax (0.00s)\n    tax_test.go:14: roundTax(2.675) = 2.67, want half cents rounded up\nFAIL\nFAIL\tshop\t0.01s';
  s.call(null, 'Bash', { command: 'go test ./... | tail' }, { stdout: output }, { content: output });
  s.write(null, 'tax.go', 'func roundTax(cents float64) float64 {\n\treturn math.Floor(cents + halfCent)\n}\n');
  await s.imported();
  expect((await s.box.json(['why', 'tax.go:2'])).reasons[0]).toMatchObject({
    kind: 'prompted_by',
    role: 'tool',
    text: expect.stringContaining('want half cents rounded up'),
  });
});

test('a discussion in another language is ranked by its place and its names', async () => {
  const s = session();
  s.ask('Der nächtliche Export bricht beim größten Kunden ab');
  s.say(
    'Variante 1: Die Daten werden mit gzip gepackt, was an der Grenze nichts ändert.\n\nVariante 2: `uploadInvoices` sendet je 500 Rechnungen, denn mehr nimmt der Dienst nicht an.',
  );
  s.ask('2 bitte');
  s.write(null, 'src/upload.ts', UPLOAD);
  await s.imported();
  const { reasons } = await s.box.json(['why', 'src/upload.ts:3']);
  expect(reasons[0]).toMatchObject({ kind: 'proposed', text: expect.stringMatching(/^Variante 2/) });
  expect(reasons.find(({ kind }) => kind === 'rejected').text).toMatch(/^Variante 1/);
});

test('a briefing gives the goal, what must hold and what was dropped, in about 2 KB', async () => {
  const { context } = await (await slices()).box.open();
  const answer = await briefing(context, { path: 'src/upload.ts' });
  expect(answer).toMatchObject({
    goals: [{ title: expect.stringMatching(/invoice/), lines: 5 }],
    triedAndDropped: [{ text: OPTION_A }],
  });
  expect([...answer.reasons, ...answer.constraints].map(({ text }) => text)).toContain(CONSTRAINT);
  expect(JSON.stringify(answer).length).toBeLessThan(2_500);
});

test('a nudge, and a passage with nothing in common with the line, are not quoted', async () => {
  const s = session();
  s.ask('/standup');
  const aside = 'The staging certificate is broken because nobody renewed it, so deploys currently fail there.';
  s.say(`${aside}\n\nI would send the invoices in slices of 500, since the ledger takes no more. Want me to do that?`);
  s.ask('continue');
  s.write(null, 'src/upload.ts', UPLOAD);
  await s.imported();
  const { reasons } = await s.box.json(['why', 'src/upload.ts:3']);
  expect(reasons.map(({ text }) => text)).toEqual([expect.stringContaining('slices of 500')]);
});

test("a reply that repeats a subagent's brief stays with the brief", async () => {
  const s = session();
  const secret = 'invoices go up in slices because Northwind threatens to leave over the ledger';
  s.ask('fix the export');
  s.call(null, 'Agent', { description: 'Slices', prompt: `Change src/upload.ts: ${secret}.` }, { agentId: 'sub1' });
  s.write(`As briefed, ${secret}.\n\n${REPORT}`, 'src/upload.ts', UPLOAD);
  await s.imported();
  const { context } = await s.box.open();
  const { goal } = await why(context, { path: 'src/upload.ts', line: 3 });
  const at = async (level) => (await goalReasons(context, goal, { level, room: 6_000 })).map(({ text }) => text).join();
  expect(await at('prompts')).toContain('Northwind');
  expect(await at('reasoning')).toContain(REPORT);
  expect(await at('reasoning')).not.toContain('Northwind');
});

test('the prompt that steered an edit is quoted, if only a number ties it to the line', async () => {
  const s = session();
  s.ask(REQUEST);
  s.say(`${CAUSE}\n\n- ${OPTION_A}\n- ${OPTION_B}\n\nWhich do you prefer?`);
  s.ask("let's do B");
  s.write(null, 'src/upload.ts', `const SLICE_SIZE = 500;\n${UPLOAD}`);
  s.say(REPORT);
  const steer = 'their docs say 80 per request at most. fix that';
  s.ask(steer);
  s.replace(null, 'src/upload.ts', 'const SLICE_SIZE = 500;', 'const SLICE_SIZE = 80;');
  await s.imported();
  expect(told((await s.box.json(['why', 'src/upload.ts:1'])).reasons)).toContainEqual(['asked', steer]);
});

test('an announcement, and a request that the work has left behind, give way to the prompt that led to the edit', async () => {
  const s = session();
  s.ask('have a look around the billing folder');
  s.say('It holds the job that sends each customer a bill in the morning. What do you want changed?');
  const asked = 'our biggest customer must get every bill by the morning';
  s.ask(asked);
  s.write('Good. Now let me write `uploadInvoices` with a `SLICE_SIZE`.', 'src/upload.ts', UPLOAD);
  s.say(`${REPORT}\n\nI did not run the tests of the invoice slices against the ledger.`);
  await s.imported();
  const texts = (await s.box.json(['why', 'src/upload.ts:3'])).reasons.map(({ text }) => text);
  expect(texts).toEqual(expect.arrayContaining([REPORT, asked]));
  expect(texts.join()).not.toMatch(/let me write|did not run|look around/);
});

test.each([
  ['go with 2', true],
  ['do 2', false],
])('after a numbered list, "%s" turns the other item down: %s', async (answer, isTurnedDown) => {
  const s = session();
  s.ask(REQUEST);
  s.say(`${CAUSE}\n\n${OPTION_A.replace('**A. ', '1. **')}\n${OPTION_B.replace('**B. ', '2. **')}\n\nWhich one?`);
  s.ask(answer);
  s.write(null, 'src/upload.ts', UPLOAD);
  await s.imported();
  const { reasons } = await s.box.json(['why', 'src/upload.ts:3']);
  expect(reasons.some(({ kind, text }) => kind === 'rejected' && text.includes('Compress'))).toBe(isTurnedDown);
});

test('a number answers the last list of a reply, so a step of the plan before it is not turned down', async () => {
  const s = session();
  s.ask(REQUEST);
  const steps = '1. Add a `SLICE_SIZE` of 500.\n2. Have `uploadInvoices` send the invoices to the ledger in slices.';
  s.say(`${CAUSE}\n\n${steps}\n\nWhere?\n\n1. On this branch.\n2. On a fresh branch, for a smaller review.`);
  s.ask('option 1');
  s.write(null, 'src/upload.ts', UPLOAD);
  await s.imported();
  const { reasons } = await s.box.json(['why', 'src/upload.ts:3']);
  expect(told(reasons.filter(({ kind }) => kind === 'rejected'))).toEqual([
    ['rejected', expect.stringContaining('fresh branch')],
  ]);
});

test('of a long prompt of standing instructions, only the part about the line is quoted', async () => {
  const s = session();
  const rules = Array.from({ length: 30 }, (_, i) => `House rule ${i + 101}: keep your desk tidy and be polite.`);
  const task = 'Upload the invoices to the ledger in slices, because it takes no more than 500.';
  s.ask(['Welcome to the team, and good luck with your first day here.', ...rules, task].join('\n\n'));
  s.write(null, 'src/upload.ts', UPLOAD);
  await s.imported();
  expect(told((await s.box.json(['why', 'src/upload.ts:3'])).reasons)).toEqual([['asked', task]]);
});

test('of a squash merge, only the commit that held the edit is quoted', async () => {
  const s = session();
  s.box.write({ 'README.md': '# Billing\n' });
  s.commit('Start');
  s.ask('work through the billing list');
  s.write(null, 'src/upload.ts', UPLOAD);
  const subject = 'Stop losing big nights';
  s.call(null, 'Bash', { command: `git commit -am "${subject}"` }, {}, { content: `[billing abc1234] ${subject}` });
  const other = 'The ledger page lists each slice of invoices that uploadInvoices did upload, by SLICE_SIZE.';
  s.commit(`Billing (#7)\n\n* ${subject}\n\n${BODY}\n\n* Show uploads\n\n${other}`);
  await s.imported();
  const texts = (await s.box.json(['why', 'src/upload.ts:3'])).reasons.map(({ text }) => text);
  expect(texts).toContain(BODY);
  expect(texts).not.toContain(other);
});

test("the problem leads, also where a commit's message tells it late", async () => {
  const s = session();
  s.box.write({ 'src/upload.ts': UPLOAD });
  const problem = 'Our biggest customer passed that last month, so the ledger fails to take their invoices at night.';
  const context =
    'Slices of invoices: the ledger was built for shops that upload a few dozen documents in a day, it reads each ' +
    'request whole before it answers, and its keepers have told us that the cap of five hundred documents for one ' +
    'upload is there to stay, whatever we may offer to pay them.';
  const opening = 'Send the invoices to the ledger a slice at a time, in the order that they were written.';
  s.commit(`Upload in slices\n\n${opening}\n\nIt is a small change.\n\n${context} ${problem}`);
  const { reasons } = await s.box.json(['why', 'src/upload.ts:3']);
  expect(reasons.map(({ text }) => text)).toEqual([problem, opening]);
});

test('an option is not quoted as the proposal where the person chose in their own words', async () => {
  const s = session();
  s.ask(REQUEST);
  const asIs = '**A. Leave the upload.** `uploadInvoices` would still send the ledger all invoices, so it fails again.';
  s.say(`${CAUSE}\n\n- ${asIs}\n- ${OPTION_B}\n\nWhich do you prefer?`);
  s.ask("yeah, let's split it up");
  s.write(null, 'src/upload.ts', UPLOAD);
  s.say(REPORT);
  await s.imported();
  const texts = (await s.box.json(['why', 'src/upload.ts:3'])).reasons.map(({ text }) => text);
  expect(texts).toContain(CAUSE);
  expect(texts).not.toContain(asIs);
});
