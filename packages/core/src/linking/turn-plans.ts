import { findIds } from '../citations/index.ts';
import { isDocumentPath } from '../paths/index.ts';
import type { ArtifactRef, Citations, RevisionRecord } from '../records/index.ts';
import type { Catalogue, Place } from './catalogue.ts';
import { type Followed, followedIn } from './followed.ts';
import { localDefinition, placesNamed } from './places.ts';
import { featurePlans, placesCalled, plansAmong, plansLike } from './plan-names.ts';
import { caveatFor } from './plan-ways.ts';

/** A prompt that names more plans than this is telling of them. */
const MAX_PLANS_NAMED = 3;

export interface Asked {
  /** Null where it has expired or wasn't shared. */
  prompt: string | null;
  cited: Citations;
}

/** What is known of a turn beyond its revisions. */
export interface Circumstances {
  prompt: string | null;
  /** The agent had spoken before in its session. */
  isReply?: boolean;
  /** The earlier turns of its goal, in order, with the files that they changed. */
  earlier: readonly (Asked & { paths: readonly string[]; isReply?: boolean })[];
  branch: string | null;
  /** What a subagent was told, by the id of its step that made a change. */
  briefs: ReadonlyMap<string, string | null>;
}

export const NO_CIRCUMSTANCES: Circumstances = { prompt: null, earlier: [], branch: null, briefs: new Map() };

/** One sign of which plan an edit followed. Unless it is `certain`, the plan must also name the file. */
interface Sign {
  how: string;
  plans: Place[];
  certain: boolean;
  basis?: 'read';
}

export interface TurnPlan extends Followed {
  basis: 'prompt' | 'read';
  /** The turn's own prompt or brief called for it. */
  own: boolean;
}

/** Finds the plan that each of a turn's edits followed, from the surest sign down. */
export function planFinder(
  catalogue: Catalogue,
  edits: readonly RevisionRecord[],
  { prompt, earlier, branch, briefs }: Circumstances,
): (edit: RevisionRecord, file: ArtifactRef) => TurnPlan | null {
  const written = (paths: readonly string[], how: string): Sign => {
    const plans = plansAmong(catalogue, paths);
    return { how, plans, certain: plans[0]?.document.names !== undefined };
  };
  const before = [
    ...earlier.toReversed().flatMap((turn) => signsIn(catalogue, turn, 'an earlier prompt of its goal names')),
    ...earlier.map(({ paths }) => written(paths, 'an earlier turn of its goal worked on')),
  ];
  const how = `the branch ${branch} is named after`;
  const branched: Sign[] = [
    { how, plans: placesCalled(catalogue, branch, 'branch'), certain: true },
    { how, plans: plansLike(catalogue, branch), certain: false },
  ];
  const asked = new Map<string, Sign[]>();

  return (edit, file) => {
    const brief = briefs.get(edit.cot_trace_id ?? '') ?? null;
    const key = JSON.stringify([brief, edit.cited]);
    const own = asked.get(key) ?? [
      ...signsIn(catalogue, { prompt: brief, cited: { ids: [], paths: [] } }, "the subagent's brief names"),
      ...signsIn(catalogue, { prompt, cited: edit.cited }, 'the prompt names'),
    ];
    asked.set(key, own);
    // A plan that is first written after the code is for what comes next.
    const worked = edits.filter(({ change, created_at }) => change !== 'created' || created_at <= edit.created_at);
    const read = plansAmong(catalogue, edit.documents_read, true);
    const signs: Sign[] = [
      ...own,
      written(
        worked.map(({ artifact_path }) => artifact_path),
        'the turn worked on',
      ),
      ...before,
      ...branched,
      { how: "the task's feature has the plan", plans: placesNamed(catalogue, edit.epic_id ?? ''), certain: false },
      { how: 'the agent read', plans: read.length === 1 ? read : [], certain: false, basis: 'read' },
    ];
    for (const [i, { how, plans, certain, basis = 'prompt' }] of signs.entries()) {
      const others = plans.filter(({ document }) => document.path !== file.path);
      // Notes and summaries are written along the way, and are no part of what a plan builds.
      const followed = followedIn(catalogue, others, file, {
        certain: certain && !isDocumentPath(file.path ?? ''),
        asked: basis === 'prompt',
      });
      if (!followed) continue;
      const caveat = followed.isBroad ? caveatFor('phase', followed.served) : '';
      return { ...followed, basis, own: i < own.length, words: `${caveat}${how} ${followed.words}` };
    }
    return null;
  };
}

function signsIn(catalogue: Catalogue, { prompt, cited }: Asked, how: string): Sign[] {
  const named = [...cited.paths, ...cited.ids].flatMap((name) => placesNamed(catalogue, name));
  const all = new Map([...named, ...placesCalled(catalogue, prompt, 'prompt')].map((place) => [place.ref.id, place]));
  const of = (type: string): Place[] => [...all.values()].filter(({ ref }) => ref.type === type);
  const plans = of('plan').length > MAX_PLANS_NAMED ? [] : of('plan');
  const ids = [...cited.ids, ...findIds(prompt?.slice(0, 500) ?? '', catalogue.rules).map(({ text }) => text)];
  const tasks = plans.flatMap(({ document, part }) =>
    part ? [] : [...new Set(ids)].flatMap((id) => localDefinition(catalogue, document, id) ?? []),
  );
  // A long prompt is a plan of its own, and tells of others as its background.
  const isBrief = (prompt?.length ?? 0) <= 2_000;
  const isWhole = ({ document, part }: Place): boolean => part !== null || !document.parts.some(({ names }) => names);
  return [
    { how, plans: isBrief ? [...new Set(tasks)] : [], certain: true },
    { how, plans: plans.filter(isWhole), certain: isBrief },
    { how, plans: [...of('design'), ...of('spec')], certain: false },
    { how: `${how} the feature of`, plans: featurePlans(catalogue, cited.paths), certain: false },
    { how, plans: of('design').filter(({ document }) => document.names), certain: isBrief },
  ];
}
