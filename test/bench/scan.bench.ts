import { setTimeout as sleep } from 'node:timers/promises';
import { BIN, createSandbox } from '../kit/sandbox.ts';
import { elapsed, node, race } from './measure.ts';

const FEATURES = 20;
const FILES = 5_000;

/** Spec-kit features whose tasks name every code file, and a test for each of those. */
function repository() {
  const files = {};
  const perFeature = (FILES / FEATURES - 2) / 2;
  for (let f = 0; f < FEATURES; f++) {
    const numbers = Array.from({ length: perFeature }, (_, i) => i + 1);
    const code = (n) => `src/feature${f}/part${n % 10}/module${n}`;
    const folder = `specs/${String(f + 1).padStart(3, '0')}-feature`;
    files[`${folder}/spec.md`] = numbers
      .slice(0, 25)
      .map((n) => `- **FR-${n}**: The system does thing ${n}.\n`)
      .join('');
    files[`${folder}/tasks.md`] = numbers
      .map((n) => `- [ ] T${100 + n} Meet FR-${1 + (n % 25)} in ${code(n)}.ts\n`)
      .join('');
    for (const n of numbers) {
      files[`${code(n)}.ts`] = `export const value${n} = ${n};\n`.repeat(40);
      files[`${code(n)}.test.ts`] = `import { value${n} } from './module${n}.ts';\n`;
    }
  }
  return files;
}

export default async function bench() {
  const box = createSandbox();
  try {
    box.write(repository());
    box.commit('Start');
    await sleep(50);
    const first = await elapsed(() => node(box, [BIN, 'scan']));
    const [bare, unchanged] = await race([() => node(box, ['-e', '0']), () => node(box, [BIN, 'scan'])]);
    const detail = `${Math.round(unchanged)} ms against ${Math.round(bare)} ms; the first scan took ${Math.round(first)} ms`;
    return [
      { what: 'scan of 5,000 unchanged files, against `node -e 0`', value: unchanged / bare, atMost: 10, detail },
    ];
  } finally {
    await box.dispose();
  }
}
