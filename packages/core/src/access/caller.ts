import { ThroughlineError } from '../errors/index.ts';
import type { Origin } from '../records/index.ts';
import { type Grant, type Right, requireTenant } from './tokens.ts';

/** Who is asking. Without a grant it is the store's owner, on this machine. */
export interface Caller {
  tenant: string;
  grant: Grant | null;
}

/** A caller may choose among a token's tenants, never beyond them. */
export function callerOf(grant: Grant | null, chosen: string | null, defaultTenant: string): Caller {
  const fallback = !grant || grant.tenants.includes(defaultTenant) ? defaultTenant : grant.tenants[0];
  const tenant = requireTenant(chosen ?? fallback ?? '');
  if (grant && !grant.tenants.includes(tenant)) {
    throw new ThroughlineError('FORBIDDEN', `This token is not for the tenant "${tenant}". Choose one of its own.`);
  }
  return { tenant, grant };
}

export function originOf({ grant }: Caller): Origin | undefined {
  return grant ? { via: 'token', id: grant.id, ...(grant.name && { name: grant.name }) } : undefined;
}

export function rightOf({ grant }: Caller): Right {
  return grant?.right ?? 'write';
}

export function requireWriteRight(caller: Caller): void {
  if (rightOf(caller) === 'write') return;
  throw new ThroughlineError('FORBIDDEN', 'This token can only read. Use one from `throughline token create --write`.');
}
