import { describe, expect, it } from 'vitest';
import { checkout } from './kit.ts';
import { FERRY, source } from './plans.ts';

describe('GSD', () => {
  const task = (name, file) => `<task>\n<name>${name}</name>\n<files>${file}</files>\n</task>\n`;

  it("joins a plan's files to its phase's requirements by number, and links nothing that it only reads", async () => {
    const repo = await checkout(FERRY);
    expect(await repo.chain('src/refund.ts')).toEqual([
      '.planning/REQUIREMENTS.md#PAY-02',
      '.planning/ROADMAP.md#phase-3',
      '.planning/phases/03-payments/03-01-PLAN.md#2',
      'src/refund.ts',
    ]);
    expect(await repo.serves('src/refund.ts')).toEqual(['PAY-02']);
    expect(await repo.parents('src/ledger.ts')).toEqual(['plan .planning/phases/03-payments/03-01-PLAN.md']);
    expect(await repo.parents('src/berth.ts')).toEqual([]);
    expect(await repo.problems()).toEqual([]);
  });

  it('reads front matter whose lines end in spaces', async () => {
    const spaced = Object.entries(FERRY).map(([path, text]) => [path, text.replaceAll('\n', '  \n')]);
    const repo = await checkout(Object.fromEntries(spaced));
    expect(await repo.parents('src/ledger.ts')).toEqual(['plan .planning/phases/03-payments/03-01-PLAN.md']);
    expect(await repo.parents('src/berth.ts')).toEqual([]);
  });

  it("gives a task's files only those of a plan's many requirements that the task is about", async () => {
    const titles = ['Refund a cancelled crossing', 'Print tickets', 'Log each sale', 'Show prices in euros'];
    const repo = await checkout({
      '.planning/REQUIREMENTS.md': titles.map((title, i) => `- [ ] **PAY-0${i + 1}**: ${title}\n`).join(''),
      '.planning/phases/03-payments/03-01-PLAN.md': [
        '---\nrequirements: [PAY-01, PAY-02, PAY-03, PAY-04]\n---\n',
        task('Task 1: Add the refund of a cancelled crossing', 'src/refund.ts'),
        task('Task 2: Add the models', 'src/models.ts'),
      ].join('\n'),
      ...source('src/refund.ts', 'src/models.ts'),
    });
    expect(await repo.serves('src/refund.ts')).toEqual(['PAY-01']);
    expect(await repo.serves('src/models.ts')).toEqual([]);
  });

  it("narrows a plan's few requirements by a task's title, and else says that a file is for all of them", async () => {
    const repo = await checkout({
      '.planning/REQUIREMENTS.md': '- [ ] **PAY-01**: Refund a crossing\n- [ ] **PAY-02**: Print tickets\n',
      '.planning/phases/03-payments/03-01-PLAN.md': [
        '---\nrequirements: [PAY-01, PAY-02]\n---\n',
        task('Task 1: Add the driver (PAY-02)', 'src/printer.ts'),
        task('Task 2: Add the models', 'src/models.ts'),
      ].join('\n'),
      ...source('src/printer.ts', 'src/models.ts'),
    });
    expect(await repo.serves('src/printer.ts')).toEqual(['PAY-02']);
    expect(await repo.serves('src/models.ts')).toEqual(['PAY-01', 'PAY-02']);
    expect(await repo.ok(['coverage'])).toMatch(/PAY-02.*\n.*; 1 file linked only to its phase or plan/);
  });

  it('reads a folder that git ignores', async () => {
    const repo = await checkout({ ...FERRY, '.gitignore': '.planning/\n' });
    expect(await repo.serves('src/refund.ts')).toEqual(['PAY-02']);
  });
});

it("leads from OpenSpec's named requirements to a change's tasks, before and after it is archived", async () => {
  const requirement = '### Requirement: Refund a crossing\nIt SHALL refund.\n\n#### Scenario: Storm\n- WHEN it blows\n';
  const change = (folder) => ({
    [`${folder}/proposal.md`]: '## Why\nStorms.\n',
    [`${folder}/tasks.md`]: '## 1. Work\n\n- [x] 1.1 Write `src/refund.ts`\n',
    [`${folder}/specs/tickets/spec.md`]: `## ADDED Requirements\n\n${requirement}\n## REMOVED Requirements\n\n### Requirement: Vouchers\n`,
    ...source('src/refund.ts'),
  });
  const open = await checkout(change('openspec/changes/add-refunds'));
  expect((await open.chain('src/refund.ts'))[0]).toBe(
    'openspec/changes/add-refunds/specs/tickets/spec.md#refund-a-crossing',
  );

  const archive = 'openspec/changes/archive/2026-01-05-add-refunds';
  const done = await checkout({
    ...change(archive),
    'openspec/specs/tickets/spec.md': `## Requirements\n\n${requirement}`,
  });
  expect(await done.chain('src/refund.ts')).toEqual([
    'openspec/specs/tickets/spec.md#refund-a-crossing',
    `${archive}/proposal.md`,
    `${archive}/tasks.md#1.1`,
    'src/refund.ts',
  ]);
  expect((await done.coverage()).requirements).toHaveLength(1);
});

