import {
  DEFAULT_PAGE_SIZE,
  knownRecord,
  numberedPage,
  readPage,
  searchTraces,
  traceListing,
} from '@throughline/core/queries';
import { traceShapes } from '@throughline/core/shapes';
import { listOf, named } from './json-schemas.ts';
import { pageFigures, pageParameters } from './paging.ts';
import { optionalText, requiredText } from './parameters.ts';
import { type Route, route } from './route.ts';

export const TRACE_ROUTES: Route[] = [
  route({
    path: '/cot/traces',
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
    summary: 'Steps whose reasoning, decision or prompt holds every word, newest first',
    parameters: { q: requiredText('The words to find, as literal text.'), ...pageParameters(20) },
    response: listOf('traces', 'TraceHit'),
    async answer({ ctx }, { q, ...paging }) {
      const page = await searchTraces(ctx, q, {}, numberedPage(paging));
      const shapes = await traceShapes(
        ctx,
        page.nodes.map((hit) => hit.trace),
      );
      const traces = shapes.map((trace, i) => ({ ...trace, snippet: page.nodes[i]?.snippet.text }));
      return { traces, ...(await pageFigures(page, paging)) };
    },
  }),
  route({
    path: '/cot/traces/{trace_id}',
    operationId: 'getTrace',
    summary: 'One step',
    parameters: { trace_id: requiredText("The step's id.") },
    response: named('Trace'),
    async answer({ ctx }, { trace_id }) {
      return (await traceShapes(ctx, [await knownRecord(ctx, 'trace', trace_id)]))[0];
    },
  }),
];
