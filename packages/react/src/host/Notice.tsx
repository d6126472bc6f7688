import { RefreshCw, Unplug } from 'lucide-react';
import { type ReactElement, useContext } from 'react';
import { describeFailure } from '../client/failure.ts';
import { UpdatesContext, useConnection, useConnectionState, useStore } from '../client/use-connection.ts';
import { Time } from '../ui/Time.tsx';

/** Says when what is on show may be out of date, and why. It floats, so that it moves nothing. */
export function Notice(): ReactElement {
  const { check } = useConnection();
  const { error, lostAt, brokenStreams } = useConnectionState();
  const updates = useContext(UpdatesContext);
  const { offered } = useStore(updates.state);
  const lost = error !== undefined || brokenStreams > 0;
  return (
    <div className="tl-notices" role="status" aria-label="Connection">
      {lost && (
        <div className="tl-notice" data-tone="warn">
          <Unplug size={15} />
          <p>
            <b>Reconnecting…</b> {error ? describeFailure(error) : 'New steps are not coming through.'}
            {lostAt !== null && (
              <>
                {' '}
                Last answer: <Time at={new Date(lostAt).toISOString()} />
              </>
            )}
          </p>
          <button type="button" className="tl-button" onClick={check}>
            Try now
          </button>
        </div>
      )}
      {offered && !error && (
        <div className="tl-notice">
          <p>Part of this view is out of date.</p>
          <button type="button" className="tl-button" data-primary="" onClick={updates.accept}>
            <RefreshCw size={14} /> Update
          </button>
        </div>
      )}
    </div>
  );
}
