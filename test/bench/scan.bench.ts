import { setTimeout as sleep } from 'node:timers/promises';
import { BIN, createSandbox } from '../kit/sandbox.ts';
import { specKitFiles } from './checkout.ts';
import { elapsed, node, race, SCALE } from './measure.ts';

const FILES = 5_000 * SCALE;

export default async function bench() {
  const box = createSandbox();
  try {
    box.write(specKitFiles(FILES));
    box.commit('Start');
    await sleep(50);
    const first = await elapsed(() => node(box, [BIN, 'scan']));
    const [bare, unchanged] = await race([() => node(box, ['-e', '0']), () => node(box, [BIN, 'scan'])]);
    const detail = `${Math.round(unchanged)} ms against ${Math.round(bare)} ms; the first scan took ${Math.round(first)} ms`;
    return [
      {
        what: `scan of ${FILES.toLocaleString('en')} unchanged files, against \`node -e 0\``,
        value: unchanged / bare,
        atMost: 10 * SCALE,
        detail,
      },
    ];
  } finally {
    await box.dispose();
  }
}
