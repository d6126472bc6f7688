import { saveCheckpoints, sessionFiles } from '../import/entire.ts';
import { Claude } from '../import/transcripts.ts';
import { BIN, createSandbox } from '../kit/sandbox.ts';
import { node, race } from './measure.ts';

const SESSIONS = 400;
const CHECKPOINTS_EACH = 5;

export default async function bench() {
  const box = createSandbox();
  try {
    box.commit('Start');
    const checkpoints = {};
    for (let n = 0; n < SESSIONS; n++) {
      const session = Object.assign(new Claude({ sessionId: `s${n}` }), { second: n * 3_600 });
      for (let i = 0; i < CHECKPOINTS_EACH; i++) {
        session.user(`change part ${i}`).write(`w${n}-${i}`, `src/part${n % 97}.ts`, `export const part = ${n + i};\n`);
        // Half lie on the branch, and half in refs of their own.
        const id = [...String(n * CHECKPOINTS_EACH + i).padStart(n % 2 ? 12 : 26, '0')].reverse().join('');
        checkpoints[id] = sessionFiles(`s${n}`, session.text());
      }
    }
    saveCheckpoints(box, checkpoints);
    const { checkpoints: first } = await box.json(['import']);
    if (first.newSteps !== SESSIONS * CHECKPOINTS_EACH) throw new Error(`Only ${first.newSteps} steps were imported.`);
    const [start, again] = await race([() => node(box, ['-e', '0']), () => node(box, [BIN, 'import'])]);
    return [
      {
        what: `a second import of ${first.checkpoints} unchanged checkpoints, against starting Node`,
        value: again / start,
        atMost: 10,
        detail: `${Math.round(again)} ms against ${Math.round(start)} ms`,
      },
    ];
  } finally {
    await box.dispose();
  }
}
