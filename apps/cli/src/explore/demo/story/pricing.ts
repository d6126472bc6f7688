import { type Scene, testRun } from '../script.ts';

const MONEY = `export type Cents = number;

export function percentOf(amount: Cents, percent: number): Cents {
  return Math.round((amount * percent) / 100);
}

export function formatEuros(amount: Cents): string {
  return new Intl.NumberFormat("en-IE", { style: "currency", currency: "EUR" }).format(amount / 100);
}
`;

const TAX_BY_LINE = `  const tax = lines.reduce((sum, line) => sum + percentOf(line.price * line.quantity, line.taxRate), 0);
`;

const TAX_BY_RATE = `  const netByRate = new Map<number, Cents>();
  for (const { price, quantity, taxRate } of lines) {
    netByRate.set(taxRate, (netByRate.get(taxRate) ?? 0) + price * quantity);
  }
  const tax = [...netByRate].reduce((sum, [rate, amount]) => sum + percentOf(amount, rate), 0);
`;

const TOTAL = `import { type Cents, percentOf } from "./money";

export interface CartLine {
  price: Cents;
  quantity: number;
  taxRate: number;
}

export function cartTotal(lines: CartLine[]): { net: Cents; tax: Cents; gross: Cents } {
  const net = lines.reduce((sum, line) => sum + line.price * line.quantity, 0);
${TAX_BY_LINE}  return { net, tax, gross: net + tax };
}
`;

const TOTAL_TEST = `import { expect, test } from "vitest";
import { cartTotal } from "./total";

test("an empty cart costs nothing", () => {
  expect(cartTotal([]).gross).toBe(0);
});

test("tax is rounded once for each rate", () => {
  const paperback = { price: 950, quantity: 1, taxRate: 7 };
  expect(cartTotal([paperback, paperback, paperback]).tax).toBe(200);
});
`;

const MONEY_TEST = `import { expect, test } from "vitest";
import { formatEuros, percentOf } from "./money";

test("half a cent rounds up", () => {
  expect(formatEuros(percentOf(950, 7))).toBe("€0.67");
});
`;

export const PRICING: Scene = {
  daysAgo: 7,
  commit: 'Add the cart total',
  agent: 'claude',
  turns: [
    {
      prompt: 'Implement US-01, the cart total, following docs/design.md. Add tests.',
      replies: [
        {
          says: "I'll read the story and its design first.",
          does: [{ read: 'docs/prd.md' }, { read: 'docs/design.md' }],
        },
        {
          thinks: 'The design names two modules. Each gets a test beside it, and nothing else needs to change.',
          does: [
            {
              plan: '1. Create src/pricing/money.ts for cents and rounding.\n2. Create src/pricing/total.ts for the total.\n3. Add src/pricing/money.test.ts and src/pricing/total.test.ts.',
            },
          ],
        },
        {
          thinks:
            'Floats would drift: 0.1 + 0.2 is not 0.3, and the story asks for the exact cent. I considered a decimal library, but whole cents need no dependency, so I will use integers.',
          does: [
            { write: 'src/pricing/money.ts', text: MONEY },
            { write: 'src/pricing/money.test.ts', text: MONEY_TEST },
          ],
        },
        {
          thinks: 'Books and stationery have different tax rates, so each line carries its own rate.',
          does: [
            { write: 'src/pricing/total.ts', text: TOTAL },
            { write: 'src/pricing/total.test.ts', text: TOTAL_TEST },
          ],
        },
        {
          says: 'Running the tests.',
          does: [
            testRun(2, {
              test: 'src/pricing/total.test.ts > tax is rounded once for each rate',
              error: 'expected 201 to be 200',
            }),
          ],
        },
        {
          thinks:
            'Rounding each line was a mistake: three paperbacks gain half a cent each and the tax comes out a cent too high. The design says to round once for each rate, so I will sum the lines by rate instead, and round those sums.',
          does: [{ edit: 'src/pricing/total.ts', from: TAX_BY_LINE, to: TAX_BY_RATE }, testRun(3)],
        },
        { says: 'The cart total is in, in whole cents, with tax rounded once for each rate. All three tests pass.' },
      ],
    },
  ],
};
