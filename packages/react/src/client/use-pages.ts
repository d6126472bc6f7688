import { useEffect, useState } from 'react';
import { type AnyVariables, type CombinedError, createRequest, type TypedDocumentNode, useClient } from 'urql';
import type { Answer } from './use-answer.ts';

interface Connection<Item> {
  nodes: Item[];
  totalCount: number;
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

export interface Pages<Item> {
  items: Item[];
  total: number;
  /** Null once the last page is in. */
  more: (() => void) | null;
  loadingMore: boolean;
  /** Why the latest further page failed. */
  error: CombinedError | undefined;
}

interface Progress<Data> {
  key: number;
  responses: Data[];
  loading: boolean;
  error?: CombinedError;
}

/** Gathers the pages of a connection. The query takes `$after`; `first` is the whole first response. */
export function usePages<Data, Variables extends AnyVariables, Item>(
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  pick: (data: Data) => Connection<Item> | null | undefined,
): Answer<Pages<Item> & { first: Data }> {
  const client = useClient();
  const { key } = createRequest(query, variables);
  const [stored, setStored] = useState<Progress<Data> | null>(null);
  const progress: Progress<Data> = stored?.key === key ? stored : { key, responses: [], loading: true };

  function load(responses: Data[], after: string | null): () => void {
    setStored({ key, responses, loading: true });
    return client
      .query<Data, AnyVariables>(query, { ...variables, after }, { requestPolicy: 'network-only' })
      .subscribe(({ data, error }) => {
        const next = { key, responses: data && !error ? [...responses, data] : responses, loading: false, error };
        setStored((now) => (now?.key === key && now.responses === responses ? next : now));
      }).unsubscribe;
  }

  useEffect(() => load([], null), [client, key]);

  const retry = () => void load([], null);
  const [first] = progress.responses;
  if (first === undefined) return { data: undefined, error: progress.error, retry };

  const connections = progress.responses.flatMap((response) => pick(response) ?? []);
  const last = connections.at(-1);
  const data = {
    first,
    items: connections.flatMap(({ nodes }) => nodes),
    total: last?.totalCount ?? 0,
    more: last?.pageInfo.hasNextPage ? () => void load(progress.responses, last.pageInfo.endCursor) : null,
    loadingMore: progress.loading,
    error: progress.error,
  };
  return { data, error: undefined, retry };
}
