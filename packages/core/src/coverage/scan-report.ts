import { catchUp } from '../indexing/index.ts';
import type { Problem } from '../linking/index.ts';
import { type Context, findAll } from '../ports/index.ts';
import { LINK_BASES, type LinkBasis } from '../records/index.ts';

export interface ScanReport {
  documents: number;
  conventions: string[];
  requirements: number;
  /** Current links by their strongest basis, without those from requests or from a document to its own parts. */
  links: Partial<Record<LinkBasis, number>>;
  problems: Problem[];
}

/** What the scans of this checkout have found, and what they could not resolve. */
export async function scanReport(ctx: Context): Promise<ScanReport> {
  const { store, state, checkout, tenant, repository } = ctx;
  const head = await catchUp(ctx);
  // Resolving every mention again would be most of the cost of a scan that finds nothing new.
  const key = `scan-report/${JSON.stringify([tenant, repository, checkout])}`;
  const basis = JSON.stringify([head.hash, ctx.rules.idPattern, ctx.rules.artifactTypes]);
  const kept = await state.get<{ basis: string; report: ScanReport }>(key);
  if (kept?.basis === basis) return kept.report;

  const { buildCatalogue, checkoutProblems } = await import('../linking/index.ts');
  const where = { checkout, present: true };
  const [documents, files, [ranks = []]] = await Promise.all([
    findAll(store, { from: 'document', where }),
    findAll(store, { from: 'file', where }),
    store.aggregate([
      {
        from: 'link',
        where: { current: true, contains: false, parent_type: { not: 'request' }, child_type: { not: 'request' } },
        by: ['rank'],
      },
    ]),
  ]);
  const report: ScanReport = {
    documents: documents.length,
    conventions: [...new Set(documents.map(({ convention }) => convention))].sort(),
    requirements: documents.flatMap(({ parts }) => parts).filter(({ type }) => type === 'requirement').length,
    links: Object.fromEntries(ranks.map(({ key: [rank], count }) => [LINK_BASES[Number(rank)], count])),
    problems: checkoutProblems(buildCatalogue({ documents, files }, ctx.rules)),
  };
  await state.set(key, { basis, report });
  return report;
}
