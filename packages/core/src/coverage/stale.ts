import { type Context, getMap } from '../ports/index.ts';
import { type ArtifactRow, type ArtifactType, type LinkRow, linkId, scannedId } from '../records/index.ts';

const UPSTREAM_TYPES: readonly ArtifactType[] = ['request', 'requirement', 'spec', 'design', 'plan', 'review'];

/** Whether artifacts of this type are what gets built, as against what says what to build. */
export function isBuilt(type: ArtifactType): boolean {
  return !UPSTREAM_TYPES.includes(type);
}

/** For each link, the requirements that it serves whose words changed after its file was last touched or confirmed. */
export async function staleRequirements(ctx: Context, links: readonly LinkRow[]): Promise<ArtifactRow[][]> {
  const { store, checkout } = ctx;
  const candidates = links.filter((link) => link.current && isBuilt(link.child_type));
  const requirements = await getMap(
    store,
    'artifact',
    candidates.flatMap((link) => link.requirements),
  );
  const changedOn = (link: LinkRow): ArtifactRow[] =>
    link.requirements.flatMap((id) => requirements.get(id) ?? []).filter((each) => each.current && each.changed_at);
  const suspects = new Set(candidates.filter((link) => changedOn(link).length > 0));
  if (suspects.size === 0) return links.map(() => []);

  const files = await getMap(
    store,
    'artifact',
    [...suspects].map((link) => link.child_id),
  );
  const scanId = (file: ArtifactRow): string => scannedId(checkout, file.path ?? '');
  const { openSources } = await import('../indexing/sources.ts');
  const [scanned, [anyScanned], { byLink }] = await Promise.all([
    getMap(store, 'file', [...files.values()].map(scanId)),
    store.find([{ from: 'file', where: { checkout }, limit: 1 }]),
    openSources(ctx).verdicts(),
  ]);

  return links.map((link) => {
    const file = files.get(link.child_id);
    if (!file || !suspects.has(link)) return [];
    // No scan sees an ignored file, or one of another branch, so nothing says when it last changed.
    if (anyScanned.length > 0 && !scanned.has(scanId(file))) return [];

    return changedOn(link).filter(({ id, changed_at }) => {
      const verdict = byLink.get(linkId(id, file.id));
      const times = [
        file.touched_at,
        scanned.get(scanId(file))?.changed_at,
        verdict?.confirmedAt,
        verdict?.linked.at(-1)?.timestamp,
      ].filter((time) => typeof time === 'string');
      return times.length > 0 && times.every((time) => time < (changed_at ?? ''));
    });
  });
}
