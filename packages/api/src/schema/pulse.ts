import type { Pulse } from '@throughline/core/feed';
import { builder } from './builder.ts';

export const PulseType = builder.objectRef<Pulse>('Pulse').implement({
  description: 'What has happened to this repository since an earlier pulse. After a long gap it assumes the most.',
  fields: (t) => ({
    mark: t.exposeString('mark', { description: "The next pulse's `after`." }),
    changed: t.exposeBoolean('changed', { description: 'Something was recorded, a changed document included.' }),
    removed: t.exposeBoolean('removed', { description: 'Records were erased or pruned.' }),
    revisedSteps: t.exposeIDList('revisedSteps', {
      description: 'Steps that have a fuller version, which no subscription sends. Empty after a long gap.',
    }),
    replaced: t.exposeBoolean('replaced', {
      description: 'The ledger no longer holds the mark, as after a restore. Earlier answers and cursors are void.',
    }),
  }),
});
