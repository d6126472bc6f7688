import type { ShareLevel } from '@throughline/core/ports';
import { kindOf, RECORD_KINDS } from '@throughline/core/records';
import { counted } from '@throughline/core/text';
import type { KindCounts } from '@throughline/core/transfer';

export const LEVEL_WORDS: Record<ShareLevel, string> = {
  lineage: 'lineage only: no reasoning, no prompts',
  reasoning: 'with reasoning, without prompts',
  prompts: 'with reasoning and prompts',
};

export function isEmpty(counts: KindCounts): boolean {
  return Object.keys(counts).length === 0;
}

export function countsText(counts: KindCounts): string {
  const parts = RECORD_KINDS.flatMap((kind) => (counts[kind] ? counted(counts[kind], ...kindOf(kind).noun) : []));
  return parts.join(', ') || 'no records';
}

/** The counts with keys in the style of the other `--json` output. */
export function countsJson(counts: KindCounts): Record<string, number> {
  return Object.fromEntries(
    Object.entries(counts).map(([kind, count]) => [kind.replace(/_(.)/, (_, letter) => letter.toUpperCase()), count]),
  );
}
