import { buildCatalogue, type Claim, checkoutClaims, turnClaims } from '../linking/index.ts';
import { fieldValue, findAll } from '../ports/index.ts';
import { type ArtifactRef, artifactRef, type RevisionRecord, requestId, turnSource } from '../records/index.ts';
import type { Sources } from './sources.ts';

/**
 * Links are derived in units: the checkout, each turn, and each artifact's declared parents. A unit's claims depend on
 * the records alone, never on the index, so deriving one again is always safe, and keeping up equals rebuilding.
 */
export type Units = Map<string, Claim[]>;

export const CHECKOUT_SOURCE = 'checkout';
/** Claims that a document holds a part. */
export const CONTENTS_SOURCE = 'contents';

export function revisionRef({ artifact_id, artifact_path, artifact_key, artifact_type }: RevisionRecord): ArtifactRef {
  return { id: artifact_id, path: artifact_path, key: artifact_key, type: artifact_type };
}

export async function checkoutUnits(sources: Sources): Promise<Units> {
  const { store, checkout, rules } = sources.ctx;
  const [documents, files, commits, verdicts] = await Promise.all([
    sources.documents(),
    findAll(store, { from: 'file', where: { checkout, present: true }, order: ['path'] }),
    findAll(store, { from: 'commit' }),
    sources.verdicts(),
  ]);
  const found = checkoutClaims(buildCatalogue({ documents, files }, rules), commits).claims;
  const declared = [...verdicts.byLink.values()]
    .flatMap((verdict) => verdict.linked)
    .map(
      ({ parent, child, requirements, evidence, actor, timestamp }): Claim => ({
        parent,
        child,
        basis: 'declared',
        evidence: evidence ?? `Linked${actor ? ` by ${actor}` : ''} on ${timestamp.slice(0, 10)}`,
        requirements,
        at: timestamp,
        ...(requirements.length === 0 && { inherits: true }),
      }),
    );
  const contents = documents.flatMap(({ path, type, parts }) =>
    parts.map(
      (part): Claim => ({
        parent: artifactRef(path, null, type),
        child: artifactRef(path, part.key, part.type),
        basis: 'declared',
        evidence: `${path}:${part.line} defines it`,
        requirements: [],
        at: null,
      }),
    ),
  );
  return new Map([
    [CHECKOUT_SOURCE, [...found, ...declared]],
    [CONTENTS_SOURCE, contents],
  ]);
}

export async function turnUnits(sources: Sources, turnIds: readonly string[]): Promise<Units> {
  const turns = new Map<string | null, RevisionRecord[]>(turnIds.map((id) => [id, []]));
  const citing = new Set<string | null>();
  for (const revision of await findAll(sources.ctx.store, {
    from: 'revision',
    where: { turn_id: { in: turnIds } },
    order: ['created_at'],
  })) {
    turns.get(revision.turn_id)?.push(revision);
    if (fieldValue('revision', revision, 'cites')) citing.add(revision.turn_id);
  }
  const units: Units = new Map();
  for (const id of turnIds) {
    const revisions = turns.get(id) ?? [];
    const claims = citing.has(id) ? turnClaims(await sources.documentCatalogue(), revisions) : [];
    units.set(turnSource(id), [...claims, ...requestClaims(id, revisions, claims)]);
  }
  return units;
}

/** Work that its prompt ties to no requirement hangs from that prompt. The evidence never quotes it: prompts are private. */
function requestClaims(turnId: string, revisions: readonly RevisionRecord[], others: readonly Claim[]): Claim[] {
  const parent: ArtifactRef = { id: requestId(turnId), path: null, key: null, type: 'request' };
  const placed = new Set(
    others
      .filter(({ basis, requirements }) => basis === 'prompt' && requirements.length > 0)
      .map(({ child }) => child.id),
  );
  return revisions.flatMap((revision): Claim[] => {
    if (placed.has(revision.artifact_id)) return [];
    placed.add(revision.artifact_id);
    const { source_agent_id, change, created_at } = revision;
    const evidence = `${source_agent_id ?? 'An agent'} ${change} this file in answer to the request, on ${created_at.slice(0, 10)}`;
    return [{ parent, child: revisionRef(revision), basis: 'prompt', evidence, requirements: [], at: created_at }];
  });
}
