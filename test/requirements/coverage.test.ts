import { coverage, impact } from '@throughline/core/coverage';
import { expect, it } from 'vitest';
import { checkout } from './kit.ts';

const stories = (...numbers) =>
  numbers.map((n) => `### User Story ${n} - Story ${n} (Priority: P1)\n\nWords.\n`).join('\n');
const FERRY = {
  'specs/001-fares/spec.md': `# Fares\n\n${stories(1, 2, 3, 4, 5)}\n## Requirements\n\n- **FR-001**: Fares are in euros.\n`,
  'specs/001-fares/tasks.md': [
    '- [x] T001 [US1] Write src/fare.ts',
    '- [x] T002 [US2] Write src/refund.ts',
    '- [X] T003 [US3] Round the fare',
    '- [ ] T004 [US4] Sell season tickets',
    '- [x] T005 [US5] Draw the receipt',
    '- [ ] T006 [US5] Print the receipt',
  ].join('\n'),
  'specs/002-berths/spec.md': '# Berths\n\n- **FR-001**: A berth has a number.\n',
  'specs/002-berths/tasks.md': '- [x] T001 Number the berths\n',
  'src/fare.ts': 'export const fare = 1;\n',
  'src/refund.ts': 'export const refund = 1;\n',
  'test/fare.test.ts': "import { fare } from '../src/fare.ts';\n",
};
const states = ({ requirements }) => Object.fromEntries(requirements.map((row) => [row.requirement.key, row.state]));

it('tells what is not started from what is marked done, and says why', async () => {
  const { requirements, features, totals } = await (await checkout(FERRY)).coverage();
  expect(requirements.map(({ requirement, state, progress }) => [requirement.key, state, progress.evidence])).toEqual([
    ['US1', 'covered', 'specs/001-fares/tasks.md:1 marks its task T001 done'],
    ['US2', 'untested', 'specs/001-fares/tasks.md:2 marks its task T002 done'],
    ['US3', 'marked_done', 'specs/001-fares/tasks.md:3 marks its task T003 done'],
    ['US4', 'not_started', 'specs/001-fares/tasks.md:4 marks its task T004 open'],
    ['US5', 'unknown', 'specs/001-fares/tasks.md marks 1 of its 2 tasks done'],
    ['FR-001', 'unknown', "specs/001-fares/tasks.md marks 4 of the feature's 6 tasks done, and none of those cites it"],
    [
      'FR-001',
      'marked_done',
      "specs/002-berths/tasks.md marks 1 of the feature's 1 task done, and none of those cites it",
    ],
  ]);
  expect(totals.states).toEqual({ covered: 1, untested: 1, marked_done: 2, unknown: 2, not_started: 1 });
  expect(features.map(({ id, totals }) => [id, totals.covered, totals.requirements])).toEqual([
    ['001-fares', 1, 6],
    ['002-berths', 0, 1],
  ]);
});

it('leaves a requirement unknown where the open tasks are all for others like it', async () => {
  const box = await checkout({
    '.kiro/specs/fares/requirements.md':
      '### Requirement 1\n\nA fare has a floor.\n\n### Requirement 2\n\nA child pays half.\n',
    '.kiro/specs/fares/tasks.md': '- [ ] 7. Halve it\n  - _Requirements: 2_\n',
  });
  expect(states(await box.coverage())).toEqual({ 1: 'unknown', 2: 'not_started' });
});

it('follows a tick, without making anything stale', async () => {
  const box = await checkout(FERRY);
  await box.coverage();
  box.write({ 'specs/001-fares/tasks.md': FERRY['specs/001-fares/tasks.md'].replaceAll('[ ]', '[x]') });
  const found = await box.coverage();
  expect(states(found)).toMatchObject({ US4: 'marked_done', US5: 'marked_done' });
  expect(found.totals.stale).toBe(0);
});

it('takes no open box at its word where a feature has code and no tick', async () => {
  const tasks = FERRY['specs/001-fares/tasks.md'].replace(/\[x\]/gi, '[ ]');
  const box = await checkout({
    ...FERRY,
    'specs/001-fares/tasks.md': tasks,
    'specs/002-berths/tasks.md': '- [ ] T001 Number them\n',
  });
  const { requirements } = await box.coverage();
  expect(requirements.slice(2).map(({ state }) => state)).toEqual([...Array(4).fill('unknown'), 'not_started']);
});

it("reads a requirement's status, a criterion's task, and a tracker's state", async () => {
  const box = await checkout({
    'docs/prd.md': '## US-01 A\n**Status:** ✅ Done\n\n## US-02 B\nStatus: Not started\n\n## US-03 C\nStatus: Draft\n',
    '.kiro/specs/map/requirements.md': '### Requirement 1\n\n1. It zooms\n2. It pans\n',
    '.kiro/specs/map/tasks.md':
      '- [x] 1. Zoom\n  - _Requirements: 1.1_\n- [ ]* 1.1 Test it\n  - _Requirements: 1.1_\n- [ ] 2. Pan\n  - _Requirements: 1.2_\n',
    '.beads/issues.jsonl':
      '{"id":"sea-a1","title":"A","status":"closed"}\n{"id":"sea-b2","title":"B","status":"open"}\n',
  });
  expect(states(await box.coverage())).toEqual({
    'US-01': 'marked_done',
    'US-02': 'not_started',
    'US-03': 'unknown',
    1: 'unknown',
    1.1: 'marked_done',
    1.2: 'not_started',
    'sea-a1': 'marked_done',
    'sea-b2': 'not_started',
  });
});

