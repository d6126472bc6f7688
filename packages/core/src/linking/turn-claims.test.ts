import { expect, it } from 'vitest';
import { artifactType } from '../paths/index.ts';
import { DEFAULT_RULES } from '../ports/index.ts';
import { artifactId, newRevision } from '../records/index.ts';
import { buildCatalogue, turnClaims } from './index.ts';

const mentions = (texts) => texts.map((text) => ({ text, line: 1 }));
const part = (key, type, ids = [], paths = []) => ({ key, type, line: 1, ids: mentions(ids), paths: mentions(paths) });
const document = (path, parts, feature = null) => ({
  path,
  present: true,
  type: artifactType(path),
  feature,
  parts,
  ids: [],
  paths: [],
});
const thirty = Array.from({ length: 30 }, (_, i) => `US-${i + 1}`);

const documents = [
  document(
    'prd.md',
    thirty.map((key) => part(key, 'requirement')),
  ),
  document('design.md', [part('cart', 'design', ['US-1']), part('tax', 'design', ['US-2'])]),
  document('docs/cache-design.md', [part('cache', 'design', ['US-9'])]),
  ...['001-a', '002-b'].flatMap((feature) => [
    document(`specs/${feature}/spec.md`, [part('FR-001', 'requirement'), part('FR-002', 'requirement')], feature),
    document(
      `specs/${feature}/tasks.md`,
      [part('T001', 'plan', ['FR-001'], ['src/x.ts']), part('T002', 'plan', ['FR-002'], ['y.ts'])],
      feature,
    ),
  ]),
];
const keys = new Map(documents.flatMap(({ path, parts }) => parts.map(({ key }) => [artifactId(path, key), key])));

function claims({ ids = [], paths = [], read = [], wrote = ['src/x.ts'] }) {
  const revisions = wrote.map((path, i) =>
    newRevision({
      id: `r${i}`,
      artifact_path: path,
      artifact_type: artifactType(path),
      created_at: '2026-01-01T00:00:00.000Z',
      cited: { ids, paths },
      documents_read: read,
    }),
  );
  const found = turnClaims(buildCatalogue({ documents, files: [] }, DEFAULT_RULES), revisions);
  const reversed = buildCatalogue({ documents: documents.toReversed(), files: [] }, DEFAULT_RULES);
  expect(turnClaims(reversed, revisions.toReversed())).toEqual(found);
  const name = ({ path, key }) => (key ? `${path}#${key}` : path);
  return found
    .map(
      ({ basis, parent, child, requirements }) =>
        `${basis} ${name(parent)} > ${name(child)} [${requirements.map((id) => keys.get(id))}]`,
    )
    .sort();
}

it.each([
  ['a cited requirement', { ids: ['US-01'] }, ['prompt prd.md#US-1 > src/x.ts [US-1]']],
  [
    'by way of the section of a design that was read',
    { ids: ['US-2'], read: ['design.md', 'prd.md'] },
    ['prompt design.md#tax > src/x.ts [US-2]', 'prompt prd.md#US-2 > design.md#tax [US-2]'],
  ],
  [
    'past a design about other things',
    { ids: ['US-3'], read: ['design.md'] },
    ['prompt prd.md#US-3 > src/x.ts [US-3]'],
  ],
  [
    'by way of a design that the turn wrote',
    { ids: ['US-3'], wrote: ['src/x.ts', 'new-design.md'] },
    ['prompt new-design.md > src/x.ts [US-3]', 'prompt prd.md#US-3 > new-design.md [US-3]'],
  ],
  ['a long PRD that was read, and none of its requirements', { read: ['prd.md'] }, ['read prd.md > src/x.ts []']],
  ['nothing from a pasted list', { ids: thirty }, []],
  [
    'the one requirement of a design that was read',
    { read: ['docs/cache-design.md'] },
    ['read docs/cache-design.md > src/x.ts [US-9]', 'read prd.md#US-9 > docs/cache-design.md [US-9]'],
  ],
  ['nothing from an id of two features', { ids: ['FR-001'] }, []],
  [
    'an id of the feature that was read',
    { ids: ['FR-001'], read: ['specs/002-b/spec.md'] },
    ['prompt specs/002-b/spec.md#FR-001 > src/x.ts [FR-001]'],
  ],
  [
    'only the task that names the file',
    { ids: ['T001', 'T002'], paths: ['/home/a/shop/specs/001-a/tasks.md'] },
    [
      'prompt specs/001-a/spec.md#FR-001 > specs/001-a/tasks.md#T001 [FR-001]',
      'prompt specs/001-a/tasks.md#T001 > src/x.ts [FR-001]',
    ],
  ],
])('links %s', (_, turn, expected) => expect(claims(turn)).toEqual(expected));
