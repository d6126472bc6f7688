import { ThroughlineError } from '../errors/index.ts';

/** The version of what stores, exports, shares and pushes hold. A field with a default needs no new one. */
export const FORMAT_VERSION = 1;

/** Every format since the first stays readable. `newest` is the last that this release knows. */
export function isKnownFormat(format: unknown, newest: number): boolean {
  return typeof format === 'number' && Number.isInteger(format) && format >= 1 && format <= newest;
}

export function requireKnownFormat(format: unknown, what: string, newest: number = FORMAT_VERSION): void {
  if (isKnownFormat(format, newest)) return;
  if (typeof format !== 'number' || format <= newest)
    throw new ThroughlineError('BAD_INPUT', `${what} must say "format": ${newest}.`);
  throw new ThroughlineError(
    'FORMAT_TOO_NEW',
    `${what} has format ${format}, and this Throughline reads up to ${newest}. Upgrade it.`,
  );
}
