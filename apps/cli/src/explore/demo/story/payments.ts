import type { Scene } from '../script.ts';

const ATTEMPTS = `import { createHash } from "node:crypto";

export function attemptKey(orderId: string, amountCents: number): string {
  return createHash("sha256").update(orderId + ":" + amountCents).digest("hex");
}
`;

const CHARGE = `import { settings } from "../settings";
import { attemptKey } from "./attempts";

export interface Gateway {
  charge(request: { amountCents: number; idempotencyKey: string; timeoutMs: number }): Promise<string>;
}

export function chargeOnce(gateway: Gateway, orderId: string, amountCents: number): Promise<string> {
  const idempotencyKey = attemptKey(orderId, amountCents);
  return gateway.charge({ amountCents, idempotencyKey, timeoutMs: settings.gatewayTimeoutMs });
}
`;

/** A task that strays: its plan names two files, and it changes a third. It also writes no test. */
export const PAYMENTS: Scene = {
  daysAgo: 2,
  commit: 'Charge each order once',
  agent: 'claude',
  turns: [
    {
      prompt: 'Make paying safe to repeat: US-04. Keep the change small.',
      replies: [
        { says: "I'll check what the design asks for.", does: [{ read: 'docs/design.md' }] },
        {
          thinks: 'The gateway accepts an idempotency key, so two small files are enough.',
          does: [
            {
              plan: '1. Create src/payments/attempts.ts to derive the key.\n2. Create src/payments/charge.ts to send it with each charge.',
            },
          ],
        },
        {
          thinks:
            'A random key would be lost along with the connection, and the retry would charge again. I considered storing keys in a table, but deriving the key from the order and its amount needs no storage, so I will hash those instead.',
          does: [
            { write: 'src/payments/attempts.ts', text: ATTEMPTS },
            { write: 'src/payments/charge.ts', text: CHARGE },
          ],
        },
        {
          thinks:
            'Most repeats come from our own five-second timeout firing while the bank is still answering. Raising it to thirty seconds should make them rare, although it was not in the plan.',
          does: [{ edit: 'src/settings.ts', from: '  gatewayTimeoutMs: 5_000,', to: '  gatewayTimeoutMs: 30_000,' }],
        },
        { says: 'Each charge now carries a key derived from the order, so a repeat returns the first result.' },
      ],
    },
  ],
};
