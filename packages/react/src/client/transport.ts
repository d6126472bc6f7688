import {
  type AnyVariables,
  Client,
  createRequest,
  fetchExchange,
  type OperationResult,
  type TypedDocumentNode,
} from 'urql';

/** Sends one operation, and returns a function that gives it up. */
export type Send = <Data, Variables extends AnyVariables>(
  kind: 'query' | 'subscription',
  document: TypedDocumentNode<Data, Variables>,
  variables: Variables,
  onResult: (result: OperationResult<Data>) => void,
) => () => void;

export interface Transport {
  send: Send;
  /** Keeps what is sent from now on from being joined to a request that is still under way, and may never end. */
  startAfresh: () => void;
}

export function createClient(url: string, headers: Record<string, string>): Client {
  return new Client({
    url,
    exchanges: [fetchExchange],
    fetchOptions: { headers },
    fetchSubscriptions: true,
    // A GET would put search text in access logs.
    preferGetMethod: false,
  });
}

let salts = 0;

/** Adds `headers` to the client's own. One client may then serve several repositories, so each gets its own keys. */
export function createTransport(client: Client, headers: Record<string, string>): Transport {
  let salt = ++salts;
  return {
    startAfresh() {
      salt = ++salts;
    },
    send(kind, document, variables, onResult) {
      const request = createRequest(document, variables);
      const key = request.key ^ Math.imul(salt, 0x9e3779b1);
      const context = { requestPolicy: 'network-only', suspense: false } as const;
      const operation = client.createRequestOperation(kind, { ...request, key }, context);
      const own = operation.context.fetchOptions;
      if (Object.keys(headers).length > 0) {
        const options = typeof own === 'function' ? own() : own;
        const merged = new Headers(options?.headers);
        for (const [name, value] of Object.entries(headers)) merged.set(name, value);
        operation.context.fetchOptions = { ...options, headers: Object.fromEntries(merged) };
      }
      return client.executeRequestOperation(operation).subscribe((result) => result.stale || onResult(result))
        .unsubscribe;
    },
  };
}
