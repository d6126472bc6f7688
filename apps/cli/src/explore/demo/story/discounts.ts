import type { Scene } from '../script.ts';

const CODES = `export interface Code {
  percent: number;
  lastDay: string;
}

export function findCode(codes: Map<string, Code>, typed: string, today: string): Code | string {
  const code = codes.get(typed.trim().toUpperCase());
  if (!code) return "We don't know that code.";
  return today > code.lastDay ? "That code expired on " + code.lastDay + "." : code;
}
`;

const APPLY = `import { percentOf } from "../pricing/money";
import type { CartLine } from "../pricing/total";
import type { Code } from "./codes";

export function applyCode(lines: CartLine[], code: Code): CartLine[] {
  return lines.map((line) => ({ ...line, price: line.price - percentOf(line.price, code.percent) }));
}
`;

const CODES_TEST = `import { expect, test } from "vitest";
import { findCode } from "./codes";

const codes = new Map([["SPRING", { percent: 10, lastDay: "2026-05-31" }]]);

test("a code works on its last day, and says why it doesn't afterwards", () => {
  expect(findCode(codes, " spring", "2026-05-31")).toMatchObject({ percent: 10 });
  expect(findCode(codes, "SPRING", "2026-06-01")).toContain("expired");
});
`;

export const DISCOUNTS: Scene = {
  daysAgo: 5,
  commit: 'Add discount codes',
  agent: 'codex',
  turns: [
    {
      prompt: 'Add discount codes (US-02) as docs/design.md describes.',
      replies: [
        {
          says: 'Checking the design and the pricing code.',
          does: [{ read: 'docs/design.md' }, { read: 'src/pricing/total.ts' }],
        },
        {
          thinks:
            'The story wants the reason for a refusal, so the lookup returns a message rather than null. Expiry compares calendar days, because an instant would end a code early for readers west of the shop.',
          does: [
            { write: 'src/discounts/codes.ts', text: CODES },
            { write: 'src/discounts/codes.test.ts', text: CODES_TEST },
          ],
        },
        {
          thinks:
            'I considered taking the discount off the gross total, but that would overstate the tax. Reducing each line first keeps cartTotal unchanged.',
          does: [
            { write: 'src/discounts/apply.ts', text: APPLY },
            { run: 'npm test', output: '4 passed' },
          ],
        },
        { says: 'Codes come off each line before tax, and an expired code says when it ended.' },
      ],
    },
  ],
};
