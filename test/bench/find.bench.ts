import { execFileSync } from 'node:child_process';
import { find } from '@throughline/core/find';
import { createSandbox } from '../kit/sandbox.ts';
import { race } from './measure.ts';

const FILES = 50_000;
const PARTS = ['cart', 'fare', 'berth', 'cargo', 'ticket', 'route', 'crew'];

export default async function bench() {
  const box = createSandbox();
  try {
    const git = (args, input = undefined) =>
      execFileSync('git', args, { cwd: box.root, env: box.env, input, maxBuffer: 1e8 });
    const blob = git(['hash-object', '-w', '--stdin'], '').toString().trim();
    const path = (i) => `packages/part${i % 400}/src/${PARTS[i % 7]}/${PARTS[i % 5]}-service${i}.ts`;
    git(
      ['update-index', '--index-info'],
      Array.from({ length: FILES }, (_, i) => `100644 ${blob}\t${path(i)}\n`).join(''),
    );
    git(['commit', '-q', '-m', 'Start']);
    const { context } = await box.open();

    const figures = [];
    for (const text of ['s', 'service cart', 'fare-service41.ts:12']) {
      const [raw, ours] = await race([() => git(['ls-files', '-z']).toString().split('\0'), () => find(context, text)]);
      const detail = `${ours.toFixed(0)} ms against ${raw.toFixed(0)} ms`;
      figures.push({
        what: `finding "${text}" in 50,000 files, against listing them`,
        value: ours / raw,
        atMost: 4,
        detail,
      });
    }
    return figures;
  } finally {
    await box.dispose();
  }
}
