import { idFamily } from '../citations/index.ts';
import { ThroughlineError } from '../errors/index.ts';
import type { ArtifactRow } from '../records/index.ts';

/** What requirements are summed up by: a feature's folder, else their document or one topic of it. */
export interface Feature {
  id: string;
  name: string;
}

/** These prefixes tell kinds of requirement apart, where `AUTH` and `SYNC` tell topics. */
const KIND = /^(?:US|FR|NFR|SC|REQ|AC|UC|BR|STORY)/;
const MIN_TOPICS = 3;
const MAX_LISTED = 20;

/** The feature of each requirement, in their order. Requirements of one feature get the same object. */
export function featuresOf(requirements: readonly ArtifactRow[]): Feature[] {
  const topicOf = ({ key }: ArtifactRow): string | null =>
    key && /^[A-Z][A-Z\d]+-\d+$/.test(key) && !KIND.test(idFamily(key)) ? key.replace(/-\d+$/, '') : null;
  const topics = new Map<string | null, Set<string>>();
  for (const requirement of requirements) {
    const topic = topicOf(requirement);
    if (topic) topics.set(requirement.path, (topics.get(requirement.path) ?? new Set()).add(topic));
  }
  const isUnique = (topic: string): boolean => [...topics.values()].filter((each) => each.has(topic)).length === 1;
  const known = new Map<string, Feature>();
  return requirements.map((requirement) => {
    const [epic] = requirement.epic_ids;
    const path = requirement.path ?? '';
    const topic = !epic && (topics.get(path)?.size ?? 0) >= MIN_TOPICS ? topicOf(requirement) : null;
    const id = epic ?? (topic ? `${path}#${topic}` : path);
    const feature = known.get(id) ?? { id, name: topic && isUnique(topic) ? topic : id };
    known.set(id, feature);
    return feature;
  });
}

/** The features that a person means by an id, a name, or the number that starts a folder's name. */
export function featuresCalled(features: readonly Feature[], given: string): Feature[] {
  const text = given.toLowerCase();
  const found = [
    ({ id }: Feature) => id === given,
    ({ id, name }: Feature) => name.toLowerCase() === text || id.startsWith(`${given}#`),
    ({ id }: Feature) => /^\d+$/.test(given) && id.startsWith(`${given}-`),
  ]
    .map((matches) => features.filter(matches))
    .find(({ length }) => length > 0);
  if (found || features.length === 0) return found ?? [];
  const names = features.slice(0, MAX_LISTED).map(({ name }) => name);
  const more = features.length > MAX_LISTED ? `, and ${features.length - MAX_LISTED} more` : '';
  throw new ThroughlineError(
    'NOT_FOUND',
    `The epic ${JSON.stringify(given)} has no requirements. Choose from: ${names.join(', ')}${more}.`,
  );
}
