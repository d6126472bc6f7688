import { impact, impactReport } from '@throughline/core/coverage';
import { z } from 'zod';
import { bounded } from '../bounded.ts';
import { type Tool, tool } from '../tool.ts';

export const IMPACT_TOOL: Tool = tool({
  name: 'impact',
  title: 'List what a change reaches',
  description:
    'Call this before you change a requirement, a design or a file: it lists the designs, code and tests downstream, ' +
    'each with its evidence. Returns {root, total, truncated, groups: [{type, items}]}. A stale item is older than its ' +
    "requirement's last change. `ambiguous` lists mentions of the id that made no link, since other features use it too.",
  input: {
    target: z.string().describe("A requirement's id (US-01, or 004-signup/FR-001 where ids repeat), or a file's path."),
  },
  async run(ctx, { target }) {
    const { root, total, truncated, groups, ambiguous } = impactReport(await impact(ctx, target));
    const items = groups.flatMap((group) => group.items).map(({ id: _, line: __, ...item }) => item);
    const records = bounded(items).records as typeof items;
    return {
      root,
      total,
      truncated: truncated || records.length < total,
      groups: groups.map(({ type, items: all }) => ({
        type,
        total: all.length,
        items: records.filter((item) => item.type === type),
      })),
      ...(ambiguous.length > 0 && { ambiguous: bounded(ambiguous).records }),
    };
  },
});
