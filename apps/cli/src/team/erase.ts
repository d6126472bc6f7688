import { type ErasePlan, type PreparedErasure, prepareErase } from '@throughline/runtime/retention';
import type { Command } from 'commander';
import { canAsk, confirm } from '../shell/ask.ts';
import { oneLine, paint, print, printJson } from '../shell/output.ts';
import { withFreshProject } from '../shell/project.ts';
import { table } from '../shell/table.ts';
import { countsJson, countsText, isEmpty } from './wording.ts';

interface Flags {
  session?: string;
  matching?: string;
  dryRun?: boolean;
  yes?: boolean;
  json?: boolean;
}

export async function erase(ids: string[], flags: Flags, command: Command): Promise<void> {
  if (ids.length === 0 && flags.session === undefined && flags.matching === undefined) {
    command.error("error: say what to erase: a record's id, --session or --matching");
  }
  await withFreshProject(async (project) => {
    const prepared = await prepareErase(project, { ids, sessionId: flags.session, text: flags.matching });
    const { plan } = prepared;
    const erased = !flags.dryRun && (await carryOut(prepared, flags));
    if (flags.json) return printJson(planJson(plan, erased));
    if (isEmpty(plan.records)) return print('No stored record matches.');
    printErasure(plan, erased);
  });
}

/** Asks first on a terminal, and says whether it went ahead. */
export async function carryOut({ plan, erase }: PreparedErasure, flags: Pick<Flags, 'yes' | 'json'>): Promise<boolean> {
  const asks = canAsk() && !flags.yes && !flags.json && !isEmpty(plan.records);
  if (asks && !(await confirm(`Erase ${countsText(plan.records)}? This can't be undone.`, false))) return false;
  await erase();
  return true;
}

export function planJson(plan: ErasePlan, erased: boolean): object {
  return { ...plan, records: countsJson(plan.records), erased: erased && !isEmpty(plan.records) };
}

export function printErasure(plan: ErasePlan, erased: boolean): void {
  const what = countsText(plan.records);
  print(
    erased
      ? `Erased ${what}. The ledger records that, and an import won't bring them back.`
      : `Would erase ${what}. Nothing was erased.`,
  );
  const copies = plan.unreachable.map(({ kind, where }) => [paint('dim', kind), oneLine(where)]);
  print(`\nCopies that Throughline can't reach:\n${table(copies, '  ')}`);
}
