import { randomUUID } from 'node:crypto';
import { append } from '../append/index.ts';
import { ThroughlineError } from '../errors/index.ts';
import { downstreamOf } from '../lineage/index.ts';
import { type Context, getMap } from '../ports/index.ts';
import { artifactName } from '../queries/index.ts';
import {
  type ArtifactRef,
  type ArtifactRow,
  type DeclarationRecord,
  type Draft,
  type LinkRow,
  linkId,
} from '../records/index.ts';
import { findArtifact } from './find-artifact.ts';

export const MAX_EVIDENCE_LENGTH = 2_000;

/** Each end is anything that `findArtifact` takes. */
export interface LinkStatement {
  parent: string;
  child: string;
  /** Why, for whoever checks it later. */
  evidence?: string | null | undefined;
  actor?: string | null | undefined;
}

export interface Declared {
  action: DeclarationRecord['action'];
  parent: ArtifactRow;
  child: ArtifactRow;
  /** Null once it is retracted, or where a requirement reaches the child only by way of other artifacts. */
  link: LinkRow | null;
}

type Pair = [parent: ArtifactRow, child: ArtifactRow, requirement?: ArtifactRow];

/** Links two artifacts. Without `requirement`, the link serves its parent's, if the parent has just one. */
export async function addLink(
  ctx: Context,
  statement: LinkStatement & { requirement?: string | null | undefined },
): Promise<Declared & { link: LinkRow }> {
  const [parent, child] = await endsOf(ctx, statement);
  const gone = [parent, child].find(({ current }) => !current);
  if (gone) throw new ThroughlineError('BAD_INPUT', `${artifactName(gone)} has been deleted. Link what replaced it.`);
  const requirement = statement.requirement ? await findArtifact(ctx, statement.requirement) : null;
  if (requirement && requirement.type !== 'requirement')
    throw new ThroughlineError(
      'BAD_INPUT',
      `${artifactName(requirement)} is no requirement. Give an id such as US-01.`,
    );

  const pairs: [Pair, ...Pair[]] = [requirement ? [parent, child, requirement] : [parent, child]];
  // The link serves the requirement only if a walk from there gets to its parent.
  if (requirement && requirement.id !== parent.id && !(await reachedFrom(ctx, requirement)).has(parent.id))
    pairs.push([requirement, parent, requirement]);
  const { link, ...declared } = await declare(ctx, 'linked', pairs, statement);
  if (link) return { ...declared, link };
  throw new ThroughlineError('CONFLICT', 'The link was retracted, or an end deleted, while it was added. Try again.');
}

/** Says that a link is wrong, whatever later scans find. From a requirement, it holds for every way to the child. */
export async function retractLink(ctx: Context, statement: LinkStatement): Promise<Declared> {
  const [parent, child] = await endsOf(ctx, statement);
  const link = await heldLink(ctx, parent, child);
  if (link?.contains)
    throw new ThroughlineError('BAD_INPUT', `${artifactName(parent)} holds ${artifactName(child)}. Edit the document.`);
  const refining = await refinementsServed(ctx, parent, child, link !== null);
  return declare(ctx, 'retracted', [[parent, child], ...refining.map((each): Pair => [each, child])], statement);
}

/** Says that a file still meets its requirements as they now read, which ends its being stale. */
export async function confirmLink(ctx: Context, statement: LinkStatement): Promise<Declared> {
  const [parent, child] = await endsOf(ctx, statement);
  const link = await heldLink(ctx, parent, child);
  const refining = await refinementsServed(ctx, parent, child, link?.current === true);
  const carried = await getMap(ctx.store, 'artifact', parent.type === 'requirement' ? [] : (link?.requirements ?? []));
  const served = [...refining, ...carried.values()].map((each): Pair => [each, child]);
  return declare(ctx, 'confirmed', [[parent, child], ...served], statement);
}

async function endsOf(ctx: Context, { parent, child, evidence }: LinkStatement): Promise<[ArtifactRow, ArtifactRow]> {
  if ((evidence?.length ?? 0) > MAX_EVIDENCE_LENGTH)
    throw new ThroughlineError('LIMIT_EXCEEDED', `Evidence can have at most ${MAX_EVIDENCE_LENGTH} characters.`);
  const [from, to] = [await findArtifact(ctx, parent), await findArtifact(ctx, child)];
  if (from.id !== to.id) return [from, to];
  throw new ThroughlineError('BAD_INPUT', `${artifactName(from)} can't be linked to itself. Give two artifacts.`);
}

async function heldLink(ctx: Context, parent: ArtifactRef, child: ArtifactRef): Promise<LinkRow | null> {
  return (await ctx.store.get('link', [linkId(parent.id, child.id)]))[0] ?? null;
}

async function reachedFrom(ctx: Context, root: ArtifactRef): Promise<Map<string, LinkRow[]>> {
  return (await downstreamOf(ctx, [root.id]))[0]?.reached ?? new Map();
}

/** The requirements under `parent`, such as its criteria, that `child` serves. It refuses two that nothing joins. */
async function refinementsServed(
  ctx: Context,
  parent: ArtifactRow,
  child: ArtifactRow,
  linked: boolean,
): Promise<ArtifactRow[]> {
  const reached = parent.type === 'requirement' ? await reachedFrom(ctx, parent) : new Map<string, LinkRow[]>();
  if (!linked && !reached.has(child.id)) {
    const missing = `There is no link from ${artifactName(parent)} to ${artifactName(child)}.`;
    throw new ThroughlineError(
      'NOT_FOUND',
      `${missing} The parent comes first; \`throughline impact\` lists its links.`,
    );
  }
  const ids = (reached.get(child.id) ?? []).flatMap((link) => link.requirements).filter((id) => reached.has(id));
  return [...(await getMap(ctx.store, 'artifact', ids)).values()];
}

async function declare(
  ctx: Context,
  action: DeclarationRecord['action'],
  pairs: readonly [Pair, ...Pair[]],
  { evidence, actor }: LinkStatement,
): Promise<Declared> {
  const refOf = ({ id, path, key, type }: ArtifactRef): ArtifactRef => ({ id, path, key, type });
  const said = { action, evidence: evidence?.trim() || null, actor: actor ?? null, timestamp: ctx.now() };
  const drafts = pairs.map(([parent, child, requirement]): Draft => {
    const ends = { link_id: linkId(parent.id, child.id), parent: refOf(parent), child: refOf(child) };
    const body = { id: randomUUID(), ...ends, requirements: requirement ? [requirement.id] : [], ...said };
    return { kind: 'declaration', mode: 'unique', body };
  });
  await append(ctx, drafts);
  const [[parent, child]] = pairs;
  const link = await heldLink(ctx, parent, child);
  return { action, parent, child, link: link?.current ? link : null };
}
