import { join } from 'node:path';
import { BIN, createSandbox } from '../kit/sandbox.ts';
import { HISTORIES, writeHistory } from './histories.ts';
import { elapsed, node, SCALE } from './measure.ts';

const MEGABYTES = 40 * SCALE;

// It digests every record again and derives the index again, as an import does, but reads no transcript.
export default async function bench() {
  const box = createSandbox();
  try {
    const folder = join(box.base, 'logs');
    writeHistory(folder, MEGABYTES, HISTORIES[0]);
    const importing = await elapsed(() => node(box, [BIN, 'import', folder]));
    const verifying = await elapsed(() => node(box, [BIN, 'verify']));
    return [
      {
        what: `verify of the records of ${MEGABYTES} MB of transcripts, against their import`,
        value: verifying / importing,
        atMost: 1.5,
        detail: `${Math.round(verifying)} ms against ${Math.round(importing)} ms`,
      },
    ];
  } finally {
    await box.dispose();
  }
}
