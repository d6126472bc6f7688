import { append } from '@throughline/core/append';

const BATCH = 5_000;

export const timeOf = (i) => new Date(Date.UTC(2025, 0, 1) + i * 20_000).toISOString();

/** Appends `count` made-up records of one kind. */
export async function fill(ctx, kind, count, bodyOf) {
  for (let start = 0; start < count; start += BATCH) {
    const length = Math.min(BATCH, count - start);
    await append(
      ctx,
      Array.from({ length }, (_, i) => ({ kind, mode: 'unique', body: bodyOf(start + i) })),
    );
  }
}
