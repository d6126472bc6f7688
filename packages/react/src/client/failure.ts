import type { CombinedError } from 'urql';

export function needsToken(error: CombinedError | undefined): boolean {
  return (
    error?.response?.status === 401 ||
    (error?.graphQLErrors.some(({ extensions }) => extensions.code === 'UNAUTHENTICATED') ?? false)
  );
}

export function describeFailure(error: CombinedError): string {
  if (error.graphQLErrors[0]) return error.graphQLErrors[0].message;
  const status: number | undefined = error.response?.status;
  return status
    ? `The server answered with status ${status}, and not with GraphQL.`
    : 'The server could not be reached. Check that it is still running.';
}
