import { DEFAULT_PAGE_SIZE, numberedPage, readPage, scopeCheckListing } from '@throughline/core/queries';
import { scopeCheckShape } from '@throughline/core/shapes';
import { listOf } from './json-schemas.ts';
import { pageFigures, pageParameters } from './paging.ts';
import { flag, optionalText } from './parameters.ts';
import { type Route, route } from './route.ts';

export const ADHERENCE_ROUTES: Route[] = [
  route({
    path: '/cot/adherence',
    operationId: 'listAdherence',
    summary: 'Recorded scope checks, newest first',
    parameters: {
      task_id: optionalText('Of this task.'),
      agent_id: optionalText('Of this agent.'),
      compliant: flag('True for those that passed, false for violations.'),
      ...pageParameters(DEFAULT_PAGE_SIZE),
    },
    response: listOf('results', 'ScopeCheck'),
    async answer({ ctx }, { task_id: taskId, agent_id: agentId, compliant, ...paging }) {
      const page = await readPage(ctx, scopeCheckListing({ taskId, agentId, compliant }), numberedPage(paging));
      return { results: page.nodes.map(scopeCheckShape), ...(await pageFigures(page, paging)) };
    },
  }),
];
