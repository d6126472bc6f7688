import { useContext, useMemo, useSyncExternalStore } from 'react';
import { createRequest } from 'urql';
import { type Findings, Inquiry, type Question } from './inquiry.ts';
import { Store } from './store.ts';
import { UpdatesContext, useConnection, useStore } from './use-connection.ts';

const PAUSED = {
  state: new Store<Findings<never>>({ responses: [], error: undefined, loading: false }),
  reload() {},
  more() {},
};

/** The findings for these variables, and never those for earlier ones. With no question, nothing is asked. */
export function useInquiry<Data>(
  question: Omit<Question<Data>, 'key'> | null,
): Findings<Data> & { reload: () => void; more: () => void } {
  const connection = useConnection();
  const updates = useContext(UpdatesContext);
  const key = question && createRequest(question.query, question.variables).key;
  // The key stands for the question.
  const inquiry = useMemo(
    () => (question && key !== null ? new Inquiry(connection, updates, { ...question, key }) : null),
    [connection, updates, key],
  );
  const findings = useStore((inquiry ?? PAUSED).state as Store<Findings<Data>>);

  // Whoever waits on a server that is known to be away is told so, and not left to watch a placeholder.
  const outage = () => (findings.loading ? connection.state.get().error : undefined);
  const away = useSyncExternalStore(connection.state.subscribe, outage, outage);
  const { reload, more } = inquiry ?? PAUSED;
  return { ...findings, error: findings.error ?? away, reload: away ? connection.check : reload, more };
}
