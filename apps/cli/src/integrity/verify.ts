import { messageOf } from '@throughline/core/errors';
import { originText } from '@throughline/core/origins';
import { counted } from '@throughline/core/text';
import {
  type Checkpoint,
  type Finding,
  parseCheckpoint,
  type RecordChange,
  type Verification,
  verify,
} from '@throughline/core/verify';
import type { Command } from 'commander';
import { oneLine, paint, print, printJson } from '../shell/output.ts';
import { withProject } from '../shell/project.ts';

const SHOWN_FINDINGS = 50;

export function runVerify(options: { checkpoint?: string; json?: boolean }, command: Command): Promise<void> {
  let checkpoint: Checkpoint | undefined;
  try {
    if (options.checkpoint !== undefined) checkpoint = parseCheckpoint(options.checkpoint);
  } catch (error) {
    command.error(`error: ${messageOf(error)}`);
  }
  // Not refreshed first: nothing should be added to a store that is in doubt.
  return withProject(async ({ backend, context, contextFor }) => {
    const result = await verify(context, {
      backend,
      checkpoint,
      contextOf: (name) => contextFor(context.tenant, name),
    });
    if (!result.ok) process.exitCode = 1;
    if (options.json) printJson(result);
    else print((result.ok ? passed(result, context.repository) : failed(result, context.repository)).join('\n'));
  });
}

function totals({ records, entries, expired, erased }: Verification): string {
  const sealed = Object.entries({ expired, erased })
    .filter(([, count]) => count > 0)
    .map(([reason, count]) => counted(count, reason, reason));
  const besides = sealed.length > 0 ? `, besides ${sealed.join(' and ')}` : '';
  return `${counted(records, 'record')} in ${counted(entries, 'ledger entry', 'ledger entries')}${besides}`;
}

function passed(result: Verification, here: string): string[] {
  const { checkpoint, anchoredSeq, entries } = result;
  if (!checkpoint) return ['Nothing is recorded yet, so there is nothing to verify (unanchored).'];
  const index = result.indexCompared
    ? 'The lineage index matches a rebuild.'
    : `The lineage index was ${paint('yellow', 'not compared')} with a rebuild, because writes kept arriving. Verify again at a quiet time.`;
  const since = anchoredSeq === entries ? '' : ' Later entries agree with the chain, but no checkpoint covers them.';
  return [
    `${paint('green', 'Verified')} ${totals(result)}. ${index}`,
    anchoredSeq === null
      ? `The ledger is ${paint('yellow', 'unanchored')}: without --checkpoint, one that was rewritten or shortened would pass too.`
      : `The ledger is anchored up to entry ${anchoredSeq}.${since}`,
    ...(anchoredSeq === null || anchoredSeq === entries ? [] : changed(result, here)),
    '',
    'Keep this checkpoint outside the store:',
    `  ${checkpoint}`,
  ];
}

function changed({ changes, changeCount }: Verification, here: string): string[] {
  if (changeCount === 0) return ['None of the records that it covers was superseded or removed since.'];
  const row = ({ change, repository, kind, id, seq, origin }: RecordChange): string => {
    const where = repository === here ? '' : ` in ${repository}`;
    const by = change === 'superseded' ? `, by ${originText(origin)}` : '';
    return `  ${paint('yellow', change.padEnd(10))} ${oneLine(`${kind} ${id}${where}: entry ${seq}${by}`)}`;
  };
  const hidden = changeCount - SHOWN_FINDINGS;
  return [
    '',
    `Superseded or removed since the checkpoint: ${counted(changeCount, 'record')}.`,
    ...changes.slice(0, SHOWN_FINDINGS).map(row),
    ...(hidden > 0 ? [`  and ${hidden} more. --json lists ${counted(changes.length, 'record')}`] : []),
  ];
}

function failed(result: Verification, here: string): string[] {
  const { findings, findingsTruncated, indexCompared } = result;
  const hidden = findings.length - SHOWN_FINDINGS;
  return [
    `${paint('red', 'Failed')}: ${findingsTruncated ? 'over ' : ''}${counted(findings.length, 'finding')} among ${totals(result)}.`,
    '',
    ...findings.slice(0, SHOWN_FINDINGS).map((finding) => line(finding, here)),
    ...(hidden > 0 ? [`  and ${hidden} more, which --json lists`] : []),
    '',
    findings.every(({ problem }) => problem === 'index')
      ? 'The records are intact. Run `throughline reindex` to mend the lineage index.'
      : `Keep a copy of the store as evidence, then restore it from a backup.${indexCompared ? '' : ' The lineage index was not compared with a rebuild.'}`,
  ];
}

function line({ problem, repository, kind, id, detail }: Finding, here: string): string {
  const where = repository === null || repository === here ? '' : ` in ${repository}`;
  const subject = kind === null ? '' : `${kind} ${id ?? 'row'}${where}: `;
  return `  ${paint('red', problem.padEnd(10))} ${oneLine(subject + detail)}`;
}
