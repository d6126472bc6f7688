import type { ArtifactRef, DocumentRecord, Mention } from '../records/index.ts';
import { type Catalogue, type Place, wholeOf } from './catalogue.ts';
import { aboveOf, belowOf, nameOf } from './places.ts';
import { type Serving, servingOf } from './plan-ways.ts';
import { namesFile } from './served.ts';

export interface Followed {
  step: Place;
  served: Serving;
  /** Its requirements are a whole phase's, and the file may be for only some of them. */
  isBroad: boolean;
  /** What to say after "the prompt names": the plan, and where it names the file. */
  words: string;
}

/**
 * Where in some plans a file's work stands: the one task that names the file, else the least that holds all that do.
 * Where none does, it is the plan itself if that is `certain` and the only one.
 */
export function followedIn(
  catalogue: Catalogue,
  plans: readonly Place[],
  file: ArtifactRef,
  { certain, asked }: { certain: boolean; asked: boolean },
): Followed | null {
  const found = plans.map((plan) => ({ plan, steps: stepsNaming(catalogue, plan, file) }));
  const naming = found.filter(({ steps }) => steps.length > 0);
  const steps = [...new Map(naming.flatMap((each) => each.steps).map((step) => [step.ref.id, step])).values()];
  const [first] = steps;
  const plan = naming[0]?.plan ?? (certain && plans.length === 1 ? plans[0] : undefined);
  if (!plan) return null;
  const called = plan.part ? `${plan.document.path}#${plan.part.key}` : plan.document.path;
  if (!first) return { step: plan, ...servedIn(catalogue, [plan], asked), words: called };

  const step = steps.length === 1 ? first : holderOf(catalogue, steps);
  if (!step) return null;
  const isWhole = first.part === null || first.part === plan.part;
  const task = `${first.part?.section ? 'section' : 'task'} ${first.part?.key}`;
  const within =
    first.document === plan.document ? `whose ${task}` : `for which ${isWhole ? first.document.path : nameOf(first)}`;
  const where =
    steps.length > 1
      ? `${steps.length} of whose tasks name`
      : `${isWhole && first.document === plan.document ? 'which' : within} names`;
  return {
    step,
    ...servedIn(catalogue, steps, asked),
    words: `${naming.length === 1 ? called : nameOf(step)}, ${where} this file`,
  };
}

/** What the steps all serve. A task's words show what it is for, but not what it isn't, so they narrow no phase. */
function servedIn(catalogue: Catalogue, steps: readonly Place[], asked: boolean): Pick<Followed, 'served' | 'isBroad'> {
  const [first = [], ...others] = steps.map((step) => servingOf(catalogue, step, asked));
  const shared = [...first].filter(([requirement]) => others.every((other) => other.has(requirement)));
  const singled = steps.flatMap((step) => (step.part?.names ? [] : [...servingOf(catalogue, step).keys()]));
  const isBroad = shared.length > 1 && shared.some(([requirement]) => !singled.includes(requirement));
  return { served: new Map(shared), isBroad };
}

function stepsNaming(catalogue: Catalogue, plan: Place, file: ArtifactRef): Place[] {
  const below = belowOf(catalogue, plan).flatMap((document) => stepsIn(catalogue, document, file));
  if (below.length > 0 || plan.ref.type === 'spec') return below;
  const own = stepsIn(catalogue, plan.document, file);
  return own.filter(({ part }) => !plan.part || part === plan.part || part?.within === plan.part.key);
}

function stepsIn(catalogue: Catalogue, document: DocumentRecord, file: ArtifactRef): Place[] {
  const parts = (catalogue.parts.get(document.path) ?? []).filter(({ part }) => part.type !== 'requirement');
  const tasks = parts.filter(({ part }) => part.type === 'plan' && !part.section);
  const isNamedIn = (paths: readonly Mention[]): boolean => namesFile(catalogue, document, paths, file);
  const naming = (tasks.length > 0 ? tasks : parts).filter(({ part }) => isNamedIn(part.paths));
  const paths = document.paths.filter(({ listed }) => listed || tasks.length === 0);
  return naming.length === 0 && isNamedIn(paths) ? [wholeOf(document)] : naming;
}

/** The one document that holds these steps, else the nearest place that all of their documents carry out. */
function holderOf(catalogue: Catalogue, steps: readonly Place[]): Place | undefined {
  const [own = [], ...others] = steps.map(({ document }) => [wholeOf(document), ...aboveOf(catalogue, document).steps]);
  return own.find(({ ref }) => others.every((way) => way.some((place) => place.ref.id === ref.id)));
}
