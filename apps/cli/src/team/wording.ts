import type { ShareLevel } from '@throughline/core/ports';
import type { RecordKind } from '@throughline/core/records';
import { counted } from '@throughline/core/text';
import type { KindCounts } from '@throughline/core/transfer';

const NOUNS: Record<RecordKind, [one: string, many?: string]> = {
  trace: ['trace'],
  revision: ['revision'],
  task_event: ['task event'],
  scope_check: ['scope check'],
  evidence: ['piece of evidence', 'pieces of evidence'],
  declaration: ['declared link'],
  document: ['document'],
  file: ['scanned file'],
  commit: ['commit'],
  removal: ['removal'],
};

export const LEVEL_WORDS: Record<ShareLevel, string> = {
  lineage: 'lineage only: no reasoning, no prompts',
  reasoning: 'with reasoning, without prompts',
  prompts: 'with reasoning and prompts',
};

export function isEmpty(counts: KindCounts): boolean {
  return Object.keys(counts).length === 0;
}

export function countsText(counts: KindCounts): string {
  const parts = (Object.keys(NOUNS) as RecordKind[]).flatMap((kind) =>
    counts[kind] ? counted(counts[kind], ...NOUNS[kind]) : [],
  );
  return parts.join(', ') || 'no records';
}

/** The counts with keys in the style of the other `--json` output. */
export function countsJson(counts: KindCounts): Record<string, number> {
  return Object.fromEntries(
    Object.entries(counts).map(([kind, count]) => [kind.replace(/_(.)/, (_, letter) => letter.toUpperCase()), count]),
  );
}