it("keeps each document's R1 to itself, and takes a unit's files from its list", async () => {
  const unit = (ids, file) =>
    `- [ ] **Unit 1: Build it**\n\n**Requirements:** ${ids}\n\n**Files:**\n- Modify: \`${file}\`\n\n**Patterns to follow:**\n- \`src/berth.ts\`\n`;
  const repo = await checkout({
    'docs/brainstorms/2026-01-02-fares-requirements.md':
      '# Fares\n\n- R1. A fare has a floor\n- R2. A child pays half\n',
    'docs/brainstorms/2026-01-03-refunds-requirements.md': '# Refunds\n\n- R1. A storm refunds\n',
    'docs/plans/2026-01-04-001-feat-review-prices-plan.md': `---\norigin: docs/brainstorms/2026-01-02-fares-requirements.md\n---\n\n# Prices\n\n${unit('R1–R2', 'src/fare.ts')}`,
    'docs/plans/2026-01-05-cabins.md': `# Cabins\n\n${unit('R1', 'src/cabin.ts')}`,
    ...source('src/fare.ts', 'src/berth.ts', 'src/cabin.ts'),
  });
  expect((await repo.chain('src/fare.ts')).slice(0, 2)).toEqual([
    'docs/brainstorms/2026-01-02-fares-requirements.md#R1',
    'docs/plans/2026-01-04-001-feat-review-prices-plan.md#unit-1',
  ]);
  expect(await repo.serves('src/fare.ts')).toEqual(['R1', 'R2']);
  expect(await repo.serves('src/cabin.ts')).toEqual([]);
  expect(await repo.parents('src/berth.ts')).toEqual([]);
});

it("leads from a dated design to its plan's tasks, whose steps are only their words", async () => {
  const task = (n, file) =>
    `### Aufgabe ${n}: Bauen\n\n**Dateien:**\n- \`${file}\`\n\n- [ ] **Schritt 1: Lesen**\n\n\`src/berth.ts\`\n\n`;
  const repo = await checkout({
    'docs/superpowers/specs/2026-01-02-fares-design.md': '# Fares\n',
    'docs/superpowers/plans/2026-01-03-fares.md': `# Fares\n\n${task(1, 'src/fare.ts')}${task(2, 'src/tax.ts')}`,
    ...source('src/fare.ts', 'src/tax.ts', 'src/berth.ts'),
  });
  expect(await repo.chain('src/tax.ts')).toEqual([
    'docs/superpowers/specs/2026-01-02-fares-design.md',
    'docs/superpowers/plans/2026-01-03-fares.md#aufgabe-2',
    'src/tax.ts',
  ]);
  expect(await repo.parents('src/berth.ts')).toEqual([]);
});

it('knows a bead by its id in a commit or a comment, once the tracker has it', async () => {
  const repo = await checkout({ 'src/fare.ts': '// See ferry-abc.1, and ferry-boats.\n' });
  repo.commit('Start');
  await repo.scan();
  const beads = [
    { id: 'ferry-abc.1', title: 'Floor', dependencies: [{ type: 'parent-child', depends_on_id: 'ferry-abc' }] },
    { id: 'ferry-abc', title: 'Fares', issue_type: 'epic' },
    { id: 'ferry-x9', title: 'Refunds', issue_type: 'bug' },
  ];
  repo.write({
    '.beads/issues.jsonl': beads.map((each) => JSON.stringify(each)).join('\n'),
    ...source('src/refund.ts'),
  });
  repo.commit('Refund a storm (ferry-x9)');
  expect(await repo.serves('src/fare.ts')).toEqual(['ferry-abc.1', 'ferry-abc']);
  expect(await repo.serves('src/refund.ts')).toEqual(['ferry-x9']);

  repo.write({ '.beads/issues.jsonl': '{"id": "ferry-x9"}\n<<<<<<< ours\n' });
  expect((await repo.scan()).unread[0].reason).toMatch(/line 2 is not JSON/);
});

it('takes an ADR for a design, by its number or its decision, and not by its context', async () => {
  const repo = await checkout({
    'docs/adr/0007-review-queue.md':
      '# Queue\n\n## Context\n`src/berth.ts` is slow.\n\n## Decision\nAdd `src/queue.ts`.\n',
    'src/worker.ts': '// As ADR 7 decides.\n',
    ...source('src/berth.ts', 'src/queue.ts'),
  });
  expect(await repo.parents('src/queue.ts')).toEqual(['plan docs/adr/0007-review-queue.md#decision']);
  expect(await repo.parents('src/worker.ts')).toEqual(['tag docs/adr/0007-review-queue.md']);
  expect(await repo.parents('src/berth.ts')).toEqual([]);
});

