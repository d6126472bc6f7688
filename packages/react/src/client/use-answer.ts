import { type AnyVariables, type CombinedError, type TypedDocumentNode, useQuery } from 'urql';

export interface Answer<Data> {
  /** Undefined while loading, and after a failure. */
  data: Data | undefined;
  error: CombinedError | undefined;
  retry: () => void;
}

/** Runs a query, unless `variables` is null. It never hands back the answer to earlier variables. */
export function useAnswer<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables> | null,
): Answer<Data> {
  const pause = variables === null;
  const [{ data, error, fetching }, run] = useQuery<Data, AnyVariables>({
    query,
    variables: variables ?? {},
    pause,
    requestPolicy: 'cache-and-network',
  });
  const settled = !fetching && !pause;
  return {
    data: settled && !error ? data : undefined,
    error: settled ? error : undefined,
    retry: () => run({ requestPolicy: 'network-only' }),
  };
}
