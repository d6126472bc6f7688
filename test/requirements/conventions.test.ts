import { describe, expect, it } from 'vitest';
import { checkout, SHOP } from './kit.ts';

describe('plain Markdown', () => {
  it('leads from a requirement through its design and code to a test', async () => {
    const repo = await checkout(SHOP);
    expect(await repo.chain('test/sums.test.ts')).toEqual([
      'docs/prd.md#US-01',
      'docs/design.md#totals',
      'src/cart.ts',
      'test/sums.test.ts',
    ]);
    expect(await repo.serves('src/coupon.ts')).toEqual(['US-02']);
  });

  it('keeps the rows of a table apart', async () => {
    const table =
      '## Map\n| Id | File |\n|---|---|\n| US-01 | src/cart.ts |\n| US-02 | src/coupon.ts |\n| - | src/log.ts |\n';
    const repo = await checkout({ ...SHOP, 'docs/design.md': table, 'src/log.ts': '' });
    expect(await repo.serves('src/cart.ts')).toEqual(['US-01']);
    expect(await repo.serves('src/log.ts')).toEqual([]);
  });

  it('links tags in comments and test names, and not in strings', async () => {
    const repo = await checkout({
      ...SHOP,
      'src/a.go': 'package a // For US-02\nvar s = "see // US-01"\n',
      'tests/test_b.py': 'def test_us_01_sum():\n    pass\n',
    });
    expect(await repo.parents('src/a.go')).toEqual(['tag docs/prd.md#US-02']);
    expect(await repo.parents('tests/test_b.py')).toEqual(['tag docs/prd.md#US-01']);
  });

  it('links a commit to what it changed, under its present name', async () => {
    const repo = await checkout(SHOP);
    repo.commit('Start');
    repo.write({ 'src/tax.ts': 'export const rate = 0.2;\n' });
    repo.commit('Add tax (us-01)');
    repo.git('mv', 'src/tax.ts', 'src/vat.ts');
    repo.commit('Rename');
    expect(await repo.parents('src/vat.ts')).toEqual(['commit docs/prd.md#US-01']);
  });

  it('follows a configured id pattern', async () => {
    const files = { 'prd.md': '## shop_7 Cart\n## ABC-1 Not one\n', 'a.ts': '// shop_7, ABC-1\n' };
    const repo = await checkout(files, { COT_ID_PATTERN: 'shop_\\d+' });
    expect(await repo.serves('a.ts')).toEqual(['shop_7']);
    expect((await repo.coverage()).totals.requirements).toBe(1);
  });

  it('keeps apart two folders that number their ids separately', async () => {
    const repo = await checkout({
      'a/prd.md': '- **FR-1**: One.\n- **FR-2**: Two.\n',
      'b/prd.md': '- **FR-1**: Uno.\n',
      'b/design.md': '## X\n- FR-1 in `x.ts`\n- FR-2 in `y.ts`\n',
      'x.ts': '',
      'y.ts': '',
    });
    expect((await repo.chain('x.ts'))[0]).toBe('b/prd.md#FR-1');
    expect(await repo.problems()).toEqual(['unknown_id b/design.md:3 FR-2']);
  });

  it('reads requirements from a README or a design, until a requirements document defines them', async () => {
    const repo = await checkout({
      'README.md': '## Requirements\n- **FR-1**: Parse, in `parse.ts`\n- Node 20\n## News\n- FR-9: Mended\n',
      'docs/design.md':
        '## 2. Functional requirements\n- REQ-1: Cache\n- REQ-2: Evict\n## Cache\nREQ-1 is in cache.ts\n',
      'docs/notes.md': '## US-01 notes\n',
      'parse.ts': '',
      'cache.ts': '',
    });
    const defined = async () =>
      (await repo.coverage()).requirements.map(({ requirement: { path, key } }) => `${path}#${key}`).sort();
    const before = ['README.md#FR-1', 'docs/design.md#REQ-1', 'docs/design.md#REQ-2', 'docs/notes.md#US-01'];
    expect(await defined()).toEqual(before);
    expect(await repo.serves('parse.ts')).toEqual(['FR-1']);
    expect(await repo.chain('cache.ts')).toEqual(['docs/design.md#REQ-1', 'docs/design.md#cache', 'cache.ts']);

    repo.write({ 'prd.md': '## REQ-1 Cache\n## US-01 Story\n' });
    expect(await defined()).toEqual(['README.md#FR-1', 'prd.md#REQ-1', 'prd.md#US-01']);
    expect(await repo.chain('cache.ts')).toEqual(['prd.md#REQ-1', 'docs/design.md#cache', 'cache.ts']);
    repo.write({ 'prd.md': '' });
    expect(await defined()).toEqual(before);
  });

  it('reports what it cannot resolve', async () => {
    const repo = await checkout({
      'prd.md': '## US-01 One\n## US-01 Again\n',
      'design.md': '## A\nUS-09, in UTF-8, with `gone.ts` and `index.ts`.\n',
      'a/index.ts': '',
      'b/index.ts': '',
    });
    expect(await repo.problems()).toEqual([
      'unknown_id design.md:2 US-09',
      'missing_path design.md:2 gone.ts',
      'ambiguous_path design.md:2 index.ts',
      'duplicate_id prd.md:2 US-01',
    ]);
  });
});

