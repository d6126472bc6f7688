import { randomBytes } from 'node:crypto';
import { ThroughlineError } from '../errors/index.ts';
import { FORMAT_VERSION } from '../ledger/index.ts';
import type { State } from '../ports/index.ts';
import { sha256 } from '../records/index.ts';
import { compareText } from '../text/index.ts';

/** `write` includes `read`, since a write is answered with what is stored. */
export type Right = 'read' | 'write';

/** What a token allows. The token itself is kept only as the hash that this is filed under. */
export interface Grant {
  format: number;
  id: string;
  name: string | null;
  tenants: string[];
  right: Right;
  created_at: string;
}

const PREFIX = 'token/';
const TOKEN_START = 'thl_';

export function requireTenant(name: string): string {
  if (/^[a-z0-9][a-z0-9_-]{0,63}$/.test(name)) return name;
  throw new ThroughlineError(
    'BAD_INPUT',
    'The name of a tenant has up to 64 lower-case letters, digits, "-" and "_", and starts with a letter or digit.',
  );
}

export async function createToken(
  state: State,
  wanted: Pick<Grant, 'name' | 'tenants' | 'right' | 'created_at'>,
): Promise<{ token: string; grant: Grant }> {
  const tenants = [...new Set(wanted.tenants.map(requireTenant))];
  if (tenants.length === 0) throw new ThroughlineError('BAD_INPUT', 'A token needs at least one tenant.');
  const token = TOKEN_START + randomBytes(32).toString('hex');
  // The token is 256 random bits, so a slow hash would add nothing.
  const hash = sha256(token);
  const grant: Grant = { ...wanted, format: FORMAT_VERSION, id: hash.slice(0, 12), tenants };
  await state.set(PREFIX + hash, grant);
  return { token, grant };
}

export function findGrant(state: State, token: string): Promise<Grant | null> {
  return state.get<Grant>(PREFIX + sha256(token));
}

/** Oldest first. */
export async function listGrants(state: State): Promise<Grant[]> {
  const held = await state.list<Grant>(PREFIX);
  return held.map(({ value }) => value).sort((a, b) => compareText(a.created_at + a.id, b.created_at + b.id));
}

/** Takes a token's id, or the token itself. */
export async function revokeToken(state: State, idOrToken: string): Promise<Grant> {
  const id = idOrToken.startsWith(TOKEN_START) ? sha256(idOrToken).slice(0, 12) : idOrToken.toLowerCase();
  const held = (await state.list<Grant>(PREFIX)).find(({ value }) => value.id === id);
  if (!held)
    throw new ThroughlineError('NOT_FOUND', 'There is no such token. `throughline token list` shows their ids.');
  await state.delete(held.key);
  return held.value;
}
