import type { Scene } from '../script.ts';

const RATES = `const FREE_FROM_CENTS = 4_000;

const BANDS = [
  { upToGrams: 500, cents: 290 },
  { upToGrams: 2_000, cents: 490 },
  { upToGrams: Infinity, cents: 790 },
];

export function shippingCost(grams: number, orderCents: number): number {
  if (orderCents >= FREE_FROM_CENTS) return 0;
  return BANDS.find((band) => grams <= band.upToGrams)!.cents;
}
`;

const RATES_TEST = `import { expect, test } from "vitest";
import { shippingCost } from "./rates";

test("an order of exactly 40 euros ships free", () => {
  expect(shippingCost(800, 3_999)).toBe(490);
  expect(shippingCost(800, 4_000)).toBe(0);
});
`;

const LOG = `export function logEvent(event: string, fields: Record<string, unknown> = {}): void {
  console.log(JSON.stringify({ time: new Date().toISOString(), event, ...fields }));
}
`;

export const SHIPPING: Scene = {
  daysAgo: 4,
  commit: 'Add shipping rates',
  agent: 'gemini',
  turns: [
    {
      prompt: 'Build US-03, the shipping cost. The design is in docs/design.md.',
      replies: [
        { says: 'Reading the story and the design.', does: [{ read: 'docs/prd.md' }, { read: 'docs/design.md' }] },
        {
          thinks:
            'The carrier charges by weight band, so a table is easier to keep right than a formula. "From 40 euros" includes 40 itself, which deserves a test at the boundary.',
          does: [
            { write: 'src/shipping/rates.ts', text: RATES },
            { write: 'src/shipping/rates.test.ts', text: RATES_TEST },
          ],
        },
        { says: 'Shipping is priced in three weight bands, and is free from 40 euros.' },
      ],
    },
  ],
};

/** Work that serves no requirement, and so hangs from its request. */
export const LOGGING: Scene = {
  daysAgo: 3,
  commit: 'Log as JSON',
  agent: 'gemini',
  turns: [
    {
      prompt: 'Our logs are hard to search. Give us a tiny structured logger.',
      replies: [
        {
          thinks:
            'One JSON object on each line is all that the log search needs, so a logging library would add nothing.',
          does: [{ write: 'src/log.ts', text: LOG }],
        },
        { says: 'logEvent writes one JSON line for each event.' },
      ],
    },
  ],
};
