import { idKey } from '../citations/index.ts';
import type { Problem } from '../linking/index.ts';
import { type Context, findAll } from '../ports/index.ts';
import type { ArtifactRow } from '../records/index.ts';
import { scanReport } from './scan-report.ts';

/** Mentions that may mean one of these requirements, and made no link since they may as well mean another. */
export async function ambiguousMentions(ctx: Context, requirements: readonly ArtifactRow[]): Promise<Problem[]> {
  if (requirements.length === 0) return [];
  const spelled = ({ key }: ArtifactRow): string =>
    idKey(/^[\d.]+$/.test(key ?? '') ? `Requirement ${key}` : (key ?? ''));
  const keys = new Set(requirements.map(spelled));
  const all = await findAll(ctx.store, { from: 'artifact', where: { type: 'requirement', current: true } });
  // The scan's report is costly, and an id without a namesake is never ambiguous.
  if (all.filter((each) => keys.has(spelled(each))).length <= keys.size) return [];

  const [{ problems }, { MAX_CANDIDATES }] = await Promise.all([scanReport(ctx), import('../linking/index.ts')]);
  const places = new Set(requirements.map(({ path, line }) => `${path}:${line}`));
  return problems.filter(
    ({ kind, text, candidates }) =>
      kind === 'ambiguous_id' &&
      keys.has(idKey(text)) &&
      (candidates.length >= MAX_CANDIDATES || candidates.some((place) => places.has(place))),
  );
}
