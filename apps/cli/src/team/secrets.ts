import { prepareSecretErasure } from '@throughline/runtime/retention';
import { oneLine, paint, print, printJson } from '../shell/output.ts';
import { withFreshProject } from '../shell/project.ts';
import { table } from '../shell/table.ts';
import { carryOut, planJson, printErasure } from './erase.ts';
import { countsText } from './wording.ts';

interface Flags {
  erase?: boolean;
  yes?: boolean;
  json?: boolean;
}

export async function secrets(flags: Flags): Promise<void> {
  await withFreshProject(async (project) => {
    const { findings, ...prepared } = await prepareSecretErasure(project);
    const { plan } = prepared;
    if (!flags.json && findings.length > 0) {
      const rows = findings.flatMap(({ kind, id, places }) =>
        places.map(({ field, after }) => [paint('dim', kind), oneLine(id), field, `${after} [REDACTED]`.trim()]),
      );
      print(`Today's rules would redact ${countsText(plan.records)}:\n${table(rows, '  ')}\n`);
    }
    const erased = flags.erase === true && (await carryOut(prepared, flags));
    if (findings.length > 0 && !erased) process.exitCode = 1;

    if (flags.json) return printJson({ findings, ...planJson(plan, erased) });
    if (findings.length === 0) return print("No stored record holds anything that today's rules would redact.");
    if (flags.erase) printErasure(plan, erased);
    else print('To erase these records, run: throughline secrets --erase\nTo erase only some: throughline erase ID...');
    print('\nReplace any real secret among them, since it may have been copied.');
  });
}
