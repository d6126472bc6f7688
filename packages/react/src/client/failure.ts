import { CombinedError } from 'urql';

class Silence extends Error {}

/** Stands for an answer that has not come in time. */
export function silence(message: string): CombinedError {
  return new CombinedError({ networkError: new Silence(message) });
}

export function hasCode(error: CombinedError | undefined, code: string): boolean {
  return error?.graphQLErrors.some(({ extensions }) => extensions.code === code) ?? false;
}

export function needsToken(error: CombinedError | undefined): boolean {
  return error?.response?.status === 401 || hasCode(error, 'UNAUTHENTICATED');
}

/** Whether the same request may well succeed later. */
export function mayPass(error: CombinedError): boolean {
  return hasCode(error, 'STORE_UNAVAILABLE') || error.response?.status === 503 || error.graphQLErrors.length === 0;
}

export function describeFailure(error: CombinedError): string {
  if (error.networkError instanceof Silence) return error.networkError.message;
  if (error.graphQLErrors[0]) return error.graphQLErrors[0].message;
  const status: number = error.response?.status ?? 0;
  return status >= 300 || error.response?.headers?.get('content-type')?.includes('html')
    ? `The server answered with status ${status}, and not with GraphQL.`
    : 'The server could not be reached. Check that it is still running.';
}
