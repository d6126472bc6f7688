import { TRAIL_FORMATS } from '../evidence/index.ts';
import { type Context, countRows } from '../ports/index.ts';

/** What a repository has to look at, whenever it was recorded. */
export interface Holdings {
  requirementCount: number;
  hasArtifacts: boolean;
  hasGoals: boolean;
  hasTasks: boolean;
  hasSteps: boolean;
  hasChanges: boolean;
  hasTrail: boolean;
  /** Another tool says who wrote some lines. */
  hasAttestations: boolean;
}

export async function holdings(ctx: Context): Promise<Holdings> {
  const { store } = ctx;
  const [requirementCount, isAttested, [artifacts, goals, tasks, steps, changes, trail]] = await Promise.all([
    countRows(store, 'artifact', { type: 'requirement', current: true }),
    hasAttestations(ctx),
    store.find([
      { from: 'artifact', where: { current: true }, limit: 1 },
      { from: 'goal', limit: 1 },
      { from: 'task', limit: 1 },
      { from: 'trace', limit: 1 },
      { from: 'revision', limit: 1 },
      { from: 'evidence', where: { format: { in: TRAIL_FORMATS } }, limit: 1 },
    ]),
  ]);
  return {
    requirementCount,
    hasArtifacts: artifacts.length > 0,
    hasGoals: goals.length > 0,
    hasTasks: tasks.length > 0,
    hasSteps: steps.length > 0,
    hasChanges: changes.length > 0,
    hasTrail: trail.length > 0,
    hasAttestations: isAttested,
  };
}

export async function hasAttestations({ store, workspace }: Context): Promise<boolean> {
  const [[stored], noted] = await Promise.all([
    store.find([{ from: 'attestation', limit: 1 }]),
    workspace?.hasAuthorshipNotes(),
  ]);
  return stored.length > 0 || noted === true;
}