describe('spec-kit', () => {
  const spec =
    '### User Story 1 - Join (Priority: P1)\n### User Story 2 - Leave (Priority: P2)\n## Needs\n- **FR-001**: It works.\n';
  const features = {
    'specs/001-join/spec.md': spec,
    'specs/001-join/plan.md': '# Plan\n',
    'specs/001-join/tasks.md':
      '- [ ] T001 Set up src/base.py (US2 comes later)\n- [x] T002 [P] [US1] Create src/join.py for FR-001\n- [ ] T003 [US2] 创建（leave.py）。\n',
    'specs/002-pay/spec.md': spec,
    'specs/002-pay/tasks.md': '- [ ] T002 [US1] Create src/pay.py\n',
    'src/base.py': '',
    'src/join.py': '',
    'src/leave.py': '',
    'src/pay.py': '# FR-001\n',
  };

  it("links a task's files to its own requirements, in its own feature", async () => {
    const repo = await checkout({ ...features, 'src/loose.py': '# FR-001\n' });
    expect(await repo.serves('src/join.py')).toEqual(['001-join/US1', '001-join/FR-001']);
    expect(await repo.chain('src/leave.py')).toEqual([
      'specs/001-join/spec.md#US2',
      'specs/001-join/plan.md',
      'src/leave.py',
    ]);
    expect(await repo.serves('src/base.py')).toEqual([]);
    expect(await repo.serves('src/pay.py')).toEqual(['002-pay/US1', '002-pay/FR-001']);
    expect(await repo.problems()).toEqual(['ambiguous_id src/loose.py:1 FR-001']);
  });

  it('places bare ids by the commit that wrote them, and shares a range of tasks out by file', async () => {
    const repo = await checkout(features);
    repo.commit('Specs');
    const tasks = features['specs/001-join/tasks.md'].replaceAll('[ ]', '[x]');
    repo.write({ 'specs/001-join/tasks.md': tasks, 'src/new.py': '# FR-001\n', 'src/leave.py': 'x = 1\n' });
    expect(await repo.serves('src/new.py')).toEqual([]);
    repo.commit('Do T002–T003');
    expect(await repo.serves('src/new.py')).toEqual(['001-join/FR-001']);
    expect(await repo.serves('src/leave.py')).toEqual(['001-join/US2']);
  });

  it("doesn't count another feature's test of shared code", async () => {
    const repo = await checkout({
      ...features,
      'specs/002-pay/tasks.md': '- [ ] T002 [US1] Edit src/join.py and tests/test_pay.py\n',
      'tests/test_pay.py': 'from src.join import join\n',
    });
    const covered = (await repo.coverage()).requirements.filter((row) => row.covered);
    expect(covered.map(({ requirement }) => `${requirement.epic_ids}/${requirement.key}`)).toEqual(['002-pay/US1']);
  });
});

