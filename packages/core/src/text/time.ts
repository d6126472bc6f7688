import { respellTime } from './time-spellings.ts';

const ISO =
  /^(\d{4})[-/](\d\d)[-/](\d\d)(?:[T ]\s*(\d\d):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?)?\s*(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?$/i;

/**
 * A time as records hold it, or null where the value isn't one. It takes ISO 8601, Unix seconds or milliseconds, and
 * other spellings that can't be mistaken. A time without a zone counts as UTC, so no answer depends on this machine's.
 */
export function parseTime(value: unknown): string | null {
  if (value instanceof Date) return written(value.getTime());
  if (typeof value === 'number') return written(Math.abs(value) < 1e11 ? value * 1000 : value);
  if (typeof value !== 'string') return null;
  const text = value.trim();
  if (/^\d{9,13}(\.\d+)?$/.test(text)) return parseTime(Number(text));
  const parts = ISO.exec(text) ?? ISO.exec(respellTime(text) ?? '');
  if (!parts) return null;
  const [, year, month, day, hour = '00', minute = '00', second = '00', fraction = '', zone = 'Z'] = parts;
  const local = `${year}-${month}-${day}T${hour}:${minute}:${second}.${fraction.padEnd(3, '0').slice(0, 3)}Z`;
  const time = Date.parse(local);
  if (written(time) !== local) return null;
  const offset = /^([+-])(\d\d):?(\d\d)?$/.exec(zone);
  if (!offset) return local;
  return written(time - Number(`${offset[1]}1`) * (Number(offset[2]) * 60 + Number(offset[3] ?? 0)) * 60_000);
}

function written(milliseconds: number): string | null {
  return milliseconds >= 0 && milliseconds < 253_402_300_800_000 ? new Date(milliseconds).toISOString() : null;
}
