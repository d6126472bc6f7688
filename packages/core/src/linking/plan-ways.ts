import type { ArtifactRef, LinkBasis, Mention } from '../records/index.ts';
import type { Catalogue, Definition, Place } from './catalogue.ts';
import type { Findings, Origin } from './findings.ts';
import { MAX_LISTED_IDS } from './passages.ts';
import { aboveOf, nameOf } from './places.ts';
import { citedIn, requirementsOf } from './resolve-id.ts';
import { sharingTerms } from './shared-terms.ts';

/** A task that cites more is a check of everything, and doesn't say what its files are for. */
export const MAX_TASK_IDS = 50;
/** A phase or a change that is for more than this doesn't say which of them a task is for. */
export const MAX_IMPLIED_REQUIREMENTS = 1;

/** A plan that lists more requirements than this has each of its tasks for only some of them. */
const MAX_SHARED_REQUIREMENTS = 3;

/** Opens the evidence of a link that carries all of a phase's or a plan's requirements. */
export const FOR_THE_WHOLE = 'for the whole';

export const caveatFor = (whole: 'phase' | 'plan', { size }: Serving): string =>
  `${FOR_THE_WHOLE} ${whole}, which has ${size} requirements: `;

/** The requirements that a step of a plan serves, each with any words that single it out from its plan's others. */
export type Serving = Map<Definition, string | null>;

const serving = (requirements: readonly Definition[]): Serving => new Map(requirements.map((each) => [each, null]));

/**
 * What a task, a section or a whole plan serves: what it cites, else those of its plan's requirements that it is about.
 * Work that was `asked` to carry out a phase serves all that the phase lists.
 */
export function servingOf(catalogue: Catalogue, step: Place, asked = false): Serving {
  const { document, part } = step;
  const of = (ids: readonly Mention[]): Definition[] => [
    ...new Set(
      citedIn(catalogue, document, ids).flatMap((each) =>
        each.part.type === 'plan' ? [] : requirementsOf(catalogue, each),
      ),
    ),
  ];
  const within = part?.local ? document.parts.find(({ key }) => key === part.within) : undefined;
  const own = [part?.ids ?? [], within?.ids ?? []].map(of).find(({ length }) => length > 0);
  const among = (pool: Definition[], limit: number): Serving =>
    pool.length <= limit ? serving(pool) : part && !part.names ? sharingTerms(part, pool) : new Map();
  if (own) return among(own, part && !part.section && !part.local ? MAX_TASK_IDS : MAX_LISTED_IDS);
  const ofPlan = of(document.ids.filter(({ listed }) => listed));
  if (ofPlan.length > 0) {
    const singled = asked ? null : among(ofPlan, MAX_IMPLIED_REQUIREMENTS);
    return singled?.size ? singled : among(ofPlan, asked ? MAX_LISTED_IDS : MAX_SHARED_REQUIREMENTS);
  }

  const { steps, wanted } = aboveOf(catalogue, document);
  const listed = steps.flatMap((each) => (each.part ? requirementsOf(catalogue, each as Definition) : []));
  const all = [...new Set([...listed, ...wanted.flatMap((each) => requirementsOf(catalogue, each))])];
  const mentioned = of(document.ids).filter((each) => all.includes(each));
  const pool = mentioned.length > 0 ? mentioned : all;
  return among(pool, asked && listed.length > 0 ? MAX_LISTED_IDS : MAX_IMPLIED_REQUIREMENTS);
}

export interface Tie extends Origin {
  basis: LinkBasis;
  evidence: string;
}

/** Links a file to a step of a plan, and that step up through what its plan carries out to its requirements. */
export function linkThrough(findings: Findings, step: Place, served: Serving, file: ArtifactRef, tie: Tie): void {
  const { basis, evidence, ...origin } = tie;
  const requirements = [...served.keys()];
  findings.claim(step.ref, file, basis, evidence, requirements, origin);
  const way = [step, ...aboveOf(findings.catalogue, step.document).steps];
  /** How many of the way's steps lie below a requirement. */
  const reach = ({ document }: Definition): number => {
    const own = way.findIndex((each) => each.document === document);
    return own < 0 ? way.length : Math.max(1, own);
  };
  for (const [i, lower] of way.entries()) {
    const upper = way[i + 1];
    const passing = requirements.filter((each) => reach(each) > i + 1);
    if (upper && (passing.length > 0 || requirements.length === 0))
      findings.claim(upper.ref, lower.ref, 'plan', `${lower.document.path} carries out ${nameOf(upper)}`, passing);
  }
  for (const [requirement, terms] of served) {
    const top = way[reach(requirement) - 1] as Place;
    const { key } = requirement.part;
    const why = terms
      ? `${nameOf(step)} and ${key} both have ${terms}, as no other requirement of ${nameOf(top)} does`
      : `${nameOf(top)} is for ${key}`;
    findings.claim(requirement.ref, top.ref, 'plan', why, [requirement]);
  }
}
