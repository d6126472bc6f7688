import { logTraces } from '@throughline/core/logging';
import { createSandbox } from '../kit/sandbox.ts';
import { race } from './measure.ts';

const NUMBERS = Array.from({ length: 2_000 }, (_, i) => i);

export default async function bench() {
  const box = createSandbox();
  try {
    const { context } = await box.open();
    const filesActual = NUMBERS.map((i) => `src/shop/part${i}/view.tsx`);
    let tasks = 0;
    const logging = (filesIntended) => () => {
      const step = { taskId: `T-${++tasks}`, agentId: 'coder', reasoningText: 'Asked to', decision: 'Edit' };
      return logTraces(context, [{ ...step, filesIntended, filesActual }]);
    };
    const [paths, globs] = await race([logging(filesActual), logging(NUMBERS.map((i) => `src/**/part${i}/*.tsx`))], 5);
    const detail = `${Math.round(globs)} ms against ${Math.round(paths)} ms`;
    return [
      {
        what: 'logging 2,000 files under 2,000 globs, against under their paths',
        atMost: 5,
        value: globs / paths,
        detail,
      },
    ];
  } finally {
    await box.dispose();
  }
}
