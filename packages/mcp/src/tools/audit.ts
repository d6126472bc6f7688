import { auditTask } from '@throughline/core/evidence';
import { z } from 'zod';
import { bounded } from '../bounded.ts';
import { type Tool, tool } from '../tool.ts';

export const AUDIT_TOOLS: Tool[] = [
  tool({
    name: 'audit_task',
    title: "Audit a task's evidence",
    description:
      'Whether a task passed its gates, and whether its receipts and trail are complete and unchanged. Returns ' +
      '{status, passed, gates, thinking, findings}. Status is COMPLETE, PARTIAL or MISSING.',
    input: { task_id: z.string().describe('The task, bead or slice.') },
    async run(ctx, { task_id }) {
      const { status, passed, gates, thinking, findings } = await auditTask(ctx, task_id);
      const { records, truncated } = bounded(findings);
      return { status, passed, gates, thinking, findings: records, ...(truncated && { truncated }) };
    },
  }),
];
