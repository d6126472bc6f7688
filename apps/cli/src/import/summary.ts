import { relative } from 'node:path';
import { counted } from '@throughline/core/text';
import type { ImportSummary, Skipped } from '@throughline/runtime/import';
import { oneLine, paint } from '../shell/output.ts';
import { table } from '../shell/table.ts';

const MAX_LISTED = 20;

export function summaryText({ imported }: ImportSummary): string {
  return table(imported.flatMap(({ rows }) => rows.map(([label, text]) => [paint('dim', label), oneLine(text)])));
}

/** Whole files come first, since more is lost with them than with a line. */
export function skippedText(skipped: readonly Skipped[]): string {
  const lines = skipped
    .toSorted((a, b) => Number(a.line !== null) - Number(b.line !== null))
    .slice(0, MAX_LISTED)
    .map(({ path, line, reason }) => `  ${oneLine(`${shortPath(path)}${line === null ? '' : `:${line}`}: ${reason}`)}`);
  const more = skipped.length - lines.length;
  return [
    'Skipped or damaged:',
    ...lines,
    ...(more > 0 ? [`  and ${counted(more, 'other')}. --json lists them all.`] : []),
  ].join('\n');
}

export function summaryJson({ imported, skipped }: ImportSummary): object {
  return { ...Object.fromEntries(imported.map(({ kind, figures }) => [kind, figures])), skipped };
}

function shortPath(path: string): string {
  const near = relative(process.cwd(), path);
  return near === '' || near.startsWith('..') ? path : near;
}
