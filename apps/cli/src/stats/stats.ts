import type { Context } from '@throughline/core/ports';
import { timeBound } from '@throughline/core/queries';
import { lineStats, rowCount, stats } from '@throughline/core/stats';
import { counted } from '@throughline/core/text';
import { print, printJson, warn } from '../shell/output.ts';
import { withFreshProject } from '../shell/project.ts';
import type { StatsOptions } from './commands.ts';
import { statsText } from './text.ts';

const PATIENCE_MS = 30_000;
/** What has been read is saved after each, so an interrupted run loses no more. */
const ROUND_MS = 3_000;

export function statsCommand(options: StatsOptions): Promise<void> {
  const since = options.since === undefined ? null : timeBound('--since', options.since);
  const first = rowCount(options.limit);
  const patience = options.all ? Number.POSITIVE_INFINITY : PATIENCE_MS;
  return withFreshProject(async ({ context }) => {
    const deadline = performance.now() + patience;
    await readFiles(context, deadline);
    const answer = await stats(context, { since, first }, Math.max(deadline - performance.now(), ROUND_MS));
    if (options.json) printJson(answer);
    else print(statsText(answer, first));
    const [files, tasks] = [answer.lines?.pendingFileCount, answer.attention.pendingTaskCount];
    const left = [files && counted(files, 'file'), tasks && counted(tasks, 'task')].filter(Boolean).join(' and ');
    if (left) warn(`There was no time for ${left}. Run it again to go on, or add --all.`);
  });
}

async function readFiles(ctx: Context, deadline: number): Promise<void> {
  const show = (text: string): unknown => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  for (let isDone = false; !isDone; ) {
    const lines = await lineStats(ctx, ROUND_MS);
    isDone = !lines?.pendingFileCount || performance.now() >= deadline;
    show(
      isDone ? '' : `Reading the history of each file, once: ${counted(lines?.pendingFileCount ?? 0, 'file')} to go`,
    );
  }
}
