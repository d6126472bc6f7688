import { auditShape } from '@throughline/core/shapes';
import { z } from 'zod';
import { fitted } from '../bounded.ts';
import { type Tool, tool } from '../tool.ts';

export const AUDIT_TOOLS: Tool[] = [
  tool({
    name: 'audit_task',
    title: "Audit a task's evidence",
    description:
      'Whether a task passed its gates, and whether its receipts and trail are complete and unchanged. Returns ' +
      '{status, passed, gates, thinking, findings}. Status is complete, partial or missing.',
    input: { task_id: z.string().describe('The task, bead or slice.') },
    async run(ctx, { task_id }) {
      const { status, passed, gates, thinking, findings } = await auditShape(ctx, task_id);
      return fitted({ status, passed, gates, thinking, findings });
    },
  }),
];
