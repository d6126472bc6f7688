import { prepareErase } from '@throughline/runtime/retention';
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
    const what = countsText(plan.records);
    const asks = canAsk() && !flags.yes && !flags.json && !isEmpty(plan.records);
    const erased = !flags.dryRun && (!asks || (await confirm(`Erase ${what}? This can't be undone.`, false)));
    if (erased) await prepared.erase();

    if (flags.json)
      return printJson({ ...plan, records: countsJson(plan.records), erased: erased && !isEmpty(plan.records) });
    if (isEmpty(plan.records)) return print('No stored record matches.');
    print(
      erased
        ? `Erased ${what}. The ledger records that, and an import won't bring them back.`
        : `Would erase ${what}. Nothing was erased.`,
    );
    print(
      `\nCopies that Throughline can't reach:\n${table(
        plan.unreachable.map(({ kind, where }) => [paint('dim', kind), oneLine(where)]),
        '  ',
      )}`,
    );
  });
}
