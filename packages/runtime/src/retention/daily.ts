import type { Project } from '../project/index.ts';
import type { Log } from '../serve/index.ts';
import { prune, retentionDays } from './prune.ts';

const KEY = 'pruned-at';
const DAY = 86_400_000;

/** Prunes once a day, however many servers share the store and however often they restart. */
export async function pruneIfDue(project: Project, signal: AbortSignal, log: Log): Promise<void> {
  const { state, now } = project.context;
  const isDue = async (): Promise<boolean> =>
    !(Math.abs(Date.parse(now()) - Date.parse((await state.get<string>(KEY)) ?? '')) < DAY);
  if (retentionDays(project) === null || !(await isDue())) return;
  await state.exclusive(KEY, async () => {
    if (!(await isDue())) return;
    const { repositories } = await prune(project, { signal });
    for (const pruned of repositories) log.info('pruned', pruned);
    if (!signal.aborted) await state.set(KEY, now());
  });
}
