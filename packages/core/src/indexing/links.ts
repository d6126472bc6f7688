import { findAll, getMap } from '../ports/index.ts';
import {
  type ArtifactRef,
  type ArtifactRow,
  LINK_BASES,
  type LinkClaim,
  type LinkRow,
  linkId,
} from '../records/index.ts';
import { compareText } from '../text/index.ts';
import type { Sources } from './sources.ts';
import { type Units, unitOf } from './units.ts';
import type { Verdicts } from './verdicts.ts';

/** A link's claims as they should now be. With none, the link goes. */
export interface LinkEdit {
  id: string;
  parent_id: string;
  child_id: string;
  claims: LinkClaim[];
  before: LinkRow | null;
}

export interface LinkEdits {
  edits: Map<string, LinkEdit>;
  /** How the claims name their ends. */
  refs: Map<string, ArtifactRef>;
}

/** Replaces what these units claimed before with what they claim now. */
export async function applyUnits(sources: Sources, units: Units): Promise<LinkEdits> {
  const edits = new Map<string, LinkEdit>();
  const refs = new Map<string, ArtifactRef>();
  if (units.size === 0) return { edits, refs };
  const { store } = sources.ctx;
  const moves = await sources.moves();

  // Only a declaration names a part as it once was. Every other claim is made from today's documents.
  const isDeclaring = [...units.values()].some((claims) => claims.some(({ basis }) => basis === 'declared'));
  const movedParts = isDeclaring ? await sources.movedParts() : new Map<string, ArtifactRef>();

  const fresh = new Map<string, LinkEdit>();
  for (const [source, claims] of units) {
    for (const { parent: givenParent, child: givenChild, ...claim } of claims) {
      const now = (ref: ArtifactRef): ArtifactRef => movedParts.get(ref.id) ?? moves.refNow(ref, claim.at);
      const [parent, child] = [now(givenParent), now(givenChild)];
      if (parent.id === child.id) continue;
      refs.set(parent.id, parent).set(child.id, child);
      const id = linkId(parent.id, child.id);
      const edit = fresh.get(id) ?? { id, parent_id: parent.id, child_id: child.id, claims: [], before: null };
      const requirements = claim.requirements.map((each) => movedParts.get(each)?.id ?? each);
      edit.claims.push({ ...claim, requirements, source });
      fresh.set(id, edit);
    }
  }

  const held = new Map(
    (await findAll(store, { from: 'link', where: { sources: { in: [...units.keys()] } } })).map((link) => [
      link.id,
      link,
    ]),
  );
  for (const [id, link] of await getMap(
    store,
    'link',
    [...fresh.keys()].filter((each) => !held.has(each)),
  ))
    held.set(id, link);
  for (const [id, link] of held) {
    const kept = link.claims.filter(({ source }) => !units.has(source));
    edits.set(id, { ...unchanged(link), claims: [...kept, ...(fresh.get(id)?.claims ?? [])] });
  }
  for (const [id, edit] of fresh) if (!held.has(id)) edits.set(id, edit);
  return { edits, refs };
}

/** Whether an edit only says again what its link holds, and no person's word could bear on the link. */
export function isRestated({ claims, before }: LinkEdit): boolean {
  if (!before?.current || before.confirmed_at !== null || before.denied.length > 0) return false;
  if (claims.some(({ basis, source }) => basis === 'declared' && unitOf(source).kind !== 'contents')) return false;
  const words = (all: LinkClaim[]): string[] =>
    all.map((claim) => `${claim.source} ${claim.basis} ${claim.at} ${claim.requirements} ${claim.evidence}`).sort();
  const held = words(before.claims);
  return claims.length === held.length && words(claims).every((each, i) => each === held[i]);
}

export function unchanged(link: LinkRow): LinkEdit {
  return { id: link.id, parent_id: link.parent_id, child_id: link.child_id, claims: link.claims, before: link };
}

const rankOf = (claim: LinkClaim): number => LINK_BASES.indexOf(claim.basis);
const distinct = (values: string[]): string[] => [...new Set(values)].sort();

export function withClaims(link: LinkRow, claims: LinkClaim[]): LinkRow {
  const claimed = distinct(claims.flatMap((claim) => claim.requirements));
  return { ...link, claims, requirements: claimed.filter((id) => !link.denied.includes(id)) };
}

/** The row for an edit that has claims. Inheriting claims keep what they carried, until `inherit` looks at them. */
export function linkRow(edit: LinkEdit, parent: ArtifactRow, child: ArtifactRow, verdicts: Verdicts): LinkRow {
  const inherited = edit.before?.claims.find((claim) => claim.inherits)?.requirements ?? [];
  const claims = edit.claims
    .map((claim) => ({ ...claim, requirements: claim.inherits ? inherited : distinct(claim.requirements) }))
    .sort(
      (a, b) =>
        rankOf(a) - rankOf(b) ||
        compareText(a.at ?? '', b.at ?? '') ||
        compareText(a.source, b.source) ||
        compareText(a.evidence, b.evidence) ||
        compareText(a.inherits ? '' : a.requirements.join(), b.inherits ? '' : b.requirements.join()),
    );
  const strongest = claims[0] as LinkClaim;
  const verdict = verdicts.byLink.get(edit.id);
  const row: LinkRow = {
    id: edit.id,
    parent_id: parent.id,
    child_id: child.id,
    parent_type: parent.type,
    child_type: child.type,
    basis: strongest.basis,
    rank: rankOf(strongest),
    evidence: strongest.evidence,
    requirements: [],
    denied: distinct([...(verdicts.denied.get(child.id) ?? [])]),
    claims,
    sources: distinct(claims.map((claim) => claim.source)),
    contains: claims.some((claim) => unitOf(claim.source).kind === 'contents'),
    confirmed_at: verdict?.confirmedAt ?? null,
    current: !verdict?.retracted && parent.current && child.current,
  };
  return withClaims(row, claims);
}
