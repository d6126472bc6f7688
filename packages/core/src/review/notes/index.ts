import type { OriginNote } from '../../origins/index.ts';
import type { Context } from '../../ports/index.ts';
import type { ReviewGroup, Surroundings } from '../groups.ts';
import { evidence } from './evidence.ts';
import { forbiddenNotes } from './forbidden.ts';
import { NOTE_KINDS, type Note } from './note.ts';
import { scopeNotes } from './scope.ts';
import { staleNotes } from './stale.ts';
import { testNotes } from './tests.ts';
import { weakenedNotes } from './weakened.ts';

/** The gravest kinds first. */
export async function notesOn(
  ctx: Context,
  around: Surroundings,
  groups: readonly ReviewGroup[],
  origins: readonly OriginNote[],
): Promise<Note[]> {
  const found = await Promise.all([
    testNotes(ctx, around),
    weakenedNotes(around),
    forbiddenNotes(ctx, around),
    scopeNotes(ctx, around),
    staleNotes(ctx, groups),
    origins.filter(({ type }) => type === 'disputed').map(disputeNote),
  ]);
  return found.flat().sort((a, b) => NOTE_KINDS.indexOf(a.kind) - NOTE_KINDS.indexOf(b.kind));
}

function disputeNote({ text, records }: OriginNote): Note {
  const steps = records.flatMap(({ kind, id }) => (kind === 'trace' ? id : []));
  const shown = steps.slice(0, 5).map((traceId) => evidence('Disputed', { traceId }));
  return { kind: 'disputed', text, paths: [], traceId: steps[0] ?? null, groupId: null, evidence: shown };
}
