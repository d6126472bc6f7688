import { SHARE_LEVELS } from '@throughline/core/ports';
import { prDescription } from '@throughline/core/pr';
import { requireTask } from '@throughline/core/scope';
import { objectOf, STRING } from './json-schemas.ts';
import { choice, requiredText } from './parameters.ts';
import { type Route, route } from './route.ts';

export const PR_TEMPLATE_ROUTES: Route[] = [
  route({
    path: '/cot/pr-template/{task_id}',
    operationId: 'getPrTemplate',
    summary: "A task's pull request description, in Markdown",
    parameters: {
      task_id: requiredText('Its slashes may be written plainly or as %2F.'),
      level: choice("How much of the records to show. By default the server's COT_SHARE_LEVEL.", SHARE_LEVELS),
    },
    response: objectOf({ task_id: STRING, markdown: STRING }),
    async answer({ ctx }, { task_id, level }) {
      await requireTask(ctx, task_id);
      const { markdown } = await prDescription(ctx, { taskId: task_id, level });
      return { task_id, markdown };
    },
  }),
];
