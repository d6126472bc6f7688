import { type Context, together } from '../../ports/index.ts';
import { intentOrigin, straysOf } from '../../scope/index.ts';
import type { Surroundings } from '../groups.ts';
import { evidence } from './evidence.ts';
import type { Note } from './note.ts';

/** A note for each file of the diff that its goal's plan or declaration left out. */
export async function scopeNotes(ctx: Context, { work, level, generated }: Surroundings): Promise<Note[]> {
  const notes: Note[] = [];
  const strays = await together(ctx, work.parts, async (shared, { goal, paths }) =>
    goal ? straysOf(shared, goal, new Set(paths)) : [],
  );
  for (const [i, { id }] of work.parts.entries()) {
    for (const { path, late, held_to, trace_id, changed_at } of strays[i] ?? []) {
      if (generated.has(path) || changed_at > work.branch.until) continue;
      const declared = held_to.filter(({ files }) => files.length > 0).slice(0, 2);
      notes.push({
        kind: 'out_of_scope',
        text: late ? `${path} was declared only after it was changed.` : `${path} is outside the declared scope.`,
        paths: [path],
        traceId: trace_id,
        groupId: id,
        evidence: [
          evidence('First changed', { traceId: trace_id, path, timestamp: changed_at }),
          ...declared.map((each) =>
            evidence(`Declared in ${intentOrigin(each)}`, {
              quote: level === 'lineage' ? null : each.files.slice(0, 12).join(', '),
              traceId: each.trace_id,
              ...each.place,
              timestamp: each.declared_at,
            }),
          ),
        ],
      });
    }
  }
  return notes;
}
