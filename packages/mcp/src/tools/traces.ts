import { logTrace } from '@throughline/core/logging';
import {
  DEFAULT_PAGE_SIZE,
  MAX_PAGE_NUMBER,
  MAX_PAGE_SIZE,
  numberedPage,
  readPage,
  SEARCH_ORDERS,
  searchTraces,
  traceListing,
} from '@throughline/core/queries';
import { type HitShape, searchShape, traceShapes } from '@throughline/core/shapes';
import { gist } from '@throughline/core/text';
import { z } from 'zod';
import { bounded } from '../bounded.ts';
import { type Tool, tool } from '../tool.ts';

const paging = (size: number) => ({
  page: z.number().int().min(1).max(MAX_PAGE_NUMBER).default(1).describe('Which page, from 1.'),
  page_size: z.number().int().min(1).max(MAX_PAGE_SIZE).default(size).describe('How many on a page.'),
});

export const TRACE_TOOLS: Tool[] = [
  tool({
    name: 'cot_log_reasoning',
    title: 'Log reasoning',
    description:
      'Record one step of your work: why, and what you decided. Log files_intended before you edit, since only ' +
      'intent that comes first counts as in scope. Returns {success, trace_id}.',
    writes: true,
    input: {
      task_id: z.string().describe('The task that you are working on.'),
      agent_id: z.string().describe('Your name as an agent.'),
      step_number: z.number().int().describe('The number of this step in the task, from 1.'),
      reasoning_text: z.string().describe('Why you are doing this.'),
      decision: z.string().describe('What you decided, in one line.'),
      files_intended: z.array(z.string()).nullish().describe('The paths, folders and globs that you mean to change.'),
      files_actual: z.array(z.string()).nullish().describe('The files that you changed in this step.'),
      artifacts_produced: z.array(z.string()).nullish().describe('The files that this step produced.'),
      parent_trace_id: z.string().nullish().describe('The trace_id of the step before.'),
      duration_ms: z.number().nullish().describe('How long the step took, if you know.'),
      token_count: z.number().int().nullish().describe('Its output tokens, if you know.'),
      session_id: z.string().nullish().describe('Your session, if you know it.'),
      id: z.string().nullish().describe('An id of your own for the step, which makes a retry harmless.'),
    },
    async run(ctx, args) {
      const { id } = await logTrace(ctx, {
        id: args.id,
        taskId: args.task_id,
        agentId: args.agent_id,
        sessionId: args.session_id,
        stepNumber: args.step_number,
        reasoningText: args.reasoning_text,
        decision: args.decision,
        filesIntended: args.files_intended,
        filesActual: args.files_actual,
        artifactsProduced: args.artifacts_produced,
        parentTraceId: args.parent_trace_id,
        durationMs: args.duration_ms,
        tokenCount: args.token_count,
      });
      return { success: true, trace_id: id };
    },
  }),
  tool({
    name: 'cot_get_traces',
    title: "Read a task's steps",
    description:
      "A task's steps in order, with their reasoning. Returns {traces, total}. Where it adds truncated: true, the " +
      'page was cut to fit: ask for a smaller page_size to read all of it.',
    input: { task_id: z.string().min(1).describe('The task.'), ...paging(DEFAULT_PAGE_SIZE) },
    async run(ctx, { task_id: taskId, ...paged }) {
      const found = await readPage(ctx, traceListing({ taskId }), numberedPage(paged));
      const { records, truncated } = bounded(await traceShapes(ctx, found.nodes));
      return { traces: records, total: await found.totalCount(), ...(truncated && { truncated }) };
    },
  }),
  tool({
    name: 'cot_search_traces',
    title: 'Search earlier reasoning',
    description:
      'Find earlier steps, by any agent, whose reasoning, decision or prompt holds all of these words. Returns ' +
      '{traces, total}, each with a snippet; cot_get_traces has the full text. Where no step holds them all, it adds ' +
      '`closest`: partial matches, best first, each with its missing_words.',
    input: {
      query: z.string().describe('Plain words, or a question.'),
      task_id: z.string().nullish().describe('Only in this task.'),
      order: z.enum(SEARCH_ORDERS).nullish().describe('Newest first, unless you ask for relevance.'),
      phrases: z.boolean().nullish().describe('Read "quoted words" as phrases. With relevance, that is the default.'),
      ...paging(20),
    },
    async run(ctx, { query, task_id: taskId, order, phrases, ...paged }) {
      const found = await searchTraces(ctx, query, { taskId }, { ...numberedPage(paged), order, phrases });
      const { traces, closest = [] } = await searchShape(ctx, found);
      const { records, truncated } = bounded(traces.map(briefly));
      const near = bounded(closest.map((hit) => ({ ...briefly(hit), missing_words: hit.missing_words }))).records;
      const total = await found.totalCount();
      return { traces: records, total, ...(truncated && { truncated }), ...(near.length > 0 && { closest: near }) };
    },
  }),
];

function briefly({ id, task_id, step_number, agent_id, timestamp, decision, snippet, files_actual }: HitShape): object {
  return { id, task_id, step_number, agent_id, timestamp, decision: gist(decision, 200), snippet, files_actual };
}