const feature = (folder, task, heading = 'User Story 1 - Pay (Priority: P1)') => ({
  [`${folder}/spec.md`]: `# Feature\n\n### ${heading}\n\n- **FR-002**: It pays\n`,
  [`${folder}/tasks.md`]: `- [ ] T026 [US1] ${task}\n`,
});

it('reads translated headings, hidden folders, and paths from a project of a monorepo', async () => {
  const repo = await checkout({
    '.kiro/specs/berths/requirements.md':
      '## Anforderungen\n\n### Anforderung 2: Plätze\n\n1. Eins\n2. Zwei\n3. Drei\n',
    '.kiro/specs/berths/tasks.md': '- [ ] 1. Bauen\n  - `src/berth.ts`\n  - _Anforderungen: 2.2-2.3_\n',
    ...feature('.github/specs/001-tax', 'Write src/tax.ts', 'Historia de usuario 1 - Pagar (Prioridad: P1)'),
    ...feature('web/specs/002-pay', 'Write src/main.ts'),
    ...source('src/berth.ts', 'src/tax.ts', 'src/main.ts', 'web/src/main.ts'),
  });
  expect(await repo.serves('src/berth.ts')).toEqual(['berths/2', 'berths/2.2', 'berths/2.3']);
  expect(await repo.serves('src/tax.ts')).toEqual(['001-tax/US1']);
  expect(await repo.serves('web/src/main.ts')).toEqual(['002-pay/US1']);
  expect(await repo.serves('src/main.ts')).toEqual([]);
});

it('links the one file that defines a symbol, whichever comes first', async () => {
  const repo = await checkout({
    'a/check.go': 'func (c *GateChecker) Check() {}\n',
    'a/gate.go': 'type GateChecker struct{}\n',
  });
  await repo.scan();
  repo.write(feature('specs/001-gates', 'Implement `GateChecker.Check`, `fareFor` and `TaxTable` using `GateChecker`'));
  expect(await repo.serves('a/check.go')).toEqual(['001-gates/US1']);
  expect(await repo.serves('a/gate.go')).toEqual([]);
  repo.write({ 'fare.ts': 'export function fareFor() {}\n', 'a.py': 'class TaxTable:\n', 'b.py': 'class TaxTable:\n' });
  expect(await repo.serves('fare.ts')).toEqual(['001-gates/US1']);
  expect(await repo.serves('a.py')).toEqual([]);
});

it("takes no id's digits for a feature, and no other tracker's task for a plan's", async () => {
  const repo = await checkout({
    ...feature('specs/002-old', 'Wait'),
    ...feature('specs/028-new', 'Wait'),
    'src/a.ts': '// 028 US1 keeps FR-002 in mind\n',
    'src/b.ts': '// 028 TASK-026\n',
    'src/c.ts': '// 031 FR-002\n',
  });
  expect(await repo.serves('src/a.ts')).toEqual(['028-new/US1', '028-new/FR-002']);
  expect(await repo.parents('src/b.ts')).toEqual([]);
  expect(await repo.parents('src/c.ts')).toEqual([]);
});

it('gives a test its subject, and not the entities and helpers that it sets itself up with', async () => {
  const imports = (...paths) => paths.map((path) => `import { x } from './${path}';\n`).join('');
  const repo = await checkout({
    'src/fare.test.ts': imports('fare', 'entities/user', 'clock', 'rounding'),
    'src/tax.test.ts': imports('clock'),
    ...source('src/fare.ts', 'src/entities/user.ts', 'src/clock.ts', 'src/rounding.ts'),
  });
  expect(await repo.parents('src/fare.test.ts')).toEqual(['import src/fare.ts', 'import src/rounding.ts']);
});

it('takes no file that only sets tests up for a test of what it imports', async () => {
  const repo = await checkout({
    'tests/conftest.py': 'from src.fare import fare\n',
    'tests/helpers/boot.py': 'from src.fare import fare\n',
    'tests/crossing.py': 'from src.fare import fare\n',
    'src/fare.py': 'fare = 1\n',
  });
  expect(await repo.parents('tests/conftest.py')).toEqual([]);
  expect(await repo.parents('tests/helpers/boot.py')).toEqual([]);
  expect(await repo.parents('tests/crossing.py')).toEqual(['import src/fare.py']);
});

it("gives a test nothing from a package's shared entry file or the application's root module", async () => {
  const imports = (path) => `import { x } from '${path}';\n`;
  const repo = await checkout({
    'src/tests/a.test.ts': imports('../index'),
    'src/tests/b.test.ts': imports('../index') + imports('../app.module'),
    'lone/a.test.ts': imports('./index'),
    'lone/b.test.ts': imports('./index'),
    ...source('src/index.ts', 'src/app.module.ts', 'lone/index.ts'),
  });
  expect(await repo.parents('src/tests/b.test.ts')).toEqual([]);
  expect(await repo.parents('lone/a.test.ts')).toEqual(['import lone/index.ts']);
});
