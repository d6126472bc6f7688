import { getBezierPath, Position, type XYPosition } from '@xyflow/react';
import type { LinkEdge } from './canvas-parts.tsx';
import { NODE, type Placed } from './layout.ts';

const SEGMENTS = 48;

function toSegment(point: XYPosition, from: XYPosition, to: XYPosition): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const t = Math.max(0, Math.min(1, along));
  return Math.hypot(from.x + t * dx - point.x, from.y + t * dy - point.y);
}

function toCurve(point: XYPosition, source: XYPosition, target: XYPosition): number {
  const [path] = getBezierPath({
    sourceX: source.x + NODE.width,
    sourceY: source.y + NODE.height / 2,
    sourcePosition: Position.Right,
    targetX: target.x,
    targetY: target.y + NODE.height / 2,
    targetPosition: Position.Left,
  });
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0, x2 = 0, y2 = 0, x3 = 0, y3 = 0] = path
    .slice(1)
    .split(/[ ,C]+/)
    .map(Number);
  let least = Number.POSITIVE_INFINITY;
  let from = { x: x0, y: y0 };
  for (let i = 1; i <= SEGMENTS; i++) {
    const [t, u] = [i / SEGMENTS, 1 - i / SEGMENTS];
    const [a, b, c, d] = [u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t];
    const to = { x: a * x0 + b * x1 + c * x2 + d * x3, y: a * y0 + b * y1 + c * y2 + d * y3 };
    least = Math.min(least, toSegment(point, from, to));
    from = to;
  }
  return least;
}

/** In a fan the edges' wide hit areas overlap, and the browser would take whichever was drawn last. */
export function nearestEdge(edges: LinkEdge[], placed: Placed[], point: XYPosition): LinkEdge | undefined {
  const places = new Map(placed.map((place) => [place.item.id, place]));
  let best: { edge: LinkEdge; distance: number } | undefined;
  for (const edge of edges) {
    const [source, target] = [places.get(edge.source), places.get(edge.target)];
    if (!edge.data?.link || !source || !target) continue;
    const distance = toCurve(point, source, target);
    if (!best || distance <= best.distance) best = { edge, distance };
  }
  return best?.edge;
}
