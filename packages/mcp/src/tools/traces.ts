import { logTrace } from '@throughline/core/logging';
import {
  DEFAULT_PAGE_SIZE,
  MAX_PAGE_NUMBER,
  MAX_PAGE_SIZE,
  numberedPage,
  readPage,
  searchTraces,
  traceListing,
} from '@throughline/core/queries';
import { traceShapes } from '@throughline/core/shapes';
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
      'Find earlier steps, by any agent, whose reasoning, decision or prompt holds all of these words. Newest first. ' +
      'Returns {traces, total}, each with a snippet; cot_get_traces has the full text.',
    input: {
      query: z.string().describe('Plain words. Nothing is an operator.'),
      task_id: z.string().nullish().describe('Only in this task.'),
      ...paging(20),
    },
    async run(ctx, { query, task_id: taskId, ...paged }) {
      const found = await searchTraces(ctx, query, { taskId }, numberedPage(paged));
      const shapes = await traceShapes(
        ctx,
        found.nodes.map((hit) => hit.trace),
      );
      const { records, truncated } = bounded(
        shapes.map(({ id, task_id, step_number, agent_id, timestamp, decision, files_actual }, i) => {
          const snippet = found.nodes[i]?.snippet.text;
          return {
            id,
            task_id,
            step_number,
            agent_id,
            timestamp,
            decision: gist(decision, 200),
            snippet,
            files_actual,
          };
        }),
      );
      return { traces: records, total: await found.totalCount(), ...(truncated && { truncated }) };
    },
  }),
];
