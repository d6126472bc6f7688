import { traceRecords, type WrittenLines, writtenLines } from '@throughline/core/agent-trace';
import { ThroughlineError } from '@throughline/core/errors';
import { checkedOutFile, requireWorkspace } from '@throughline/core/lines';
import { type Context, findRows } from '@throughline/core/ports';
import { passesFilter, portable } from '@throughline/core/transfer';
import { git } from '@throughline/repository/git';
import { type ExportOptions, writeLines } from './export.ts';

/** Most of the time goes to `git blame`. */
const AT_ONCE = 4;

/** Writes who wrote the lines of HEAD as Agent Trace records, which hold nobody's words. */
export async function exportAgentTrace(
  given: Context,
  { to, version, ...filter }: Omit<ExportOptions, 'level'> & { version: string },
): Promise<{ records: number; lines: number }> {
  const workspace = requireWorkspace(given);
  const head = await workspace.commit('HEAD');
  const [first] = await findRows(given.store, { from: 'revision', order: ['created_at'], limit: 1 });
  const ctx = { ...given, workspace: head && workspace.at(head.sha) };
  const paths = head && first ? await changedSince(workspace.root, head.sha, first.created_at) : [];
  const all: WrittenLines[] = [];
  async function work(): Promise<void> {
    for (let path = paths.pop(); path !== undefined; path = paths.pop()) {
      const file = await checkedOutFile(ctx, path).catch((error: unknown) => {
        // A link, a binary or a very large file has no lines to ask about.
        if (error instanceof ThroughlineError) return null;
        throw error;
      });
      for (const lines of file ? await writtenLines(ctx, file) : []) all.push(lines);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));

  const wanted = all.filter(({ revision }) => passesFilter(portable('revision', revision), filter));
  const records = await traceRecords(ctx, wanted, version);
  await writeLines(
    to,
    records.map((record) => `${JSON.stringify(record)}\n`),
  );
  return { records: records.length, lines: wanted.reduce((sum, each) => sum + each.endLine - each.startLine + 1, 0) };
}

/** No other file can hold a recorded edit. */
async function changedSince(root: string, head: string, time: string): Promise<string[]> {
  const since = `--max-age=${Math.max(0, Math.floor(Date.parse(time) / 1000) - 86_400)}`;
  const [changed, held] = await Promise.all([
    git(root, [
      'log',
      since,
      '--format=',
      '--name-only',
      '--no-renames',
      '--diff-merges=first-parent',
      '-z',
      head,
      '--',
    ]),
    git(root, ['ls-tree', '-r', '--name-only', '-z', head]),
  ]);
  const paths = new Set(changed.split('\0'));
  return held.split('\0').filter((path) => path !== '' && paths.has(path));
}
