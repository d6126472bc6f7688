import { auditShape } from '@throughline/core/shapes';
import { objectOf, STRING } from './json-schemas.ts';
import { requiredText } from './parameters.ts';
import { type Route, route } from './route.ts';

const OBJECTS = { type: 'array', items: { type: 'object' } };

export const AUDIT_ROUTES: Route[] = [
  route({
    path: '/audit/{task_id}',
    operationId: 'getAudit',
    summary: "A task's gates, and whether its evidence is whole",
    parameters: { task_id: requiredText('The task, bead or slice.') },
    response: objectOf({
      task_id: STRING,
      status: { type: 'string', enum: ['complete', 'partial', 'missing'] },
      passed: { type: 'boolean' },
      gates: OBJECTS,
      thinking: OBJECTS,
      findings: OBJECTS,
    }),
    answer: ({ ctx }, { task_id }) => auditShape(ctx, task_id),
  }),
];
