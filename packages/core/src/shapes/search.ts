import type { Context } from '../ports/index.ts';
import type { SearchPage } from '../queries/index.ts';
import { type TraceShape, traceShapes } from './records.ts';

export type HitShape = TraceShape & { snippet: string };

export interface SearchShape {
  traces: HitShape[];
  /** Only where there are any. */
  closest?: (HitShape & { missing_words: string[] })[];
}

export async function searchShape(ctx: Context, page: SearchPage): Promise<SearchShape> {
  const closest = await page.closest();
  const hits = closest.length > 0 ? closest : page.nodes;
  const shapes = await traceShapes(
    ctx,
    hits.map((hit) => hit.trace),
  );
  const shown = shapes.map((shape, i) => ({ ...shape, snippet: hits[i]?.snippet.text ?? '' }));
  if (closest.length === 0) return { traces: shown };
  return { traces: [], closest: shown.map((shape, i) => ({ ...shape, missing_words: closest[i]?.missing ?? [] })) };
}
