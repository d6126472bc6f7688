import { Panel, useReactFlow } from '@xyflow/react';
import { ImageDown, Map as MapIcon, Maximize, Minus, Plus } from 'lucide-react';
import { type MouseEvent, type ReactElement, type ReactNode, useState } from 'react';
import { IconButton } from '../ui/IconButton.tsx';
import type { Bounds } from './layout.ts';

interface Props {
  bounds: Bounds;
  /** The graph is larger than its frame, so the minimap starts open. */
  overflows: boolean;
  exporting: boolean;
  setExporting: (exporting: boolean) => void;
  /** The minimap. */
  children: ReactNode;
}

export function CanvasControls({ bounds, overflows, exporting, setExporting, children }: Props): ReactElement {
  const flow = useReactFlow();
  const [choice, setChoice] = useState<boolean | null>(null);
  const [failed, setFailed] = useState(false);
  const minimap = choice ?? overflows;

  async function save({ currentTarget }: MouseEvent): Promise<void> {
    setExporting(true);
    setFailed(false);
    try {
      const { saveImage } = await import('./save-image.ts');
      await saveImage(currentTarget.closest('.tl-canvas'), bounds);
    } catch {
      setFailed(true);
    }
    setExporting(false);
  }

  return (
    <>
      <Panel position="bottom-left" className="tl-canvas-controls">
        <IconButton icon={Plus} label="Zoom in" onClick={() => flow.zoomIn()} />
        <IconButton icon={Minus} label="Zoom out" onClick={() => flow.zoomOut()} />
        <IconButton icon={Maximize} label="Fit the whole graph" onClick={() => flow.fitView({ maxZoom: 1.1 })} />
        <IconButton icon={MapIcon} label="Minimap" aria-pressed={minimap} onClick={() => setChoice(!minimap)} />
        <IconButton icon={ImageDown} label="Save as an image" disabled={exporting} onClick={save} />
        {failed && <span role="alert">The image could not be made. Fold or filter the graph, and try again.</span>}
      </Panel>
      {minimap && children}
    </>
  );
}
