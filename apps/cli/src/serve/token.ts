import { createToken, type Grant, listGrants, revokeToken } from '@throughline/core/access';
import { oneLine, paint, print, printJson, warn } from '../shell/output.ts';
import { withProject } from '../shell/project.ts';
import { table } from '../shell/table.ts';

interface Output {
  json?: boolean;
}

function shown({ id, name, tenants, right, created_at }: Grant): object {
  return { id, name, tenants, right, createdAt: created_at };
}

export function create(options: Output & { tenant?: string[]; write?: boolean; name?: string }): Promise<void> {
  return withProject(async ({ context }) => {
    const { token, grant } = await createToken(context.state, {
      name: options.name ?? null,
      tenants: options.tenant?.flatMap((names) => names.split(',')) ?? [context.tenant],
      right: options.write ? 'write' : 'read',
      created_at: context.now(),
    });
    if (options.json) return printJson({ token, ...shown(grant) });
    print(token);
    const may = grant.right === 'write' ? 'read and write' : 'read';
    warn(`Token ${grant.id} may ${may} in ${grant.tenants.join(', ')}. Keep it now: only its hash is stored.`);
    warn('Servers on this store now need a token on every request.');
  });
}

export function list(options: Output): Promise<void> {
  return withProject(async ({ context }) => {
    const grants = await listGrants(context.state);
    if (options.json) return printJson({ tokens: grants.map(shown) });
    if (grants.length === 0) return print('There are no tokens. Create one with `throughline token create`.');
    const heading = ['ID', 'RIGHT', 'TENANTS', 'CREATED', 'NAME'].map((word) => paint('dim', word));
    const rows = grants.map(({ id, right, tenants, created_at, name }) => [
      id,
      right,
      tenants.join(', '),
      created_at.slice(0, 10),
      oneLine(name ?? ''),
    ]);
    print(table([heading, ...rows]));
  });
}

export function revoke(id: string, options: Output): Promise<void> {
  return withProject(async ({ context }) => {
    const grant = await revokeToken(context.state, id.trim());
    if (options.json) printJson(shown(grant));
    else print(`Revoked token ${grant.id}.`);
    if ((await listGrants(context.state)).length === 0)
      warn('That was the last token. A server started from now on is open to this machine, and to any proxy on it.');
  });
}
