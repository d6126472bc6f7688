// Date libraries either lack git's and file names' spellings, or guess at those that could mean two times.

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const LONGEST = 64;

const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? /i;
const CLOCK = /(?:^|,? (?:at )?|T)(\d\d?):(\d\d)(:\d\d(?:[.,]\d+)?)?(?: ?([ap])m)?(?: ?(Z|UTC?|GMT|[+-]\d\d:?\d\d))?/i;
/** As in file names, which can't hold a colon: 20260304T050607Z and 2026-03-04T05-06-07Z. */
const FOR_FILES = /^(\d{4})-?(\d\d)-?(\d\d)T(\d\d)-?(\d\d)-?(\d\d)(\.\d+)?(Z|[+-]\d{4})?$/i;

const DATES = [
  /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)$/,
  /^(?<day>\d\d?)(?:st|nd|rd|th|\.)?[ -](?<month>[a-z]{3,9})\.?,?[ -](?<year>\d{4})$/i,
  /^(?<month>[a-z]{3,9})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})$/i,
];
const EITHER_ORDER = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4})$/;

function twoDigits(value: string | number): string {
  return String(value).padStart(2, '0');
}

function isoDate(text: string): string | null {
  const [, a = '', b = '', lastYear] = EITHER_ORDER.exec(text) ?? [];
  if (lastYear) {
    const [month, day] = [Math.min(+a, +b), Math.max(+a, +b)];
    return day > 12 || day === month ? `${lastYear}-${twoDigits(month)}-${twoDigits(day)}` : null;
  }
  const { year, month, day } = DATES.map((form) => form.exec(text)?.groups).find(Boolean) ?? {};
  if (!year || !month || !day) return null;
  const number = Number(month) || MONTHS.findIndex((name) => name.startsWith(month.toLowerCase())) + 1;
  return `${year}-${twoDigits(number)}-${twoDigits(day)}`;
}

/**
 * Another spelling of a time, put as ISO 8601 but not checked against the calendar. Null where it could mean two
 * times, as 03/04/2026 and a zone called CST do.
 */
export function respellTime(written: string): string | null {
  if (written.length > LONGEST) return null;
  if (FOR_FILES.test(written)) return written.replace(FOR_FILES, '$1-$2-$3T$4:$5:$6$7$8');
  const text = written.replace(/\s+/g, ' ').replace(WEEKDAY, '');
  // Git puts the year between the clock and the zone.
  const [, rest = text, lastZone] = /^(.* \d{4}) ([+-]\d{4})$/.exec(text) ?? [];
  const date = isoDate(rest.replace(CLOCK, ''));
  const [, hour, minute, second = '', half, zone = lastZone ?? ''] = CLOCK.exec(rest) ?? [];
  if (date === null || hour === undefined) return lastZone ? null : date;
  if (half && Number(hour) > 12) return null;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : hour;
  return `${date}T${twoDigits(hours)}:${minute}${second}${/^UT$/i.test(zone) ? 'Z' : zone}`;
}
