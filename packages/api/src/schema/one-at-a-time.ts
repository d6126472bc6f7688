import type { ApiRequest } from '../request.ts';

const queues = new WeakMap<ApiRequest, Promise<unknown>>();

/** For fields that start git or read a whole task: one operation with many aliases can't run them all at once. */
export function oneAtATime<T>(request: ApiRequest, work: () => Promise<T>): Promise<T> {
  const result = (queues.get(request) ?? Promise.resolve()).then(work, work);
  queues.set(request, result);
  return result;
}
