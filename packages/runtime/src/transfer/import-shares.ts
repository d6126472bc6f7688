import { ThroughlineError } from '@throughline/core/errors';
import type { Origin } from '@throughline/core/records';
import {
  chooseRemote,
  fetchShares,
  listShares,
  readShare,
  type Share,
  type Signature,
  signatureOf,
} from '@throughline/repository/shares';
import type { Imported, ImportJob } from '../import/importer.ts';
import type { RecordSource } from './record-reader.ts';

/** What others have published with `share`. Only an import with no path looks for it. */
export async function importShares(job: ImportJob): Promise<Imported | null> {
  const { root, git, settings, context: ctx } = job.project;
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
  const signatures: (Signature & { share: string })[] = [];
  for (const share of shares.filter((each) => each.cloneId !== own)) {
    const key = `imported-share/${JSON.stringify([ctx.tenant, ctx.repository, share.commit])}`;
    if (!job.refresh && (await ctx.state.get(key))) {
      figures.sources++;
      continue;
    }
    try {
      const signature = await signatureOf(root, share.commit);
      requireAcceptable(signature, settings.requireSignedShares);
      const report: RecordSource['report'] = (reason, line) => job.skip(share.ref, reason, line);
      const texts = await readShare(root, share);
      await readRecords(ctx, { texts, origin: originOf(share, signature), report }, figures);
      await ctx.state.set(key, true);
      signatures.push({ share: share.ref.split('/').slice(-2).join('/'), ...signature });
    } catch (error) {
      if (!(error instanceof ThroughlineError) || error.code.startsWith('STORE_')) throw error;
      job.skip(share.ref, error.message);
    }
  }
  if (figures.sources === 0) return null;
  const imported = importedFrom('shares', 'Shared', 'share', figures);
  for (const signature of signatures) imported.rows.push(['', `${signature.share}: ${signatureText(signature)}`]);
  return { ...imported, figures: { ...imported.figures, signatures } };
}

/** Anyone can make a key and give it any name, so only a trusted one names its holder. */
function originOf({ cloneId }: Share, { status, signer, key }: Signature): Origin {
  const checked = status === 'trusted' || status === 'untrusted';
  return {
    via: 'share',
    id: cloneId,
    ...(checked && key && { key }),
    ...(status === 'trusted' && signer && { name: signer }),
  };
}

function signatureText({ status, signer, key }: Signature): string {
  const by = [signer && `by ${signer}`, key && `with the key ${key}`].filter(Boolean).join(' ');
  return {
    unsigned: 'not signed',
    trusted: `signed ${by}, which git trusts`,
    untrusted: `signed ${by}, which git doesn't trust`,
    unchecked: `signed${by && ` ${by}`}, but git can't check that here`,
    bad: 'signed, but the signature is bad or its key is revoked',
  }[status];
}

function requireAcceptable(signature: Signature, mustBeSigned: boolean): void {
  if (signature.status === 'trusted' || (signature.status !== 'bad' && !mustBeSigned)) return;
  const rule = signature.status === 'bad' ? '' : ' COT_REQUIRE_SIGNED_SHARES takes only shares whose key git trusts.';
  throw new ThroughlineError('FORBIDDEN', `It is ${signatureText(signature)}.${rule}`);
}
