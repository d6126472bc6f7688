import type { Problem } from '../linking/index.ts';
import type { Context } from '../ports/index.ts';
import { ARTIFACT_TYPES, type ArtifactRow, type ArtifactType } from '../records/index.ts';
import { ambiguousMentions } from './ambiguous.ts';
import { findArtifact } from './find-artifact.ts';
import { type Reached, reachOf } from './reach.ts';

export interface Impact {
  root: ArtifactRow;
  /** From requirements to tests. None is empty. */
  groups: { type: ArtifactType; items: Reached[] }[];
  total: number;
  truncated: boolean;
  /** Mentions of its id that made no link, since other features use the id too. None is in a file that was reached. */
  ambiguous: Problem[];
}

/** Everything downstream of a requirement or a file: what to check again when it changes. */
export async function impact(ctx: Context, target: string): Promise<Impact> {
  const root = await findArtifact(ctx, target);
  const [{ reached, truncated } = { reached: [], truncated: false }] = await reachOf(ctx, [root]);
  const groups = ARTIFACT_TYPES.map((type) => ({
    type,
    items: reached.filter(({ artifact }) => artifact.type === type),
  }));
  const artifacts = [root, ...reached.map(({ artifact }) => artifact)];
  const linked = new Set(artifacts.map(({ path }) => path));
  const requirements = root.type === 'requirement' ? artifacts.filter(({ type }) => type === 'requirement') : [];
  const ambiguous = (await ambiguousMentions(ctx, requirements)).filter(({ path }) => !linked.has(path));
  return { root, ambiguous, groups: groups.filter(({ items }) => items.length > 0), total: reached.length, truncated };
}
