import type { AnyVariables, TypedDocumentNode } from 'urql';
import type { Connection } from './connection.ts';

/** A stream says nothing when it opens, so one that has not failed for this long counts as working. */
const SETTLE_MS = 1_000;

/** Keeps a subscription open until the returned function is called. `variables` is asked at each opening, to resume. */
export function keepStream<Data, Variables extends AnyVariables>(
  connection: Connection,
  subscription: TypedDocumentNode<Data, Variables>,
  variables: () => NoInfer<Variables>,
  onData: (data: Data) => void,
): () => void {
  let stop: (() => void) | null = null;
  let settling: ReturnType<typeof setTimeout> | undefined;
  let broken = false;

  function setBroken(now: boolean): void {
    const change = Number(now) - Number(broken);
    broken = now;
    connection.state.set({ brokenStreams: connection.state.get().brokenStreams + change });
  }

  function close(): void {
    clearTimeout(settling);
    stop?.();
    stop = null;
  }

  function open(): void {
    close();
    // A browser allows six connections to a server, and tabs in the background would use them up.
    if (document.hidden) return;
    settling = setTimeout(setBroken, SETTLE_MS, false);
    stop = connection.transport.send('subscription', subscription, variables(), ({ data, error, hasNext }) => {
      // urql says that more will follow even where the whole response was a refusal, and repeats the last data with an error.
      if (!error && data) onData(data);
      if (!error && hasNext) return;
      close();
      setBroken(true);
      if (error) connection.report(error);
    });
  }

  open();
  const stopListening = connection.onBeat((recovered) => (recovered || !stop) && open());
  document.addEventListener('visibilitychange', open);
  return () => {
    document.removeEventListener('visibilitychange', open);
    stopListening();
    close();
    setBroken(false);
  };
}
