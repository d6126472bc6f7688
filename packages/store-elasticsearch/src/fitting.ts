import { ThroughlineError } from '@throughline/core/errors';
import type { Draft } from '@throughline/core/records';
import { bodyProperties, type Properties } from './mappings.ts';

const checked: Partial<Record<Draft['kind'], [string, Properties[string]][]>> = {};

/** The mappings pass over a value that is too long or no number. These are what they can't pass over. */
function fits(value: unknown, type: string | undefined): boolean {
  if (value === null || value === undefined || type === 'object') return true;
  if (Array.isArray(value)) return value.every((item) => fits(item, type));
  return type === 'boolean' ? typeof value === 'boolean' : typeof value !== 'object';
}

/** A record that the cluster refused after its entry was committed would stop the tenant's ledger for good. */
export function requireIndexable(drafts: readonly Draft[]): void {
  for (const { kind, body } of drafts) {
    checked[kind] ??= Object.entries(bodyProperties(kind));
    for (const [field, { type }] of checked[kind]) {
      if (fits((body as unknown as Record<string, unknown>)[field], type)) continue;
      const wanted = type === 'boolean' ? 'true or false' : 'text or a number';
      throw new ThroughlineError('BAD_INPUT', `The ${field} of the ${kind} "${body.id}" must be ${wanted}.`);
    }
  }
}

/**
 * The first field of ours that an index lacks, or maps as another type. Filters on it would silently find nothing.
 * It may lack those that are `coming` with an upgrade.
 */
export function misfitField(wanted: Properties, found: Properties | undefined, coming: Set<string>): string | null {
  for (const [field, property] of Object.entries(wanted)) {
    const theirs = found?.[field];
    if (!theirs && coming.has(field)) continue;
    if (!theirs || (theirs.type ?? 'object') !== (property.type ?? 'object')) return field;
    const inner =
      'properties' in property &&
      misfitField(property.properties ?? {}, (theirs as typeof property).properties, coming);
    if (inner) return `${field}.${inner}`;
  }
  return null;
}
