import type { Viewport } from '@xyflow/react';
import type { Bounds } from './layout.ts';

export interface Size {
  width: number;
  height: number;
}

const MARGIN = 28;
/** Below this, a node's words are too small to read. */
const LEGIBLE_ZOOM = 0.82;

/** Centres what fits. Otherwise centres the focus, without leaving room empty at either end. */
function offset(room: number, start: number, length: number, focus: number): number {
  if (length <= room - 2 * MARGIN + 1) return (room - length) / 2 - start;
  return Math.min(MARGIN - start, Math.max(room - MARGIN - start - length, room / 2 - focus));
}

/** As much of the graph as can be read, around the focus, and as far back towards `origin` as keeps the focus in sight. */
export function firstViewport(all: Bounds, focus: Bounds, origin: number, size: Size): Viewport {
  const fitWidth = (size.width - 2 * MARGIN) / all.width;
  const fitHeight = (size.height - 2 * MARGIN) / all.height;
  const zoom = Math.max(LEGIBLE_ZOOM, Math.min(1, fitWidth, fitHeight < LEGIBLE_ZOOM ? 0.92 : fitHeight));
  const around = {
    x: Math.round(offset(size.width, all.x * zoom, all.width * zoom, (focus.x + focus.width / 2) * zoom)),
    y: Math.round(offset(size.height, all.y * zoom, all.height * zoom, (focus.y + focus.height / 2) * zoom)),
    zoom,
  };
  return panToShow(focus, panToShow({ ...focus, x: origin }, around, size), size);
}

/** The smallest pan that brings an area into sight. */
export function panToShow(area: Bounds, { x, y, zoom }: Viewport, size: Size): Viewport {
  const pan = (at: number, start: number, length: number, room: number) =>
    Math.max(8 - start * zoom, Math.min(at, room - 8 - (start + length) * zoom));
  return { x: pan(x, area.x, area.width, size.width), y: pan(y, area.y, area.height, size.height), zoom };
}
