import { isJsonObject, type Json } from '@throughline/core/records';
import { Fields } from '../files/index.ts';

const MAX_LISTED = 10;
/** A longer value is left out whole, since a cut secret would no longer be redacted. */
const MAX_SHOWN = 64;
const TIMES = ['timestamp', 'created_at'];
const NUMBERS = [
  'attempt',
  'cycle_number',
  'run_number',
  'criteria_checked',
  'criteria_passed',
  'total_mutants',
  'killed',
  'survived',
  'score',
  'total_tdd_cycles',
];
/** The fields that hold more of a record's own times and counts. Any other may hold whatever its writer likes. */
const NESTED = ['attempts', 'previous_attempts', 'rework_entries', 'results', 'stages'];

function partsOf(fields: Fields): Fields[] {
  const stages = Object.values(fields.object('stages').raw).filter(isJsonObject);
  return [fields, ...NESTED.flatMap((name) => fields.objects(name)), ...stages.map((stage) => new Fields(stage))];
}

/** The times and counts that a record states in a form that can't be read. The checks that need them don't run. */
export function unreadValues(value: Json): string[] {
  const unread = new Fields({ value })
    .objects('value')
    .flatMap(partsOf)
    .flatMap((fields) =>
      [
        ...TIMES.filter((name) => !fields.time(name)),
        ...NUMBERS.filter((name) => fields.number(name) === null),
      ].flatMap((name) => {
        const written = fields.text(name);
        return written === null ? [] : [`${name} "${written.length > MAX_SHOWN ? '…' : written}"`];
      }),
    );
  return [...new Set(unread)].slice(0, MAX_LISTED);
}
