import { getMap, type Store } from '@throughline/core/ports';
import type { Draft } from '@throughline/core/records';

/** Added to the completeness of a step around whose commands the worktree was seen. No reading alone reaches it. */
export const WATCHED = 10_000_000_000;

/** A command's words may suggest the removal of a scratch file. Where capture saw the worktree, what it saw stands. */
export async function withoutRefutedGuesses(store: Store, drafts: readonly Draft[]): Promise<Draft[]> {
  const seen = new Set(
    drafts.flatMap(({ kind, body }) => (kind === 'trace' && body.completeness >= WATCHED ? body.id : [])),
  );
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
    if (trace && trace.completeness >= WATCHED && !trace.files_actual.includes(path)) refuted.add(draft);
  }
  return drafts.filter((draft) => !refuted.has(draft));
}
