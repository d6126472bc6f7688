import { auditTask } from '@throughline/core/evidence';
import { objectOf, STRING } from './json-schemas.ts';
import { requiredText } from './parameters.ts';
import { type Route, route } from './route.ts';

const OBJECTS = { type: 'array', items: { type: 'object' } };

export const AUDIT_ROUTES: Route[] = [
  route({
    path: '/audit/{task_id}',
    operationId: 'getAudit',
    summary: "A task's audit, as `throughline audit TASK --json` prints it",
    parameters: { task_id: requiredText('The task, bead or slice.') },
    response: objectOf({
      taskId: STRING,
      status: STRING,
      passed: { type: 'boolean' },
      gates: OBJECTS,
      thinking: OBJECTS,
      findings: OBJECTS,
    }),
    answer: ({ ctx }, { task_id }) => auditTask(ctx, task_id),
  }),
];
