import { type Dispute, originText, standingDisputes } from '@throughline/core/origins';
import { isJsonObject, kindOf } from '@throughline/core/records';
import { counted, gist } from '@throughline/core/text';
import { acceptDispute } from '@throughline/core/transfer';
import { oneLine, paint, print, printJson } from '../shell/output.ts';
import { withProject } from '../shell/project.ts';
import { table } from '../shell/table.ts';

const SHOWN = 50;
const VALUE_LENGTH = 100;

export function runDisputes({ accept, json }: { accept?: string[]; json?: boolean }): Promise<void> {
  return withProject(async ({ context }) => {
    await context.store.settle();
    if (accept) {
      for (const id of accept) {
        const { record_kind, record_id, origin } = await acceptDispute(context, id);
        if (!json)
          print(oneLine(`The ${kindOf(record_kind).noun[0]} ${record_id} is now as ${originText(origin)} has it.`));
      }
      if (json) printJson({ accepted: accept });
      return;
    }
    const disputes = await standingDisputes(context);
    if (json) return printJson({ disputes });
    if (disputes.length === 0) return print('Nothing that came from elsewhere contradicts what this store holds.');
    const older = disputes.length - SHOWN;
    print(
      [
        ...disputes.slice(-SHOWN).map(disputeText),
        ...(older > 0 ? [`${counted(older, 'older dispute')} are in --json.`] : []),
        'These versions are kept, and not used. `throughline disputes --accept ID` serves one instead.',
      ].join('\n\n'),
    );
  });
}

function disputeText({ id, kind, recordId, origin, fields, body, held }: Dispute): string {
  const rows = fields.flatMap((field) => differences(field, held?.[field], body?.[field]));
  const heading = `${originText(origin)} disputes the ${kindOf(kind).noun[0]} ${recordId}`;
  return `${paint('bold', id ?? '')}\n  ${oneLine(heading)}\n${table(rows, '    ')}`;
}

/** Goes into objects, so that a gate's `data.status` is shown and not all of its data. */
function differences(name: string, held: unknown, sent: unknown): string[][] {
  if (JSON.stringify(held) === JSON.stringify(sent)) return [];
  if (isJsonObject(held) && isJsonObject(sent))
    return Object.keys({ ...held, ...sent }).flatMap((key) => differences(`${name}.${key}`, held[key], sent[key]));
  const shown = (value: unknown): string => oneLine(gist(JSON.stringify(value ?? null), VALUE_LENGTH));
  return [
    [oneLine(name), paint('dim', 'held'), shown(held)],
    ['', paint('dim', 'sent'), shown(sent)],
  ];
}