it('sums one long list up by its topics, and takes any feature by its name', async () => {
  const list =
    '- [x] **PAY-01**: Pay\n- [ ] **PAY-02**: Refund\n- [ ] **MAP-01**: Zoom\n- [ ] **LOG-01**: Keep a log\n';
  const box = await checkout({ ...FERRY, '.planning/REQUIREMENTS.md': list });
  expect((await box.coverage()).features.map(({ name }) => name)).toEqual([
    'PAY',
    'MAP',
    'LOG',
    '001-fares',
    '002-berths',
  ]);
  const pay = await coverage(box.ctx, { epicId: 'pay' });
  expect([states(pay), pay.allFeatures.length]).toEqual([{ 'PAY-01': 'marked_done', 'PAY-02': 'not_started' }, 5]);
  expect((await coverage(box.ctx, { epicId: '002' })).totals.requirements).toBe(1);
  await expect(coverage(box.ctx, { epicId: 'cargo' })).rejects.toThrow('Choose from: PAY, MAP, LOG, 001-fares');
});

it("takes no requirement from an audit, a summary or a tool's command", async () => {
  const box = await checkout({
    'specs/001-fares/spec.md': '- **FR-001**: Fares are in euros.\n',
    'specs/001-fares/docs/PHASE_2_SUMMARY.md': '### SC-001: Met\n',
    'docs/specs/security-audit.md': '### SEC-01: The token is logged\n',
    'docs/audits/march.md': '### REQ-07: Not met\n',
    '.editor/commands/write.requirements.md': '- **REQ-010**: An example.\n',
    'docs/specs/audit-log.md': '### LOG-01: Keep a log\n',
    'docs/specs/sales-report.md': '### REP-01: Sum the sales\n',
  });
  expect(Object.keys(states(await box.coverage()))).toEqual(['LOG-01', 'REP-01', 'FR-001']);
});

it("says why a test doesn't count, and which mentions an ambiguous id kept out", async () => {
  const box = await checkout({
    ...FERRY,
    'specs/002-berths/tasks.md': '- [x] T001 Meet FR-001 in src/fare.ts\n',
    'src/euro.ts': '// FR-001\nexport const euro = 1;\n',
  });
  const [first] = (await box.coverage()).requirements;
  expect([first.state, first.tests]).toEqual(['untested', []]);
  expect((await impact(box.ctx, '001/FR-001')).ambiguous).toMatchObject([
    { path: 'src/euro.ts', line: 1, text: 'FR-001' },
  ]);
  expect((await impact(box.ctx, 'US1')).ambiguous).toEqual([]);

  expect(await box.ok(['coverage'])).toContain(
    "test/fare.test.ts doesn't count: it tests code that the requirements of 2 documents share",
  );
  expect(await box.ok(['impact', '002/FR-001'])).toMatch(
    /other features use this id too \(1\)\n +src\/euro.ts:1 +cites FR-001/,
  );
  await box.ok(['link', 'specs/002-berths/spec.md#FR-001', 'src/euro.ts']);
  expect((await box.json(['impact', '002/FR-001'])).ambiguous).toEqual([]);
});

it('opens with the summary, lists many requirements only when asked, and answers the same in GraphQL', async () => {
  const many = Array.from({ length: 40 }, (_, i) => `- **FR-${101 + i}**: Rule ${i}.`).join('\n');
  const box = await checkout({ ...FERRY, 'specs/002-berths/spec.md': many, 'src/log.ts': '' });
  const summary = await box.ok(['coverage']);
  expect(summary).toMatch(/^1 of 46 requirements covered/);
  expect(summary).toMatch(/001-fares +6 +1 +1 +1 +2 +1 +-\n/);
  expect(summary).not.toContain('US4');
  expect(await box.ok(['coverage', '--epic', '001'])).toMatch(/US4 +Not started.*\n +\S+:4 marks its task T004 open/);

  await box.query('mutation { recordRevision(input: {path: "src/log.ts", sourceAgentId: "a", taskId: "t"}) { id } }');
  const { all, one } = await box.query(`{
    all: coverage { unserved { path } }
    one: coverage(epicId: "002-berths") { features { feature { id } totalCount } states { state count } }
  }`);
  expect(all.unserved).toEqual([{ path: 'src/log.ts' }]);
  expect(one.features).toEqual([{ feature: { id: '002-berths' }, totalCount: 40 }]);
  expect(one.states).toContainEqual({ state: 'MARKED_DONE', count: 40 });
});
