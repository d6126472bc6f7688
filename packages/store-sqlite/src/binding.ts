import { createRequire } from 'node:module';
import { messageOf, ThroughlineError } from '@throughline/core/errors';
import Compiled from 'better-sqlite3';

let Sqlite: typeof Compiled | undefined;

/**
 * Version 13 holds its bindings, so it needs no install script, but it crashes a Node without Node-API 10, which came in
 * 22.14. Version 12 gets its binding from its install script, for the one Node that ran that.
 */
function load(): typeof Compiled {
  const prebuilt = (): typeof Compiled => createRequire(import.meta.url)('better-sqlite3-prebuilt');
  const hasPrebuilt = Number(process.versions.napi) >= 10;
  const failures: unknown[] = [];
  for (const candidate of [...(hasPrebuilt ? [prebuilt] : []), () => Compiled]) {
    try {
      const Candidate = candidate();
      new Candidate(':memory:').close();
      return Candidate;
    } catch (error) {
      failures.push(error);
    }
  }
  const [reason] = messageOf(failures[0]).split(/\nRequire stack|\. Please try/);
  const cure = hasPrebuilt
    ? 'Install Throughline again with this Node, and without --omit=optional.'
    : 'Install Throughline again with this Node, with install scripts allowed. Where no binding can be downloaded, that needs Python and a C++ compiler. Node 22.14 and later need none of these.';
  throw new ThroughlineError(
    'STORE_UNAVAILABLE',
    `SQLite's binding can't be loaded on Node ${process.versions.node} (${reason?.replaceAll('\n', ' ')}). The store is untouched. ${cure}`,
    { cause: failures[0] },
  );
}

export function connect(file: string, options?: Compiled.Options): Compiled.Database {
  Sqlite ??= load();
  return new Sqlite(file, options);
}
