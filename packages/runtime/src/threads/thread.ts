import { parentPort, Worker } from 'node:worker_threads';
import { type ErrorCode, messageOf, ThroughlineError } from '@throughline/core/errors';

/** How long calls under way may take to end once a thread is told to stop. */
const GRACE_MS = 10_000;

/** What a thread offers. Arguments and results are copied, so they must be plain data. */
export type Calls = Record<string, (argument: never) => Promise<unknown>>;

type Call = { id: number; name: string; argument: unknown } | 'stop';
type Thrown = Pick<ThroughlineError, 'message' | 'details' | 'stack'> & { code: ErrorCode | null };
type Reply = { id: number; result?: unknown; thrown?: Thrown };

/** A worker thread that answers calls. One that dies fails the calls that it held, and starts again at the next. */
export class Thread<C extends Calls> {
  readonly #entry: string;
  readonly #data: unknown;
  readonly #waiting = new Map<number, { since: number; resolve(result: never): void; reject(error: unknown): void }>();
  #worker: Worker | null = null;
  #lastId = 0;
  #stopped = false;

  constructor(entry: string, data: unknown) {
    this.#entry = entry;
    this.#data = data;
  }

  /** When the oldest call under way was made. Infinity where there is none. */
  get busySince(): number {
    return this.#waiting.values().next().value?.since ?? Infinity;
  }

  start(): Worker {
    if (this.#worker) return this.#worker;
    let cause: unknown = new Error('A worker thread ended before it had answered.');
    this.#worker = new Worker(this.#entry, { workerData: this.#data })
      .on('message', ({ id, result, thrown }: Reply) => {
        if (thrown) this.#waiting.get(id)?.reject(errorOf(thrown));
        else this.#waiting.get(id)?.resolve(result as never);
        this.#waiting.delete(id);
      })
      .on('error', (error) => {
        cause = error;
      })
      .on('exit', () => {
        this.#worker = null;
        for (const { reject } of this.#waiting.values()) reject(cause);
        this.#waiting.clear();
      });
    return this.#worker;
  }

  call<N extends keyof C & string>(name: N, argument: Parameters<C[N]>[0]): Promise<Awaited<ReturnType<C[N]>>> {
    return new Promise((resolve, reject) => {
      // A thread that started again now would keep the process from ending.
      if (this.#stopped) throw new ThroughlineError('STORE_UNAVAILABLE', 'The server is stopping. Try again.');
      const id = ++this.#lastId;
      this.start().postMessage({ id, name, argument } satisfies Call);
      this.#waiting.set(id, { since: performance.now(), resolve, reject });
    });
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    const worker = this.#worker;
    if (!worker) return;
    const late = setTimeout(() => worker.terminate(), GRACE_MS);
    await new Promise((resolve) => worker.once('exit', resolve).postMessage('stop' satisfies Call));
    clearTimeout(late);
  }
}

function errorOf({ code, message, details, stack }: Thrown): Error {
  return code ? new ThroughlineError(code, message, { details }) : Object.assign(new Error(message), { stack });
}

function thrownOf(error: unknown): Thrown {
  const { code = null, details } = error instanceof ThroughlineError ? error : {};
  return { code, details, message: messageOf(error), stack: error instanceof Error ? error.stack : undefined };
}

/** The other end of a `Thread`. Once told to stop, it aborts `stopping`, and resolves when the last call has ended. */
export function answerCalls(calls: Calls, stopping: AbortController): Promise<unknown> {
  const running = new Set<Promise<unknown>>();
  async function answer({ id, name, argument }: Exclude<Call, 'stop'>): Promise<void> {
    try {
      parentPort?.postMessage({ id, result: await calls[name]?.(argument as never) } satisfies Reply);
    } catch (error) {
      parentPort?.postMessage({ id, thrown: thrownOf(error) } satisfies Reply);
    }
  }
  return new Promise((resolve) => {
    parentPort?.on('message', (call: Call) => {
      if (call === 'stop') {
        stopping.abort();
        return resolve(Promise.all(running));
      }
      const answering: Promise<unknown> = answer(call).then(() => running.delete(answering));
      running.add(answering);
    });
  });
}
