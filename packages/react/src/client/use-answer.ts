import type { AnyVariables, CombinedError, TypedDocumentNode } from 'urql';
import type { Following } from './inquiry.ts';
import { useInquiry } from './use-inquiry.ts';

export interface Answer<Data> {
  /** Undefined until there is an answer. It then stays through an outage. */
  data: Data | undefined;
  /** Why there is no data. */
  error: CombinedError | undefined;
  retry: () => void;
}

/** Runs a query, unless `variables` is null, and keeps it current. It never hands back the answer to earlier variables. */
export function useAnswer<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables> | null,
  following?: Following,
): Answer<Data> {
  const document = query as TypedDocumentNode<Data, AnyVariables>;
  const { responses, error, reload } = useInquiry(
    variables === null ? null : { query: document, variables, ...following },
  );
  const [data] = responses;
  return { data, error: data === undefined ? error : undefined, retry: reload };
}
