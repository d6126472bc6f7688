import { useMemo } from 'react';
import type { Client } from 'urql';
import { Connection } from '../client/connection.ts';
import { createClient, createTransport } from '../client/transport.ts';
import type { HostProps } from './props.ts';

/** Components that show the same thing share a connection, so a page of fifty parts has one pulse. */
const inUse = new Map<string, Connection>();
const clientNumbers = new WeakMap<Client, number>();
let clientCount = 0;

function numberOf(client: Client): number {
  const number = clientNumbers.get(client) ?? clientCount++;
  clientNumbers.set(client, number);
  return number;
}

type Scope = Pick<HostProps, 'repository' | 'tenant'>;

function headersOf({ repository, tenant }: Scope): Record<string, string> {
  return {
    ...(repository && { 'x-repository': encodeURIComponent(repository) }),
    ...(tenant && { 'x-tenant-id': encodeURIComponent(tenant) }),
  };
}

/** The host's own headers, by names in lower case. */
function hostHeaders({ client, headers }: HostProps): Record<string, string> {
  return Object.fromEntries(
    Object.entries((!client && headers) || {}).map(([name, value]) => [name.toLowerCase(), value]),
  );
}

/** What the host has settled, and the reader can't choose. Its own client may send any header. */
export function hostHas(props: HostProps): Record<'repository' | 'tenant' | 'token', boolean> {
  const headers = { ...hostHeaders(props), ...headersOf(props) };
  return {
    repository: Boolean(props.client || headers['x-repository']),
    tenant: Boolean(props.client || headers['x-tenant-id']),
    token: Boolean(headers.authorization),
  };
}

/** The key tells connections apart. A prop outranks the host's headers or client, and those outrank the location. */
export function useSharedConnection(props: HostProps, located: Scope): { connection: Connection; key: string } {
  const { client, endpoint = '/graphql' } = props;
  const headers = { ...(!client && headersOf(located)), ...hostHeaders(props), ...headersOf(props) };
  // Compared as text, since a host writes its headers as a new object on each render.
  const key = JSON.stringify([client ? numberOf(client) : endpoint, headers]);
  return useMemo(() => {
    const transport = client ? createTransport(client, headers) : createTransport(createClient(endpoint, headers), {});
    const connection: Connection =
      inUse.get(key) ?? new Connection(transport, (used) => (used ? inUse.set(key, connection) : inUse.delete(key)));
    // A server that renders this never mounts it, so nothing would take it out again.
    if (typeof document !== 'undefined') inUse.set(key, connection);
    return { connection, key };
  }, [key]);
}
