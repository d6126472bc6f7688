import type { Scene } from '../script.ts';

const PRD = `# Bookshop checkout

This project and everything recorded about it are made up, to show Throughline.

## US-01 Cart total
As a reader I see what my cart costs, tax included, to the cent.

## US-02 Discount codes
As a reader I can enter one discount code. An expired code is refused with the reason.

## US-03 Shipping cost
As a reader I see the shipping cost before I pay. Orders from 40 euros ship free.

## US-04 Pay only once
As a reader I am never charged twice, even if I press "Pay" again or my connection drops.

## US-05 Receipt by email
As a reader I get a receipt by email within a minute of paying.
`;

const DESIGN = `# Checkout design

## Pricing
Covers US-01. Money is whole cents, in \`src/pricing/money.ts\`. The total is worked out in
\`src/pricing/total.ts\`, and tax is rounded once for each rate.

## Discounts
Covers US-02. \`src/discounts/codes.ts\` looks a code up, and \`src/discounts/apply.ts\` takes it off before tax.

## Shipping rates
Covers US-03. \`src/shipping/rates.ts\` prices a parcel by its weight.

## Payments
Covers US-04. \`src/payments/charge.ts\` sends each charge with a key from \`src/payments/attempts.ts\`.
`;

export const REQUIREMENTS_WRITTEN: Scene = {
  daysAgo: 9,
  commit: 'Describe the checkout',
  byHand: [
    { write: 'docs/prd.md', text: PRD },
    { write: 'throughline.json', text: '{ "repository": "bookshop" }\n' },
    { write: 'package.json', text: '{\n  "name": "bookshop",\n  "scripts": { "test": "vitest run" }\n}\n' },
    {
      write: 'src/settings.ts',
      text: 'export const settings = {\n  currency: "EUR",\n  gatewayTimeoutMs: 5_000,\n};\n',
    },
  ],
};

export const DESIGN_WRITTEN: Scene = {
  daysAgo: 8,
  commit: 'Design the checkout',
  agent: 'claude',
  turns: [
    {
      prompt: 'Read docs/prd.md and write a short design for the checkout. Leave receipts for later.',
      replies: [
        { says: "I'll start from the requirements.", does: [{ read: 'docs/prd.md' }] },
        {
          thinks:
            'Pricing, discounts, shipping and payment change for different reasons, so each gets its own folder. I considered a single checkout module, but then every discount experiment would touch the payment code.',
          does: [{ write: 'docs/design.md', text: DESIGN }],
        },
        { says: 'The design has four parts, one for each story. Receipts are left out, as you asked.' },
      ],
    },
  ],
};

/** A requirement changes after its code was written, which makes that code stale. */
export const REQUIREMENT_CHANGED: Scene = {
  daysAgo: 1,
  commit: 'Raise the free shipping threshold',
  byHand: [
    {
      edit: 'docs/prd.md',
      from: 'Orders from 40 euros ship free.',
      to: 'Orders from 50 euros ship free, within the EU only.',
    },
    {
      edit: 'src/pricing/money.ts',
      from: 'export function percentOf(',
      to: '// Finance signed off on rounding half up.\nexport function percentOf(',
    },
  ],
};
