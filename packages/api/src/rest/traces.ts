import {
  DEFAULT_PAGE_SIZE,
  knownRecord,
  numberedPage,
  readPage,
  SEARCH_ORDERS,
  searchTraces,
  traceListing,
} from '@throughline/core/queries';
import { searchShape, traceShapes } from '@throughline/core/shapes';
import { listOf, named } from './json-schemas.ts';
import { pageFigures, pageParameters } from './paging.ts';
import { choice, flag, optionalText, requiredText } from './parameters.ts';
import { type Route, route } from './route.ts';

export const TRACE_ROUTES: Route[] = [
  route({
    path: '/cot/traces',
    quick: true,
    operationId: 'listTraces',
    summary: "Steps: a task's by step, a session's by time, others newest first",
    parameters: {
      task_id: optionalText('In this task.'),
      session_id: optionalText('In this session.'),
      agent_id: optionalText('By this agent.'),
      epic_id: optionalText('In this epic.'),
      ...pageParameters(DEFAULT_PAGE_SIZE),
    },
    response: listOf('traces', 'Trace'),
    async answer({ ctx }, { task_id: taskId, session_id: sessionId, agent_id: agentId, epic_id: epicId, ...paging }) {
      const page = await readPage(ctx, traceListing({ taskId, sessionId, agentId, epicId }), numberedPage(paging));
      return { traces: await traceShapes(ctx, page.nodes), ...(await pageFigures(page, paging)) };
    },
  }),
  route({
    path: '/cot/traces/search',
    operationId: 'searchTraces',
    summary: 'Steps whose reasoning, decision or prompt holds every word, or else the closest',
    parameters: {
      q: requiredText('The words to find, as literal text but for quotes where `phrases` holds.'),
      order: choice('Which come first. By default the newest.', SEARCH_ORDERS),
      phrases: flag('Words between double quotes must stand together. By default only with order=relevance.'),
      ...pageParameters(20),
    },
    response: listOf('traces', 'TraceHit', { closest: { type: 'array', items: named('PartialHit') } }),
    async answer({ ctx }, { q, order, phrases, ...paging }) {
      const page = await searchTraces(ctx, q, {}, { ...numberedPage(paging), order, phrases });
      return { ...(await searchShape(ctx, page)), ...(await pageFigures(page, paging)) };
    },
  }),
  route({
    path: '/cot/traces/{trace_id}',
    quick: true,
    operationId: 'getTrace',
    summary: 'One step',
    parameters: { trace_id: requiredText("The step's id.") },
    response: named('Trace'),
    async answer({ ctx }, { trace_id }) {
      return (await traceShapes(ctx, [await knownRecord(ctx, 'trace', trace_id)]))[0];
    },
  }),
];
