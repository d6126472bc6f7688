import { baseName } from '../paths/index.ts';
import type { Origin } from '../records/index.ts';

/** An origin in words. It may go into a pull request, so it gives a file's name and not its folder. */
export function originText(origin: Origin | null): string {
  if (origin === null) return 'this machine';
  const { via, id, name, key } = origin;
  const file = baseName(id.replaceAll('\\', '/'));
  switch (via) {
    case 'share':
      if (name) return `a share signed by ${name}`;
      return key
        ? `a share of clone ${id}, signed with a key that git doesn't trust`
        : `an unsigned share of clone ${id}`;
    case 'token':
      return name ? `the token "${name}" (${id})` : `the token ${id}`;
    case 'api':
      return 'a push without a token';
    case 'file':
      return `the file ${file}`;
    case 'tool':
      return name ?? `another tool's records in ${file}`;
  }
}
