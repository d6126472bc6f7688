import { createContext, useContext, useEffect, useSyncExternalStore } from 'react';
import type { Connection, ConnectionState } from './connection.ts';
import type { Store } from './store.ts';
import { Updates } from './updates.ts';

export const ConnectionContext = createContext<Connection | null>(null);
export const UpdatesContext = createContext(new Updates(true));

export function useStore<State extends object>({ subscribe, get }: Store<State>): State {
  return useSyncExternalStore(subscribe, get, get);
}

export function useConnection(): Connection {
  const connection = useContext(ConnectionContext);
  if (!connection) throw new Error('This needs a server, and there is none.');
  return connection;
}

/** False where a result is drawn with no server behind it, so that nothing offers to fetch more. */
export function useIsServed(): boolean {
  return useContext(ConnectionContext) !== null;
}

export function useConnectionState(): ConnectionState {
  return useStore(useConnection().state);
}

/** For a component that stands in for content: while it is shown there is nothing to move, so nothing is held back. */
export function useUpdatesAtOnce(): void {
  const updates = useContext(UpdatesContext);
  useEffect(() => updates.letThrough(), [updates]);
}
