import { on } from 'node:events';
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { type Reading, type ReadingPlan, readSessions } from './reading.ts';

export interface WorkerData {
  plan: ReadingPlan;
  /** One counter: the size of the messages that the main thread has yet to take. */
  waitingBytes: Int32Array;
}

/** Below this, starting a thread costs more than it saves. */
const MIN_BYTES_FOR_THREAD = 8 * 2 ** 20;
/**
 * V8 lets each heap grow to four times what is live before it collects, and here there are two heaps. Its optimiser
 * also spends longer on inlining the many warm functions of an import than that ever saves.
 */
const V8_FLAGS = '--heap-growing-percent=30 --max-inlined-bytecode-size-cumulative=200';

/** Reads a long import on a second thread, where the build has put that thread's entry beside this file. */
export async function* readings(plan: ReadingPlan, bytes: number): AsyncGenerator<Reading> {
  const entry = new URL('./import-worker.cjs', import.meta.url);
  if (bytes < MIN_BYTES_FOR_THREAD || availableParallelism() < 2 || !existsSync(entry)) {
    yield* readSessions(plan);
    return;
  }
  const waitingBytes = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(entry, { workerData: { plan, waitingBytes } satisfies WorkerData });
  // Only once it runs: with changed flags, V8 refuses Node's own compiled code and the thread starts slowly.
  worker.once('online', () => setFlagsFromString(V8_FLAGS));
  try {
    for await (const [message] of on(worker, 'message') as AsyncIterable<[string | null]>) {
      if (message === null) return;
      Atomics.sub(waitingBytes, 0, message.length);
      Atomics.notify(waitingBytes, 0);
      yield JSON.parse(message);
    }
  } finally {
    await worker.terminate();
  }
}
