import { ThroughlineError } from '../errors/index.ts';
import { parseTime } from '../text/index.ts';

const BARE_DATE = /^\d{4}[-/]\d\d[-/]\d\d$/;

/**
 * A typed time as an end of a filter's range. `name` is what the person knows it as. A date alone, year first, means
 * the start of that day unless `dateMeans` says its end.
 */
export function timeBound(name: string, written: unknown, dateMeans: 'start' | 'end' = 'start'): string {
  const wholeDay = dateMeans === 'end' && typeof written === 'string' && BARE_DATE.test(written);
  const time = parseTime(wholeDay ? `${written}T23:59:59.999` : written);
  if (time !== null) return time;
  throw new ThroughlineError('BAD_INPUT', `${name} must be a date or time, such as 2026-02-09 or 2026-02-09T14:30Z.`);
}
