import { type Scene, testRun } from '../script.ts';

const AS_TYPED = `  const wanted = query.toLowerCase();
  return books.filter((book) => (book.title + " " + book.author).toLowerCase().includes(wanted));
`;

const FOLDED = `  const wanted = fold(query);
  return books.filter((book) => fold(book.title + " " + book.author).includes(wanted));
`;

const SEARCH_FILE = `export interface Book {
  title: string;
  author: string;
}

export function search(books: Book[], query: string): Book[] {
${AS_TYPED}}
`;

const FOLD = `export function fold(text: string): string {
  const bare = text.normalize("NFD").replace(/\\p{Mark}/gu, "").toLowerCase();
  return bare;
}
`;

const SEARCH_TEST = `import { expect, test } from "vitest";
import { search } from "./search";

const books = [
  { title: "Villette", author: "Charlotte Brontë" },
  { title: "Solaris", author: "Stanisław Lem" },
];

test.each(["bronte", "stanislaw"])("%s finds its author", (query) => {
  expect(search(books, query)).toHaveLength(1);
});
`;

const COMMIT = 'Ignore accents in the catalogue search';

export const SEARCH_BEGUN: Scene = {
  daysAgo: 1,
  commit: 'Search the catalogue',
  byHand: [{ write: 'src/catalogue/search.ts', text: SEARCH_FILE }],
};

/** Work as it usually goes: a complaint, two options, "the second one". The reason is in none of the edits' own steps. */
export const SEARCH: Scene = {
  daysAgo: 1,
  commit: COMMIT,
  agent: 'claude',
  turns: [
    {
      prompt: 'searching for "bronte" finds nothing, but we stock six of her books',
      replies: [
        { says: 'Let me look.', does: [{ read: 'src/catalogue/search.ts' }] },
        {
          says: [
            'The search compares letters exactly, so "bronte" misses "Brontë", and most readers have no ë on their keyboard. There are two ways to fix that:',
            '1. Keep a list of other spellings for each author. It is exact, but someone has to extend it for every new book.\n2. Fold accents out of both the query and the catalogue in `src/catalogue/search.ts`, with a new `src/catalogue/fold.ts`. That needs no upkeep, because it covers titles and future authors too.',
            'Which would you like?',
          ].join('\n\n'),
        },
      ],
    },
    {
      prompt: 'go with 2',
      replies: [
        {
          says: 'Adding the helper and a test.',
          does: [
            { write: 'src/catalogue/fold.ts', text: FOLD },
            { edit: 'src/catalogue/search.ts', from: AS_TYPED, to: FOLDED },
            {
              edit: 'src/catalogue/search.ts',
              from: 'export interface Book {',
              to: 'import { fold } from "./fold";\n\nexport interface Book {',
            },
            { write: 'src/catalogue/search.test.ts', text: SEARCH_TEST },
          ],
        },
        {
          does: [
            testRun(8, {
              test: 'src/catalogue/search.test.ts > stanislaw finds its author',
              error: 'expected [] to have a length of 1 but got +0',
            }),
          ],
        },
        {
          says: 'Unicode treats ł and ø as letters of their own, so `normalize` leaves them alone and `fold` has to replace them itself.',
          does: [
            {
              edit: 'src/catalogue/fold.ts',
              from: '  return bare;',
              to: '  return bare.replaceAll("ł", "l").replaceAll("ø", "o");',
            },
            testRun(9),
          ],
        },
        { says: 'Done. "bronte" now finds Brontë, and the tests pass.' },
      ],
    },
    {
      prompt: 'nice, commit it',
      replies: [{ does: [{ run: `git add -A && git commit -q -m "${COMMIT}"`, output: '' }] }, { says: 'Committed.' }],
    },
  ],
};
