export const ORDER_NUMBER = `export function orderNumber(serial: number): string {
  const digits = String(serial).padStart(6, "0");
  return "BK-" + digits + "-" + (98 - ((serial * 100) % 97));
}
`;

export const ORDER_NUMBER_TEST = `import { expect, test } from "vitest";
import { orderNumber } from "./number";

test("an order number ends in check digits", () => {
  expect(orderNumber(1)).toBe("BK-000001-95");
});
`;

export const LOOKUP = `import { orderNumber } from "./number";

export function serialOf(typed: string): number | null {
  const serial = Number(typed.split("-")[1]);
  return orderNumber(serial) === typed.trim().toUpperCase() ? serial : null;
}
`;

export const LOOKUP_TEST = `import { expect, test } from "vitest";
import { serialOf } from "./lookup";

test("a mistyped order number finds no order", () => {
  expect(serialOf("bk-000001-95")).toBe(1);
  expect(serialOf("BK-000002-95")).toBeNull();
});
`;

export const GIFT_CARD = `export function redeem(balanceCents: number, dueCents: number): { paid: number; left: number } {
  const paid = balanceCents > dueCents ? dueCents : balanceCents;
  return { paid, left: balanceCents - paid };
}
`;

export const GIFT_CARD_TEST = `import { expect, test } from "vitest";
import { redeem } from "./gift-card";

test("a gift card pays what it can and keeps the rest", () => {
  expect(redeem(2_000, 1_250)).toEqual({ paid: 1_250, left: 750 });
  expect(redeem(1_000, 1_250)).toEqual({ paid: 1_000, left: 0 });
});
`;
