import { featureOf } from '../citations/index.ts';
import { CONVENTIONS, nameKey, type Speaker } from '../conventions/index.ts';
import type { ArtifactRef, DocumentRecord, Mention } from '../records/index.ts';
import { type Catalogue, type Place, wholeOf } from './catalogue.ts';
import { aboveOf, belowOf, nameOf, placesNamed } from './places.ts';
import { type Serving, servingOf } from './plan-ways.ts';
import { namesFile } from './served.ts';

/** Only a prompt's start calls for a plan. Further down, it is pasted matter. */
const MAX_CALLING_TEXT = 2_000;
const WORDS = /[\p{L}\p{N}]+(?:-[\p{L}\p{N}]+){2,}/gu;

/** The plans and designs that a text calls by name or number. */
export function placesCalled(catalogue: Catalogue, whole: string | null, speaker: Speaker): Place[] {
  if (!whole || catalogue.names.size === 0) return [];
  const text = whole.slice(0, MAX_CALLING_TEXT);
  const spelled = CONVENTIONS.flatMap(({ namesIn }) => namesIn?.(text, speaker) ?? []);
  const places = [...spelled, ...slugsIn(text, speaker)].flatMap((name) => placesNamed(catalogue, name));
  return [
    ...new Map(places.filter(({ ref }) => ref.type !== 'requirement').map((place) => [place.ref.id, place])).values(),
  ];
}

/** In prose, `dark-mode` is as likely the subject as an old plan of that name. As a command's argument it is the plan. */
function slugsIn(text: string, speaker: Speaker): string[] {
  // A commit's scope is a part of the product, though a plan may have the same name.
  if (speaker === 'commit') return [];
  if (speaker === 'prompt') {
    const argument = /^\s*[/$][\w:.-]+ +(\S+)\s*$/m.exec(text)?.slice(1) ?? [];
    return [...argument, ...(text.match(WORDS) ?? [])];
  }
  const words = nameKey(text.slice(text.lastIndexOf('/') + 1))
    .split('-')
    .slice(0, 20);
  // A branch may put a ticket's number before the name, or a few words after it.
  const runs = words.flatMap((_, from) =>
    words.slice(from + 2).map((_, i) => words.slice(from, from + i + 3).join('-')),
  );
  return [words.join('-'), ...runs];
}

/** The plans of the features that some paths lie in. */
export function featurePlans(catalogue: Catalogue, paths: readonly string[]): Place[] {
  const features = paths.flatMap((path) => {
    const folder = /(?:^|\/)changes\/(?:archive\/)?([^/]+)/.exec(path)?.[1];
    return featureOf(`${path}/`)?.name ?? folder ?? [];
  });
  return [...new Set(features)].flatMap((name) => placesNamed(catalogue, name));
}

/** The plans among the files that a turn or a commit changed, by their paths then. Noting work for later is not doing it. */
export function plansAmong(catalogue: Catalogue, paths: readonly string[], deferredToo = false): Place[] {
  const documents = paths
    .filter((path) => deferredToo || !CONVENTIONS.some(({ deferred }) => deferred?.test(path)))
    .flatMap((then) => catalogue.documents.get(then) ?? catalogue.documents.get(catalogue.moved.get(then) ?? '') ?? []);
  // A roadmap is touched by all kinds of work, and stands for none.
  const isPlan = ({ type, parts }: DocumentRecord): boolean => type === 'plan' && !parts.some(({ names }) => names);
  return [...new Set(documents)].filter(isPlan).map(wholeOf);
}

export interface Followed {
  step: Place;
  served: Serving;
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
  if (!first) return { step: plan, served: servingOf(catalogue, plan, asked), words: called };

  const step = steps.length === 1 ? first : holderOf(catalogue, steps);
  if (!step) return null;
  const [served = new Map(), ...others] = steps.map((each) => servingOf(catalogue, each, asked));
  for (const requirement of served.keys())
    if (others.some((other) => !other.has(requirement))) served.delete(requirement);
  const isWhole = first.part === null || first.part === plan.part;
  const task = `${first.part?.section ? 'section' : 'task'} ${first.part?.key}`;
  const within =
    first.document === plan.document ? `whose ${task}` : `for which ${isWhole ? first.document.path : nameOf(first)}`;
  const where =
    steps.length > 1
      ? `${steps.length} of whose tasks name`
      : `${isWhole && first.document === plan.document ? 'which' : within} names`;
  return { step, served, words: `${naming.length === 1 ? called : nameOf(step)}, ${where} this file` };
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
