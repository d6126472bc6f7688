import { graphql, type ResultOf } from '../client/graphql.ts';

export const ServerQuery = graphql(`
  query Server {
    server { repository needsToken hasCheckout }
    repositories
  }
`);

export type ServerFacts = ResultOf<typeof ServerQuery>;
