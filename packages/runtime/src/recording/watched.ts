import { getMap, type Store } from '@throughline/core/ports';
import { type Draft, wasWatched } from '@throughline/core/records';

/** A command's words may suggest the removal of a scratch file. Where capture saw the worktree, what it saw stands. */
export async function withoutRefutedGuesses(store: Store, drafts: readonly Draft[]): Promise<Draft[]> {
  const seen = new Set(drafts.flatMap(({ kind, body }) => (kind === 'trace' && wasWatched(body) ? body.id : [])));
  const removals = drafts.flatMap((draft) => {
    if (draft.kind !== 'revision') return [];
    const { change, artifact_path, previous_path, cot_trace_id: traceId } = draft.body;
    const path = change === 'deleted' ? artifact_path : previous_path;
    return path && traceId && !seen.has(traceId) ? { draft, path, traceId } : [];
  });
  const held = await getMap(
    store,
    'trace',
    removals.map(({ traceId }) => traceId),
  );
  const refuted = new Set<Draft>();
  for (const { draft, path, traceId } of removals) {
    const trace = held.get(traceId);
    if (trace && wasWatched(trace) && !trace.files_actual.includes(path)) refuted.add(draft);
  }
  return drafts.filter((draft) => !refuted.has(draft));
}
