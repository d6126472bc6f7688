import { CONVENTIONS, nameKey, projectOf, type Speaker } from '../conventions/index.ts';
import { baseName } from '../paths/index.ts';
import type { DocumentRecord } from '../records/index.ts';
import { type Catalogue, type Place, wholeOf } from './catalogue.ts';
import { placesNamed } from './places.ts';

/** Only a prompt's start calls for a plan. Further down, it is pasted matter. */
const MAX_CALLING_TEXT = 2_000;
const MIN_BRANCH_WORDS = 3;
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

/** The plans whose names have all of a branch's words, where it has enough of them to tell. */
export function plansLike(catalogue: Catalogue, branch: string | null): Place[] {
  const words = nameKey(baseName(branch ?? '')).split('-');
  if (words.length < MIN_BRANCH_WORDS) return [];
  const alike = [...catalogue.names].filter(([name]) => words.every((word) => `-${name}-`.includes(`-${word}-`)));
  return [...new Map(alike.flatMap(([, places]) => places).map((place) => [place.ref.id, place])).values()].filter(
    ({ ref }) => ref.type === 'plan',
  );
}

/** The plans that go by the name of a conventional folder in some paths: a feature's, or a change's. */
export function featurePlans(catalogue: Catalogue, paths: readonly string[]): Place[] {
  const folders = new Set(paths.flatMap((path) => (projectOf(`${path}/`) === null ? [] : path.split('/'))));
  const plans = [...folders].flatMap((name) => (name.includes('.') ? [] : placesNamed(catalogue, name)));
  return plans.filter(({ part }) => part === null);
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
