import { type Scene, testRun } from '../script.ts';

const ONE_BY_ONE = `  for (const isbn of isbns) counts.push(...(await supplier.stockOf([isbn])));
`;

const IN_BATCHES = `  for (let start = 0; start < isbns.length; start += BATCH_SIZE) {
    counts.push(...(await supplier.stockOf(isbns.slice(start, start + BATCH_SIZE))));
  }
`;

const REFRESH = `export interface Supplier {
  stockOf(isbns: string[]): Promise<number[]>;
}

export async function refreshStock(supplier: Supplier, isbns: string[]): Promise<number[]> {
  const counts: number[] = [];
${ONE_BY_ONE}  return counts;
}
`;

const REFRESH_TEST = `import { expect, test, vi } from "vitest";
import { refreshStock } from "./refresh";

test("250 books take three requests", async () => {
  const stockOf = vi.fn(async (isbns: string[]) => isbns.map(() => 1));
  await refreshStock({ stockOf }, Array(250).fill("isbn"));
  expect(stockOf).toHaveBeenCalledTimes(3);
});
`;

const LOCKFILE = { name: 'bookshop', lockfileVersion: 3, requires: true, packages: { '': { name: 'bookshop' } } };

const COMMIT = "Ask for the supplier's stock in batches";

export const STOCK_BEGUN: Scene = {
  daysAgo: 1,
  commit: 'Refresh the stock each night',
  byHand: [{ write: 'src/stock/refresh.ts', text: REFRESH }],
};

/** Its last edit comes after the last test run, and would fail that test. A review notes it. */
export const STOCK: Scene = {
  daysAgo: 1,
  commit: COMMIT,
  agent: 'claude',
  turns: [
    {
      prompt: 'the nightly stock refresh died with "429 Too Many Requests"',
      replies: [
        { does: [{ read: 'src/stock/refresh.ts' }] },
        {
          says: [
            '`refreshStock` sends one request for each book, and the supplier allows 600 an hour, so it has failed ever since the catalogue passed 600 books.',
            'Their API takes a list of ISBNs. I would send batches from `src/stock/refresh.ts` rather than wait and retry, because retrying would stretch the refresh into opening hours. Shall I?',
          ].join('\n\n'),
        },
      ],
    },
    {
      prompt: 'yes please',
      replies: [
        {
          says: 'Updating refresh.ts.',
          does: [
            { edit: 'src/stock/refresh.ts', from: ONE_BY_ONE, to: IN_BATCHES },
            {
              edit: 'src/stock/refresh.ts',
              from: 'export interface Supplier {',
              to: 'const BATCH_SIZE = 100;\n\nexport interface Supplier {',
            },
            { write: 'src/stock/refresh.test.ts', text: REFRESH_TEST },
          ],
        },
        { does: [testRun(10)] },
        { says: 'The refresh now asks for 100 books at a time. All tests pass.' },
      ],
    },
    {
      prompt: 'their docs say 50 ISBNs per request at most. fix that and commit',
      replies: [
        { does: [{ edit: 'src/stock/refresh.ts', from: 'const BATCH_SIZE = 100;', to: 'const BATCH_SIZE = 50;' }] },
        { does: [{ run: `git add -A && git commit -q -m "${COMMIT}"`, output: '' }] },
        { says: 'The batch size is 50 now, and it is committed.' },
      ],
    },
  ],
};

/** What no record explains, with a generated file among it. */
export const STOCK_BY_HAND: Scene = {
  daysAgo: 1,
  commit: 'Start the stock refresh earlier',
  byHand: [
    { edit: 'src/settings.ts', from: '  currency: "EUR",\n', to: '  currency: "EUR",\n  stockRefreshAt: "02:00",\n' },
    { write: 'package-lock.json', text: `${JSON.stringify(LOCKFILE, null, 2)}\n` },
  ],
};
