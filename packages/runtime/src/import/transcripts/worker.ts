// The entry of the thread that reads transcripts while the main one stores their records.
import { parentPort, workerData } from 'node:worker_threads';
import { readSessions } from './reading.ts';
import type { WorkerData } from './thread.ts';

/** Enough to keep reading through one batch's commit, and little enough to keep memory flat. */
const MAX_WAITING_BYTES = 8 * 2 ** 20;

const { plan, waitingBytes } = workerData as WorkerData;
for (const reading of readSessions(plan)) {
  // JSON crosses between threads faster than a structured clone does.
  const message = JSON.stringify(reading);
  Atomics.add(waitingBytes, 0, message.length);
  parentPort?.postMessage(message);
  for (let now = Atomics.load(waitingBytes, 0); now > MAX_WAITING_BYTES; now = Atomics.load(waitingBytes, 0))
    Atomics.wait(waitingBytes, 0, now);
}
parentPort?.postMessage(null);
