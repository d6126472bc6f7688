import { blame } from '@throughline/core/lines';
import { recordRevisions } from '@throughline/core/logging';
import { lineStats } from '@throughline/core/stats';
import { createSandbox } from '../kit/sandbox.ts';
import { elapsed, race } from './measure.ts';

const FILES = 3_000;
const EDITED = 100;
const ALL = Number.POSITIVE_INFINITY;

const pathOf = (i) => `src/part${i % 30}/file${i}.ts`;
const textOf = (i, word) =>
  Array.from({ length: 40 }, (_, n) => `export const ${word}${n} = rate(${i}, ${n});\n`).join('');
const filesOf = (count, word) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [pathOf(i), textOf(i, word)]));

export default async function bench() {
  const box = createSandbox();
  try {
    box.write(filesOf(FILES, 'old'));
    box.commit('Start', '2025-01-01T00:00:00Z');
    const { context } = await box.open();
    const edits = filesOf(EDITED, 'fresh');
    const by = { taskId: 'T', sourceAgentId: 'coder', createdAt: '2025-02-01T00:00:00Z' };
    await recordRevisions(
      context,
      Object.entries(edits).map(([path, addedText]) => ({ ...by, path, addedText })),
    );
    box.write(edits);
    box.commit('Rework', '2025-02-02T00:00:00Z');

    const first = await elapsed(() => lineStats(context, ALL));
    const [one, again] = await race([() => blame(context, pathOf(0)), () => lineStats(context, ALL)], 7);
    const against = (time) => ({ value: time / one, detail: `${Math.round(time)} ms against ${Math.round(one)} ms` });
    return [
      {
        what: `lines of ${FILES} files, ${EDITED} of them edited, against one blame`,
        atMost: 2 * EDITED,
        ...against(first),
      },
      { what: 'the same asked again, against one blame', atMost: 15, ...against(again) },
    ];
  } finally {
    await box.dispose();
  }
}
