import { ThroughlineError } from '@throughline/core/errors';
import { chooseRemote, fetchShares, listShares, readShare } from '@throughline/repository/shares';
import type { Imported, ImportJob } from '../import/importer.ts';
import type { RecordSource } from './record-reader.ts';

/** What others have published with `share`. Only an import with no path looks for it. */
export async function importShares(job: ImportJob): Promise<Imported | null> {
  const { root, git, context: ctx } = job.project;
  if (!job.bare || !git) return null;
  const remote = job.fetch ? await chooseRemote(root, job.fetch === true ? undefined : job.fetch) : null;
  const failure = remote && (await fetchShares(root, remote));
  if (failure) job.skip(remote, `shared records could not be fetched from this remote (${failure})`);
  const shares = await listShares(root);
  if (shares.length === 0) return null;

  const [{ importedFrom, noFigures, readRecords }, { cloneId }] = await Promise.all([
    import('./record-reader.ts'),
    import('./share.ts'),
  ]);
  const own = await cloneId(job.project);
  const figures = noFigures();
  for (const share of shares.filter((each) => each.cloneId !== own)) {
    const key = `imported-share/${JSON.stringify([ctx.tenant, ctx.repository, share.commit])}`;
    if (!job.refresh && (await ctx.state.get(key))) {
      figures.sources++;
      continue;
    }
    try {
      const texts = (await readShare(root, share)).split('\n').map((text, i) => ({ text, line: i + 1 }));
      const report: RecordSource['report'] = (reason, line) => job.skip(share.ref, reason, line);
      await readRecords(ctx, { texts, isShare: true, report }, figures);
      await ctx.state.set(key, true);
    } catch (error) {
      if (!(error instanceof ThroughlineError) || error.code.startsWith('STORE_')) throw error;
      job.skip(share.ref, error.message);
    }
  }
  return figures.sources > 0 ? importedFrom('shares', 'Shared', 'share', figures) : null;
}
