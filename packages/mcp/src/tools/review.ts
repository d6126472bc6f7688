import { briefReviewAnswer, review } from '@throughline/core/review';
import { z } from 'zod';
import { fitted } from '../bounded.ts';
import { type Tool, tool } from '../tool.ts';

export const REVIEW_TOOL: Tool = tool({
  name: 'review',
  title: 'Review a branch',
  description:
    'Call this before you open a pull request, or to review one. Returns `notes` (failed or missing test runs, files ' +
    'outside the scope and the like), then the diff by goal: each with its request, reasons, requirements, tests and ' +
    'files, and a last group for what no record explains.',
  input: {
    base: z.string().nullish().describe('The ref to compare with. By default, the default branch.'),
    head: z.string().nullish().describe('A branch or commit. Without it, uncommitted and untracked work counts too.'),
  },
  run: async (ctx, question) => fitted(briefReviewAnswer(await review(ctx, question))),
});
