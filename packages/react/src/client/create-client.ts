import { Client, cacheExchange, fetchExchange } from 'urql';

export function createClient(url: string, headers: Record<string, string>): Client {
  return new Client({
    url,
    exchanges: [cacheExchange, fetchExchange],
    fetchOptions: { headers },
    fetchSubscriptions: true,
    // A GET would put search text in access logs.
    preferGetMethod: false,
  });
}
