import { toBlob } from 'html-to-image';
import type { Bounds } from './layout.ts';

const PADDING = 40;
/** Browsers refuse a canvas with a longer side. */
const LONGEST_SIDE = 16_000;

/** Downloads the whole graph, not only the part in sight, as a PNG. */
export async function saveImage(canvas: Element | null, bounds: Bounds): Promise<void> {
  // Nodes that were out of sight are drawn in these frames.
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const viewport = canvas?.querySelector<HTMLElement>('.react-flow__viewport');
  if (!canvas || !viewport) throw new Error('There is no graph on show.');

  const width = bounds.width + 2 * PADDING;
  const height = bounds.height + 2 * PADDING;
  const scale = Math.min(2, LONGEST_SIDE / Math.max(width, height));
  const image = await toBlob(viewport, {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
    pixelRatio: 1,
    skipFonts: true,
    backgroundColor: getComputedStyle(canvas).backgroundColor,
    style: { transform: `scale(${scale}) translate(${PADDING - bounds.x}px, ${PADDING - bounds.y}px)` },
  });
  if (!image) throw new Error('The browser gave no image.');

  const href = URL.createObjectURL(image);
  Object.assign(document.createElement('a'), { href, download: 'lineage.png' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
