import type { AnyVariables, CombinedError, TypedDocumentNode } from 'urql';
import type { Following } from './inquiry.ts';
import type { Answer } from './use-answer.ts';
import { useInquiry } from './use-inquiry.ts';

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

/** Gathers the pages of a connection, as many as it had last time. The query takes `$after`; `first` is the whole first response. */
export function usePages<Data, Variables extends AnyVariables, Item>(
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  pick: (data: Data) => Connection<Item> | null | undefined,
  following?: Following,
): Answer<Pages<Item> & { first: Data }> {
  function next(data: Data): string | null {
    const page = pick(data)?.pageInfo;
    return page?.hasNextPage ? page.endCursor : null;
  }
  const document = query as TypedDocumentNode<Data, AnyVariables>;
  const { responses, error, loading, reload, more } = useInquiry({ query: document, variables, next, ...following });
  const [first] = responses;
  if (first === undefined) return { data: undefined, error, retry: reload };

  const connections = responses.flatMap((response) => pick(response) ?? []);
  const last = connections.at(-1);
  const data = {
    first,
    items: connections.flatMap(({ nodes }) => nodes),
    total: last?.totalCount ?? 0,
    more: last?.pageInfo.hasNextPage ? more : null,
    loadingMore: loading && !error,
    error,
  };
  return { data, error: undefined, retry: reload };
}
