import { spawnSync } from 'node:child_process';

/** With `--large`, the benchmarks of import, scan and verify run at ten times their usual size. */
export const SCALE = process.argv.includes('--large') ? 10 : 1;

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export async function elapsed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Median milliseconds of each piece of work. They take turns, so a busy moment costs all of them alike. */
export async function race(works, rounds = 15) {
  const times = works.map(() => []);
  for (let round = -1; round < rounds; round++) {
    for (const [i, work] of works.entries()) {
      const time = await elapsed(work);
      if (round >= 0) times[i].push(time);
    }
  }
  return times.map(median);
}

/** Runs Node in a sandbox, whose environment lacks NODE_EXTRA_CA_CERTS: that triples the start-up baseline. */
export function node(box, args, options = {}) {
  const { status, stderr } = spawnSync(process.execPath, args, {
    cwd: box.root,
    env: box.env,
    maxBuffer: 2 ** 30,
    ...options,
  });
  if (status !== 0) throw new Error(`node ${args.join(' ')} exited ${status}: ${stderr}`);
}
