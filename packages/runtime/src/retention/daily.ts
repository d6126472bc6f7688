import type { Project } from '../project/index.ts';
import type { Log } from '../serve/index.ts';
import { prune, retentionDays } from './prune.ts';

const KEY = 'pruned-at';
const CONFIGURED_KEY = 'retention-configured-at';
const DAY = 86_400_000;
/** How long a server that was told how to prune can be away before the default applies again. */
const CONFIGURED_FOR = 30 * DAY;

/**
 * Prunes once a day, however many servers share the store and however often they restart. One that was told nothing
 * leaves it to one that was: a laptop that opens the team's cluster must not cut a year's records to the default.
 */
export async function pruneIfDue(project: Project, signal: AbortSignal, log: Log): Promise<void> {
  if (retentionDays(project) === null) return;
  const { state, now } = project.context;
  const within = async (key: string, ms: number): Promise<boolean> =>
    Math.abs(Date.parse(now()) - Date.parse((await state.get<string>(key)) ?? '')) < ms;
  const configured = project.settings.retentionDays !== null || project.settings.archiveDir !== null;
  if (configured) await state.set(CONFIGURED_KEY, now());
  else if (await within(CONFIGURED_KEY, CONFIGURED_FOR)) return;
  if (await within(KEY, DAY)) return;
  await state.exclusive(KEY, async () => {
    if (await within(KEY, DAY)) return;
    const { repositories } = await prune(project, { signal });
    for (const pruned of repositories) log.info('pruned', pruned);
    if (!signal.aborted) await state.set(KEY, now());
  });
}
