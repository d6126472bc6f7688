export const source = (...paths) => Object.fromEntries(paths.map((path) => [path, 'export const x = 1;\n']));

const task = (name, file) =>
  `<task type="auto">\n  <name>${name}</name>\n  <files>${file}</files>\n  <action>Go the way of src/berth.ts.</action>\n</task>\n`;

/** A made-up project that GSD has planned. */
export const FERRY = {
  '.planning/REQUIREMENTS.md':
    '# Requirements\n\n- [x] **PAY-01**: A passenger pays by card\n- [x] **PAY-02**: Cancelled crossings are refunded\n- [ ] **CAB-01**: Cabins\n',
  '.planning/ROADMAP.md':
    '# Roadmap\n\n### Phase 3: Payments\n\n**Goal**: Comes before CAB-01\n**Requirements**: PAY-01, PAY-02, CAB-01 (groundwork only)\n\n### Phase 4: Cabins\n\n**Requirements**: CAB-01\n',
  '.planning/phases/03-payments/03-01-PLAN.md': `---
phase: 03-payments
files_modified:
  - src/till.ts
  - src/refund.ts
  - src/ledger.ts
must_haves:
  key_links:
    - to: 'src/berth.ts'
---

<objective>
Take money and give it back.
</objective>

<context>
@src/berth.ts
</context>

${task('Task 1: Open the till', 'src/till.ts')}
${task('Task 2: Add refunds for cancelled crossings', 'src/refund.ts')}`,
  '.planning/phases/03-payments/03-01-SUMMARY.md': '# Summary\n\nChanged `src/berth.ts` too.\n',
  '.planning/todos/done/2026-01-02-round-the-fares.md': '---\ntitle: Round fares\nfiles:\n  - src/fare.ts\n---\n',
  '.planning/todos/pending/2026-01-03-print-receipts.md': '---\ntitle: Receipts\nfiles:\n  - src/fare.ts\n---\n',
  ...source('src/till.ts', 'src/refund.ts', 'src/ledger.ts', 'src/berth.ts', 'src/fare.ts'),
};
