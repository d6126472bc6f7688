import { endTask, knownScopeReport, scopeAnswer, scopeReport, startTask } from '@throughline/core/scope';
import { z } from 'zod';
import { fitted } from '../bounded.ts';
import { type Tool, tool } from '../tool.ts';

const task_id = z.string().describe('The task, such as a ticket or an id in tasks.md.');

export const SCOPE_TOOLS: Tool[] = [
  tool({
    name: 'task_start',
    title: 'Start a task and declare its scope',
    description:
      'Call this before your first edit, with the files that you expect to change. Call it again before touching ' +
      'any other: a declaration covers only later edits. Returns {task_id, files}.',
    writes: true,
    input: {
      task_id,
      files: z.array(z.string()).nullish().describe("Paths, folders and globs, from the repository's root."),
      reason: z.string().nullish().describe('Why these files, for the reviewer.'),
      title: z.string().nullish().describe('What the task is for.'),
      epic_id: z.string().nullish().describe('The epic or feature.'),
      session_id: z.string().nullish().describe('Your session, if you know it.'),
    },
    async run(ctx, { task_id: taskId, files, reason: words, title, epic_id: epicId, session_id: sessionId }) {
      const event = await startTask(ctx, { taskId, source: 'mcp', files, words, title, epicId, sessionId });
      return fitted({ taskId: event.task_id, files: event.files });
    },
  }),
  tool({
    name: 'task_end',
    title: 'End a task',
    description: 'Call this when the task is done. It stores the final scope check, and returns what `scope` does.',
    writes: true,
    input: { task_id },
    async run(ctx, { task_id: taskId }) {
      await endTask(ctx, { taskId, source: 'mcp' });
      return fitted(scopeAnswer(await scopeReport(ctx, taskId)));
    },
  }),
  tool({
    name: 'scope',
    title: "Check a task's scope",
    description:
      'For a review: the files that a task changed, against those that it declared beforehand, and where each ' +
      'declaration came from. `verdict` is compliant, strayed, undeclared (neither a pass nor a violation) or unrecorded.',
    input: { task_id },
    run: async (ctx, { task_id: taskId }) => fitted(scopeAnswer(await knownScopeReport(ctx, taskId))),
  }),
];
