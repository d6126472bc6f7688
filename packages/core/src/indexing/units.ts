import { type Claim, turnClaims } from '../linking/index.ts';
import { fieldValue, getMap } from '../ports/index.ts';
import { type ArtifactRef, proposalId, type RevisionRecord, requestId, turnSource } from '../records/index.ts';
import { readCircumstances } from './circumstances.ts';
import { issueClaims } from './issues.ts';
import { requestClaims, withResumedCitations } from './requests.ts';
import type { Sources } from './sources.ts';

/**
 * Links are derived in units, each named by a source: see `sourceOf`. A unit's claims depend on the records alone,
 * never on the index, so deriving one again is always safe, and keeping up equals rebuilding.
 */
export type Units = Map<string, Claim[]>;

/**
 * - `contents`: that a document holds its parts, by its path.
 * - `documents`: what the documents of one scope cite and name, by its folder.
 * - `tags` and `test`: what one file cites, and what it tests, by its path.
 * - `commit` and `turn`: by their ids.
 * - `declared`: the parents that an artifact's revisions declare, by its id.
 * - `declarations`: all that people have linked. There is one.
 */
export type UnitKind = 'contents' | 'documents' | 'tags' | 'test' | 'commit' | 'turn' | 'declared' | 'declarations';

export function sourceOf(kind: UnitKind, name: string): string {
  return `${kind}:${name}`;
}

export function unitOf(source: string): { kind: UnitKind; name: string } {
  const colon = source.indexOf(':');
  return { kind: source.slice(0, colon) as UnitKind, name: source.slice(colon + 1) };
}

export function revisionRef({ artifact_id, artifact_path, artifact_key, artifact_type }: RevisionRecord): ArtifactRef {
  return { id: artifact_id, path: artifact_path, key: artifact_key, type: artifact_type };
}

export async function declarationUnits(sources: Sources): Promise<Units> {
  const claims = [...(await sources.verdicts()).byLink.values()]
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
  return new Map([[sourceOf('declarations', ''), claims]]);
}

/** The units of some turns, and the step behind each request and proposal that they name. */
export async function turnUnits(
  sources: Sources,
  turnIds: readonly string[],
): Promise<{ units: Units; steps: Map<string, string> }> {
  const { store } = sources.ctx;
  const [found, rows] = await Promise.all([sources.turns.revisions(turnIds), getMap(store, 'turn', turnIds)]);
  const goals = await getMap(
    store,
    'goal',
    [...rows.values()].map(({ goal_id }) => goal_id),
  );
  const turns = new Map<string | null, RevisionRecord[]>(turnIds.map((id) => [id, []]));
  const citing = new Set<string | null>();
  for (const stored of found) {
    const revision = withResumedCitations(stored, rows.get(stored.turn_id ?? ''));
    turns.get(revision.turn_id)?.push(revision);
    if (fieldValue('revision', revision, 'cites')) citing.add(revision.turn_id);
  }
  const circumstances = await readCircumstances(sources.ctx, [...rows.values()], goals, found);
  const units: Units = new Map();
  const steps = new Map<string, string>();
  for (const id of turnIds) {
    const revisions = turns.get(id) ?? [];
    const around = circumstances.get(id);
    const goalCites = around?.earlier.some(({ cited }) => cited.ids.length + cited.paths.length > 0);
    const isLinkable = revisions.length > 0 && (citing.has(id) || goalCites || (await sources.hasNames()));
    const catalogue = isLinkable ? await sources.documentCatalogue() : null;
    const claims = sources.reliance.of(turnSource(id), () =>
      catalogue ? turnClaims(catalogue, revisions, around) : [],
    );
    const goal = goals.get(rows.get(id)?.goal_id ?? '') ?? { id, proposal: null };
    const requested = requestClaims(id, goal, revisions, claims);
    const cited =
      around && requested.length > 0
        ? await issueClaims(goal.id, around, sources.ctx.rules, sources.documentCatalogue)
        : [];
    units.set(turnSource(id), [...claims, ...requested, ...cited]);
    steps.set(requestId(id), id).set(requestId(goal.id), goal.id);
    if (goal.proposal) steps.set(proposalId(goal.proposal.trace_id), goal.proposal.trace_id);
  }
  return { units, steps };
}
