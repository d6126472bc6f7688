import { coverage } from '../coverage/index.ts';
import { waitingInPipeline } from '../evidence/index.ts';
import { standingDisputes } from '../origins/index.ts';
import { type Context, countRows, type Find, findRows, getMap } from '../ports/index.ts';
import { testRunsIn } from '../queries/index.ts';
import { type ArtifactRow, CHECK_STATUSES, kindOf } from '../records/index.ts';
import { openFailures } from '../review/index.ts';
import { taskScopes } from '../scope/index.ts';
import { type Concern, concern, EXAMPLES, type Example, newestFirst } from './concern.ts';
import { type Period, within } from './period.ts';
import { scopeVerdicts } from './verdicts.ts';

export interface Attention {
  /** The most urgent first. */
  concerns: Concern[];
  /** Tasks whose scope is yet to be judged. Asking again goes on with them. */
  pendingTaskCount: number;
}

/** The period narrows the tasks. What waits, is disputed, or is amiss with a requirement is so now, whenever it began. */
export async function attention(ctx: Context, period: Period = {}, budgetMs?: number): Promise<Attention> {
  const [verdicts, pipeline, disputes, failing, requirements] = await Promise.all([
    scopeVerdicts(ctx, budgetMs),
    waiting(ctx),
    disputed(ctx),
    failingTests(ctx, period),
    ofRequirements(ctx),
  ]);
  const strays = await strayed(ctx, verdicts.strayed, period);
  return {
    concerns: [...pipeline, ...disputes, ...failing, ...strays, ...requirements],
    pendingTaskCount: verdicts.pending.length,
  };
}

async function waiting(ctx: Context): Promise<Concern[]> {
  const { escalations, retrospectives } = await waitingInPipeline(ctx);
  const all = [
    ...escalations.map(({ sliceId, reason, timestamp }) => ({
      title: `${sliceId} is escalated`,
      detail: reason,
      at: timestamp,
      taskId: sliceId,
    })),
    ...retrospectives.map(({ prNumber, timestamp }) => ({
      title: prNumber === null ? 'A retrospective' : `The retrospective of pull request ${prNumber}`,
      detail: 'It asks for approval',
      at: timestamp,
    })),
  ];
  return concern('waiting', all.sort(newestFirst));
}

async function disputed(ctx: Context): Promise<Concern[]> {
  const disputes = new Map((await standingDisputes(ctx)).map((each) => [`${each.kind} ${each.recordId}`, each]));
  const all = [...disputes.values()].map(({ kind, recordId, fields, receivedAt }) => ({
    title: `Another account of a ${kindOf(kind).noun[0]}`,
    detail: `It differs in ${fields.join(', ')}`,
    at: receivedAt,
    traceId: kind === 'trace' ? recordId : null,
  }));
  return concern('disputed', all.sort(newestFirst));
}

async function failingTests({ store }: Context, period: Period): Promise<Concern[]> {
  const last = (test_statuses: { in: readonly string[] }) =>
    ({
      from: 'trace',
      where: { test_statuses, timestamp: within(period) },
      by: ['task_id'],
      max: ['timestamp'],
    }) as const;
  const [failed = [], ran = []] = await store.aggregate([last({ in: ['failed'] }), last({ in: CHECK_STATUSES })]);
  const lastRan = new Map(ran.map(({ key, max }) => [key[0], max[0]]));
  const queries = failed
    .filter(({ key, max }) => max[0] === lastRan.get(key[0]))
    .map(
      ({ key: [task_id], max: [timestamp] }): Find<'trace'> => ({
        from: 'trace',
        where: { task_id, timestamp, test_statuses: { in: CHECK_STATUSES } },
        limit: 10,
      }),
    );
  const runs = (await store.find(queries)).flatMap((steps) => openFailures(testRunsIn(steps)).at(-1) ?? []);
  const tasks = await getMap(
    store,
    'task',
    runs.map(({ trace }) => trace.task_id),
  );
  const all = runs.map(({ trace, failing, errors, command }) => ({
    title: tasks.get(trace.task_id)?.title ?? trace.task_id,
    detail: failing.join(', ') || (errors[0] ?? command),
    at: trace.timestamp,
    taskId: trace.task_id,
    traceId: trace.id,
  }));
  return concern('tests_failed', all.sort(newestFirst));
}

async function strayed(ctx: Context, ids: readonly string[], period: Period): Promise<Concern[]> {
  if (ids.length === 0) return [];
  const where = { id: { in: ids }, updated_at: within(period) };
  const [count, tasks] = await Promise.all([
    countRows(ctx.store, 'task', where),
    findRows(ctx.store, { from: 'task', where, order: ['updated_at'], descending: true, limit: EXAMPLES }),
  ]);
  const scopes = await taskScopes(
    ctx,
    tasks.map(({ id }) => id),
  );
  const examples = tasks.map(({ id, title, updated_at }, i) => ({
    title: title ?? id,
    detail: scopes[i]?.files_unexpected.slice(0, 10).join(', ') || null,
    at: updated_at || null,
    taskId: id,
  }));
  return concern('strayed', examples, count);
}

async function ofRequirements(ctx: Context): Promise<Concern[]> {
  if ((await countRows(ctx.store, 'artifact', { type: 'requirement', current: true })) === 0) return [];
  const { requirements } = await coverage(ctx);
  const example = ({ requirement: { id, key, title, path } }: { requirement: ArtifactRow }): Example => ({
    title: [key, title].filter(Boolean).join(' '),
    detail: path,
    requirementId: id,
  });
  return [
    ...concern('stale', requirements.filter(({ stale }) => stale).map(example)),
    ...concern('untested', requirements.filter(({ state }) => state === 'untested').map(example)),
  ];
}
