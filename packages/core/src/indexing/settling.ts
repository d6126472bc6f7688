import { type AnyAggregate, type Context, findAll, getMap, type Match, type Row } from '../ports/index.ts';
import type { RevisionRecord, SettledRow, TraceRecord } from '../records/index.ts';
import { joinedSpans } from './groups.ts';

/** Some turns, and the times of their records that are wanted. */
export type Span = { turn_id: string | { in: readonly string[] }; time?: { gte?: string; lt?: string } };

const ofSteps = ({ turn_id, time }: Span): Match<'trace'> => ({ turn_id, timestamp: time });
const ofEdits = ({ turn_id, time }: Span): Match<'revision'> => ({ turn_id, created_at: time });

export function stepCounts(spans: readonly Span[]): AnyAggregate {
  const by = ['turn_id', 'agent_id', 'epic_id', 'task_id', 'session_id'] as const;
  return { from: 'trace', where: spans.map(ofSteps), by, min: ['timestamp'], max: ['timestamp'] };
}

export function editCounts(spans: readonly Span[]): AnyAggregate {
  const by = ['turn_id', 'source_agent_id', 'epic_id', 'task_id', 'session_id', 'artifact_path'] as const;
  return { from: 'revision', where: spans.map(ofEdits), by, min: ['created_at'], max: ['created_at'] };
}

export function landmarksIn(ctx: Context, spans: readonly Span[]): Promise<TraceRecord[]> {
  const where = spans.map((span) => ({ ...ofSteps(span), landmark: true }));
  return findAll(ctx.store, { from: 'trace', where, order: ['timestamp'] });
}

/** Those that some settled rows keep, then those in some spans. */
export async function revisionsIn(
  ctx: Context,
  spans: readonly Span[],
  rows: readonly SettledRow[],
): Promise<Row<'revision'>[]> {
  const { store } = ctx;
  const [earlier, later] = await Promise.all([
    getMap(
      store,
      'revision',
      rows.flatMap((row) => row.revision_ids),
    ),
    findAll(store, { from: 'revision', where: spans.map(ofEdits), order: ['created_at'] }),
  ]);
  return [...earlier.values(), ...later];
}

/** A turn's row up to a time, from its row up to an earlier one. */
export async function settle(ctx: Context, id: string, until: string, before: SettledRow | null): Promise<SettledRow> {
  const { store } = ctx;
  const spans = [{ turn_id: id, time: { ...(before && { gte: before.until }), lt: until } }];
  const [[steps = [], edits = []], landmarks, revisions] = await Promise.all([
    store.aggregate([stepCounts(spans), editCounts(spans)]),
    landmarksIn(ctx, spans),
    revisionsIn(ctx, spans, before ? [before] : []),
  ]);
  return {
    id,
    until,
    steps: joinedSpans([...(before?.steps ?? []), ...steps]),
    edits: joinedSpans([...(before?.edits ?? []), ...edits]),
    landmark_ids: [...(before?.landmark_ids ?? []), ...landmarks.map((step) => step.id)],
    revision_ids: await firstOfEachKind(ctx, revisions),
  };
}

/** Of the revisions that are alike in all that linking reads but their time, only the first makes a claim. */
async function firstOfEachKind({ store }: Context, revisions: readonly RevisionRecord[]): Promise<string[]> {
  const delegated = revisions.filter(({ source_agent_id }) => source_agent_id?.includes(':'));
  const steps = await getMap(
    store,
    'trace',
    delegated.flatMap(({ cot_trace_id }) => cot_trace_id ?? []),
  );
  const firsts = new Map<string, string>();
  for (const {
    id,
    artifact_id,
    artifact_type,
    change,
    source_agent_id,
    epic_id,
    cited,
    documents_read,
    cot_trace_id,
  } of revisions) {
    const brief = steps.get(cot_trace_id ?? '')?.prompt_trace_id;
    const kind = JSON.stringify([
      artifact_id,
      artifact_type,
      change,
      source_agent_id,
      epic_id,
      cited,
      documents_read,
      brief,
    ]);
    if (!firsts.has(kind)) firsts.set(kind, id);
  }
  return [...firsts.values()];
}
