import { recordRevision } from '@throughline/core/logging';
import { chainShape } from '@throughline/core/shapes';
import { z } from 'zod';
import { bounded } from '../bounded.ts';
import { type Tool, tool } from '../tool.ts';

const artifact_path = z.string().describe("The file's path from the repository's root.");

export const LINEAGE_TOOLS: Tool[] = [
  tool({
    name: 'lineage_record',
    title: 'Record a change',
    description: 'Record that you created or changed a file, and what it came from. Returns {success, lineage_id}.',
    writes: true,
    input: {
      artifact_path,
      source_agent_id: z.string().describe('Your name as an agent.'),
      task_id: z.string().describe('The task that you are working on.'),
      parent_artifact_id: z.string().nullish().describe('The lineage_id of what this came from, such as its design.'),
      epic_id: z.string().nullish().describe('The epic or feature.'),
      git_sha: z.string().nullish().describe('The commit.'),
      cot_trace_id: z.string().nullish().describe('The trace_id of the step that made the change.'),
      id: z.string().nullish().describe('An id of your own for the change, which makes a retry harmless.'),
    },
    async run(ctx, args) {
      const { id } = await recordRevision(ctx, {
        id: args.id,
        path: args.artifact_path,
        sourceAgentId: args.source_agent_id,
        taskId: args.task_id,
        parentId: args.parent_artifact_id,
        epicId: args.epic_id,
        gitSha: args.git_sha,
        traceId: args.cot_trace_id,
      });
      return { success: true, lineage_id: id };
    },
  }),
  tool({
    name: 'lineage_query',
    title: "Read a file's chain",
    description:
      'Where a file came from: its requirement or request first, then its design, and the file last. Returns ' +
      '{chain, total_depth}. The chain is empty where nothing is recorded about the file.',
    input: { artifact_path },
    async run(ctx, args) {
      const found = await chainShape(ctx, args.artifact_path);
      const { records, truncated } = bounded(found.chain);
      return {
        chain: records,
        total_depth: found.total_depth,
        ...((truncated || found.truncated) && { truncated: true }),
      };
    },
  }),
];
