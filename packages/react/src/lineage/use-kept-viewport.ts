import type { Viewport, XYPosition } from '@xyflow/react';
import { useState } from 'react';
import { useKept } from '../location/use-kept.ts';

interface KeptViewport {
  start: Viewport;
  /** The reader has been here, and `start` is how they left it. */
  resumed: boolean;
  keep: (viewport: Viewport) => void;
}

/** `centre` is where the centre is drawn. It drifts as other nodes are held still, and is at the origin again later. */
export function useKeptViewport(first: () => Viewport, centre: XYPosition = { x: 0, y: 0 }): KeptViewport {
  const [kept, setKept] = useKept<Viewport | null>('viewport', null);
  const [arrival] = useState(() => ({ start: kept ?? first(), resumed: kept !== null }));
  return { ...arrival, keep: ({ x, y, zoom }) => setKept({ x: x + centre.x * zoom, y: y + centre.y * zoom, zoom }) };
}
