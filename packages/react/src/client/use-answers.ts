import { useContext, useEffect, useMemo, useState } from 'react';
import { type AnyVariables, createRequest, type TypedDocumentNode } from 'urql';
import type { Reply } from './connection.ts';
import { Inquiry } from './inquiry.ts';
import { UpdatesContext, useConnection } from './use-connection.ts';

/** As `useAnswer`, for each of a changing list of variables. It gives those that are in, and asks only for new ones. */
export function useAnswers<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  list: NoInfer<Variables>[],
): Reply<Data>[] {
  const connection = useConnection();
  const updates = useContext(UpdatesContext);
  const [stops] = useState(() => new Map<number, () => void>());
  const [replies, setReplies] = useState<Record<number, Reply<Data>>>({});
  const keys = list.map((variables) => createRequest(query, variables).key);
  const wanted = new Map(keys.map((key, i) => [key, list[i]]));

  useEffect(() => {
    for (const [key, stop] of stops) if (!wanted.has(key) && stops.delete(key)) stop();
    for (const [key, variables] of wanted) {
      if (stops.has(key)) continue;
      const document = query as TypedDocumentNode<Data, AnyVariables>;
      const { state } = new Inquiry(connection, updates, { key, query: document, variables });
      function take(): void {
        const { responses, error, loading } = state.get();
        const [data] = responses;
        if (!loading) setReplies((now) => (data && now[key]?.data === data ? now : { ...now, [key]: { data, error } }));
      }
      stops.set(key, state.subscribe(take));
    }
  });
  useEffect(
    () => () => {
      for (const stop of stops.values()) stop();
      stops.clear();
    },
    [stops],
  );

  return useMemo(() => keys.flatMap((key) => replies[key] ?? []), [keys.join(), replies]);
}
