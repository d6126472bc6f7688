import { LineageChain, LineageExplorer, PrPreview, TraceCard } from '@throughline/react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ENDPOINT, useThroughline } from './use-throughline.ts';

/** Single parts among this app's own content: /review?path=FILE&trace=ID&task=ID. */
export function Review(): ReactElement {
  const throughline = useThroughline();
  const [search] = useSearchParams();
  const { path, trace, task } = Object.fromEntries(search);
  return (
    <div className="review">
      <h1>
        Review <span className="badge">Waiting</span>
      </h1>
      <section className="card">
        <h2>Your notes</h2>
        <textarea aria-label="Notes" rows={2} />
      </section>
      {path && (
        <section className="card">
          <h2>Where {path} came from</h2>
          <LineageChain {...throughline} path={path} />
        </section>
      )}
      {trace && <TraceCard {...throughline} traceId={trace} />}
      <section className="card" aria-label="The project">
        <h2>The project</h2>
        <LineageExplorer endpoint={ENDPOINT} style={{ height: 560 }} />
      </section>
      {path && (
        <section className="card" aria-label="This file">
          <h2>This file</h2>
          <LineageExplorer key={path} endpoint={ENDPOINT} defaultLocation={{ path }} style={{ height: 560 }} />
        </section>
      )}
      {task && <PrPreview {...throughline} taskId={task} />}
    </div>
  );
}
