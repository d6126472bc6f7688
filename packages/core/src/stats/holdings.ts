import { TRAIL_FORMATS } from '../evidence/index.ts';
import type { Context } from '../ports/index.ts';

/** How much of each thing a repository has, whenever it was recorded. */
export interface Holdings {
  requirements: number;
  artifacts: number;
  goals: number;
  tasks: number;
  steps: number;
  changes: number;
  trailFiles: number;
}

export async function holdings({ store }: Context): Promise<Holdings> {
  const groups = await store.aggregate([
    { from: 'artifact', where: { type: 'requirement', current: true } },
    { from: 'artifact', where: { current: true } },
    { from: 'goal' },
    { from: 'task' },
    { from: 'trace' },
    { from: 'revision' },
    { from: 'evidence', where: { format: { in: TRAIL_FORMATS } } },
  ]);
  const [requirements = 0, artifacts = 0, goals = 0, tasks = 0, steps = 0, changes = 0, trailFiles = 0] = groups.map(
    ([all]) => all?.count,
  );
  return { requirements, artifacts, goals, tasks, steps, changes, trailFiles };
}
