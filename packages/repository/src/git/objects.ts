import { ThroughlineError } from '@throughline/core/errors';
import { git, startGit } from './run.ts';

/**
 * For reading what other tools have pushed. In a partial clone git would download each object that it lacks, and a
 * few packed bytes can stand for more than a string holds.
 */
export const OFFLINE = { env: { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' }, maxMegabytes: 500 };
const MAX_TEXT_BYTES = 16 * 2 ** 20;

/** The size of each of these objects that the clone holds. */
export async function objectSizes(root: string, ids: Iterable<string>): Promise<Map<string, number>> {
  const ask = (args: string[], lines: Iterable<string>): Promise<string> =>
    git(root, args, { ...OFFLINE, input: [...lines].map((line) => `${line}\n`).join('') });
  // `cat-file` gives up at the first object that a partial clone lacks, so it is asked only about those that are here.
  const listing = ['rev-list', '--objects', '--no-object-names', '--missing=allow-any', '--ignore-missing', '--stdin'];
  const here = (await ask(listing, new Set(ids))).split('\n').filter(Boolean);
  const sizes = (await ask(['cat-file', '--buffer', '--batch-check'], here)).matchAll(/^(\w+) \w+ (\d+)$/gm);
  return new Map([...sizes].map(([, id = '', size]) => [id, Number(size)]));
}

/** Reads objects through one git process. Ask for one at a time, and only for those that `objectSizes` has found. */
export interface ObjectReader {
  read(id: string): Promise<Buffer>;
  close(): void;
}

export function objectReader(root: string): ObjectReader {
  const child = startGit(root, ['cat-file', '--batch'], OFFLINE);
  const chunks: AsyncIterator<Buffer> = child.stdout[Symbol.asyncIterator]();
  // Either failure ends the output, which `next` reports.
  child.on('error', () => {});
  child.stdin.on('error', () => {});
  child.stderr.resume();

  return {
    async read(id) {
      const damaged = (): ThroughlineError =>
        new ThroughlineError('BAD_INPUT', `git can't read the object ${id}. Run \`git fsck\`, or clone again`);
      async function next(): Promise<Buffer> {
        const { done, value } = await chunks.next();
        if (done) throw damaged();
        return value;
      }

      child.stdin.write(`${id}\n`);
      let start = await next();
      while (!start.includes('\n')) start = Buffer.concat([start, await next()]);
      const end = start.indexOf('\n');
      const size = Number(start.toString('latin1', 0, end).split(' ')[2]);
      if (Number.isNaN(size)) throw damaged();
      // A line end follows the content.
      const content = Buffer.allocUnsafe(size + 1);
      for (let filled = start.copy(content, 0, end + 1); filled <= size; )
        filled += (await next()).copy(content, filled);
      return content.subarray(0, size);
    },
    close() {
      child.stdin.end();
      child.stdout.destroy();
    },
  };
}

/** The text of each of these objects that the clone holds, unless it is large. */
export async function objectTexts(root: string, ids: Iterable<string>): Promise<Map<string, string>> {
  const sizes = await objectSizes(root, ids);
  const texts = new Map<string, string>();
  if (sizes.size === 0) return texts;
  const reader = objectReader(root);
  try {
    for (const [id, size] of sizes) if (size <= MAX_TEXT_BYTES) texts.set(id, (await reader.read(id)).toString());
    return texts;
  } finally {
    reader.close();
  }
}
