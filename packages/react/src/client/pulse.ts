import { graphql, type ResultOf } from './graphql.ts';

export const PulseQuery = graphql(`
  query Pulse($after: String) { server { pulse(after: $after) { mark changed removed replaced revisedSteps } } }
`);

/** A pulse, with what the server is. */
export const GreetingQuery = graphql(`
  query Greeting($after: String) {
    server {
      pulse(after: $after) { mark changed removed replaced revisedSteps }
      tenant tenants repository homeRepository needsToken hasCheckout
    }
    repositories
  }
`);

type Greeting = ResultOf<typeof GreetingQuery>;

export type ServerFacts = Omit<Greeting['server'], 'pulse'> & Pick<Greeting, 'repositories'>;

export function factsOf({ server: { pulse: _, ...server }, repositories }: Greeting): ServerFacts {
  return { ...server, repositories };
}

/** A checkout is a repository even before its first record. */
export function holdsRepository({ hasCheckout, repositories, repository }: ServerFacts): boolean {
  return hasCheckout || repositories.includes(repository);
}
