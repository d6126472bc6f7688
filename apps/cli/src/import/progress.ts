import { counted } from '@throughline/core/text';
import type { ImportProgress } from '@throughline/runtime/import';

const REDRAW_MS = 100;
/** A log gets a line now and then, and none for a short import. */
const LOG_MS = 5_000;

export interface ProgressLine {
  show(progress: ImportProgress): void;
  clear(): void;
}

/** Progress on standard error: one line that redraws itself on a terminal. */
export function progressLine(stream: NodeJS.WriteStream = process.stderr): ProgressLine {
  const redraws = stream.isTTY && process.env.TERM !== 'dumb';
  let shownAt = Date.now();
  return {
    show({ stage, bytesDone, bytesTotal, steps }) {
      if (Date.now() - shownAt < (redraws ? (stage === 'linking' ? 0 : REDRAW_MS) : LOG_MS)) return;
      shownAt = Date.now();
      const percent = Math.min(100, Math.floor((100 * bytesDone) / Math.max(1, bytesTotal)));
      const read = `Importing: ${percent}% of ${Math.ceil(bytesTotal / 1e6)} MB, ${counted(steps, 'step')}`;
      const text = stage === 'linking' ? 'Linking…' : read;
      stream.write(redraws ? `\r${text}\x1b[K` : `${text}\n`);
    },
    clear() {
      if (redraws) stream.write('\r\x1b[K');
    },
  };
}
