import { lineageOf, revisionChains, revisionParents } from '../lineage/index.ts';
import { requirePath } from '../paths/index.ts';
import { type Context, getMap, type Row } from '../ports/index.ts';
import { artifactAt } from '../queries/index.ts';
import type { ArtifactRow, RevisionRecord } from '../records/index.ts';
import { pick } from './records.ts';

export const REVISION_FIELDS = [
  'id',
  'artifact_path',
  'artifact_key',
  'artifact_type',
  'change',
  'previous_path',
  'source_agent_id',
  'parent_artifact_id',
  'task_id',
  'epic_id',
  'session_id',
  'git_sha',
  'cot_trace_id',
  'created_at',
  'metadata',
] as const;

/** A revision as REST and MCP give it. */
export interface RevisionShape extends Pick<RevisionRecord, (typeof REVISION_FIELDS)[number]> {
  /** The ids of its ancestors, root first. */
  lineage_chain: string[];
}

/** An artifact with its revision. One that no agent changed, such as a scanned requirement, has nulls for that. */
export type ChainEntry = { [F in keyof RevisionShape]: RevisionShape[F] | null } & { title: string | null };

export interface ChainShape {
  chain: ChainEntry[];
  total_depth: number;
  truncated: boolean;
}

export async function revisionShapes(ctx: Context, revisions: readonly Row<'revision'>[]): Promise<RevisionShape[]> {
  const [parents, chains] = await Promise.all([revisionParents(ctx, revisions), revisionChains(ctx, revisions)]);
  return revisions.map((revision, i) => ({
    ...pick(revision, REVISION_FIELDS),
    parent_artifact_id: revision.parent_artifact_id ?? parents[i]?.id ?? null,
    lineage_chain: chains[i]?.chain.slice(0, -1).map(({ id }) => id) ?? [],
  }));
}

/** A file's chain, root first: the same artifacts as GraphQL's `Artifact.chain`. Empty for an unknown file. */
export async function chainShape(ctx: Context, path: string, key: string | null = null): Promise<ChainShape> {
  const artifact = await artifactAt(ctx, requirePath(path, ctx.workspace?.root), key);
  if (!artifact) return { chain: [], total_depth: 0, truncated: false };
  const { chain, truncated } = await lineageOf(ctx, artifact.id);
  const revisions = await revisionsAlong(ctx, chain, artifact);
  const shapes = await revisionShapes(ctx, [...revisions.values()]);
  const shapeOf = new Map([...revisions.keys()].map((id, i) => [id, shapes[i]]));
  const entries = chain.map((link) => ({
    ...(shapeOf.get(link.id) ?? NO_REVISION),
    artifact_path: link.path,
    artifact_key: link.key,
    artifact_type: link.type,
    title: link.title,
  }));
  return { chain: entries, total_depth: entries.length, truncated };
}

/** For each artifact, the revision that the last one's latest descends from, else its own latest. */
async function revisionsAlong(
  ctx: Context,
  chain: readonly ArtifactRow[],
  last: ArtifactRow,
): Promise<Map<string, Row<'revision'>>> {
  const files = chain.filter(({ path }) => path !== null);
  const latest = await getMap(
    ctx.store,
    'revision',
    files.flatMap((file) => file.latest_revision_id ?? []),
  );
  const leaf = latest.get(last.latest_revision_id ?? '');
  const ancestors = leaf ? ((await revisionChains(ctx, [leaf]))[0]?.chain ?? []) : [];
  return new Map(
    files.flatMap(({ id, latest_revision_id }) => {
      const revision = ancestors.find(({ artifact_id }) => artifact_id === id) ?? latest.get(latest_revision_id ?? '');
      return revision ? [[id, revision] as const] : [];
    }),
  );
}

const NO_REVISION = {
  id: null,
  change: null,
  previous_path: null,
  source_agent_id: null,
  parent_artifact_id: null,
  task_id: null,
  epic_id: null,
  session_id: null,
  git_sha: null,
  cot_trace_id: null,
  lineage_chain: [],
  created_at: null,
  metadata: null,
};