it("reads Kiro's unwritten keys, and takes no task number for one", async () => {
  const repo = await checkout({
    '.kiro/specs/find/requirements.md':
      '### Requirement 1: Search\n#### Acceptance Criteria\n1. WHEN a\n2. WHEN b\n3. WHEN c\n### Requirement 2\n1. WHEN d\n',
    '.kiro/specs/find/tasks.md':
      '- [x] 2. Build\n  - [ ]* 2.1 Create `/src/find.ts`\n    - _Requirements: 1.2–1.3_\n  - [-] 2.2 Edit src/list.ts\n    - **Validates: Requirements 2.1**\n',
    '.kiro/specs/fix/bugfix.md': '### Expected\n2.1 WHEN x THEN y\n2.2 WHEN z\n',
    '.kiro/specs/fix/tasks.md': '- [ ] 1. Mend src/fix.ts\n  - _Requirements: 2.2_\n',
    'src/find.ts': '',
    'src/list.ts': '',
    'src/fix.ts': '',
  });
  expect(await repo.serves('src/find.ts')).toEqual(['find/1', 'find/1.2', 'find/1.3']);
  expect(await repo.serves('src/list.ts')).toEqual(['find/2', 'find/2.1']);
  expect(await repo.serves('src/fix.ts')).toEqual(['fix/2.2']);
});

it("reads aSDLC's stories, tasks and commits", async () => {
  const repo = await checkout({
    '.workitems/P01-F04-mail/user_stories.md': '## US-01\nSend.\n## US-F04-02: Bounce\n## US3 Retry\n',
    '.workitems/P01-F04-mail/tasks.md':
      '### T01: Sender\n**Estimate**: 1h | **Stories**: US-01\n\nUnlike US3, `src/send.py`.\n### Task 1.2: Bounces\n**User Story:** US-F04-02\n- src/bounce.py\n### TASK-012 Retry\n**Story:** US3\n',
    '.workitems/P01-F05-sms/user_stories.md': '## US3 Other\n',
    '.workitems/P01-F05-sms/tasks.md': '### T12: Other\n**Story:** US3\n',
    'src/send.py': '',
    'src/bounce.py': '',
  });
  repo.commit('Plan');
  repo.write({ 'src/retry.py': '' });
  repo.commit('feat(P01-F04): retry (T12)');
  expect(await repo.serves('src/send.py')).toEqual(['P01-F04-mail/US-01']);
  expect(await repo.serves('src/bounce.py')).toEqual(['P01-F04-mail/US-F04-02']);
  expect(await repo.serves('src/retry.py')).toEqual(['P01-F04-mail/US3']);
});

it("reads OpenFastTrace's items and tags", async () => {
  const tag = (kind, id) => `// [${kind}->${id}]\n`;
  const repo = await checkout({
    'doc/requirements.md':
      '## Cache\n`req~cache~1`\n\nNeeds: dsn\n\n## Log\n`req~log~1`\n\n<!-- oft:off -->\n## Old\n`req~old~1`\n<!-- oft:on -->\n',
    'doc/design.md': '## LRU\n`dsn~lru~2`\n\nUnlike `req~log~1`.\n\nCovers:\n\n* `req~cache~1`\n\nNeeds: impl\n',
    'src/Lru.java': tag('impl', 'dsn~lru'),
    'src/test/EvictIT.java': tag('itest', 'dsn~lru~1'),
  });
  expect(await repo.chain('src/Lru.java')).toEqual([
    'doc/requirements.md#req~cache~1',
    'doc/design.md#dsn~lru~2',
    'src/Lru.java',
  ]);
  expect(await repo.serves('src/test/EvictIT.java')).toEqual(['req~cache~1']);
  expect((await repo.coverage()).totals).toMatchObject({ requirements: 2, covered: 1 });
  expect(await repo.problems()).toEqual(['outdated_id src/test/EvictIT.java:1 dsn~lru~1']);
});

it.each([
  ['import', 'src/lib/cart.ts', '__tests__/x.test.ts', "import {\n  a,\n} from '@/lib/cart';"],
  ['import', 'shop/cart/__init__.py', 'tests/test_x.py', 'from shop import cart'],
  ['import', 'src/main/java/a/b/Cart.java', 'src/test/java/a/XTest.java', 'import static a.b.Cart.total;'],
  ['name', 'pkg/cart.go', 'pkg/cart_test.go', 'package pkg'],
  ['name', 'src/main/java/a/Cart.java', 'src/test/java/a/CartTest.java', ''],
  [null, 'src/db.ts', 'test/x.test.ts', "import { db } from '../src/db';\nvi.mock('../src/db');"],
  [null, 'app/util/json.py', 'tests/test_x.py', 'import json'],
  [null, 'src/cart.py', 'test/cart.test.ts', ''],
])('gives the basis %s from %s to %s', async (basis, code, test, text) => {
  const repo = await checkout({ [code]: '', [test]: text });
  expect(await repo.parents(test)).toEqual(basis ? [`${basis} ${code}`] : []);
});
