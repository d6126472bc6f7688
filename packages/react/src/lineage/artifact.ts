import { graphql, type ResultOf } from '../client/graphql.ts';
import { splitPath } from '../ui/format.ts';

export const ArtifactName = graphql(`
  fragment ArtifactName on Artifact { id type path key title }
`);

/** Where this is asked for too, the request that opens a goal goes by the goal's title. */
export const OpenedGoal = graphql(`
  fragment OpenedGoal on Artifact { opened: goal { id title request { id } } }
`);

export type Artifact = ResultOf<typeof ArtifactName> & Partial<ResultOf<typeof OpenedGoal>>;
export type ArtifactType = Artifact['type'];
export type Basis = ReturnType<typeof graphql.scalar<'LinkBasis'>>;

/** In the order in which work flows. */
export const STAGES: ArtifactType[] = [
  'REQUIREMENT',
  'REQUEST',
  'SPEC',
  'DESIGN',
  'PLAN',
  'DIAGRAM',
  'CONTRACT',
  'CODE',
  'TEST',
  'CONFIG',
  'REVIEW',
  'OTHER',
];

/** Strongest first. */
export const BASES: Record<Basis, string> = {
  DECLARED: 'A person or an agent declared this link',
  TAG: 'One of the two cites the other by its id',
  PLAN: 'A design or plan names it',
  PROMPT: 'The prompt behind the change led here',
  COMMIT: 'A commit message cites it',
  IMPORT: 'The test imports the file',
  NAME: 'Only their names match',
  READ: 'The agent only read it before the change',
};

export const isWeak = (basis: Basis): boolean => basis === 'NAME' || basis === 'READ';

export interface Naming {
  /** A requirement's id. A section's key is only its heading again. */
  key: string | null;
  name: string;
  /** A file's folder, the file that holds a requirement or section, or the request that opens a goal. */
  place: string;
}

export function naming({ id, type, path, key, title, opened }: Artifact): Naming {
  if (opened?.request?.id === id)
    return { key: null, name: opened.title, place: title && title !== opened.title ? `“${title}”` : '' };
  if (path === null) return { key: null, name: title ?? `A ${type.toLowerCase()} whose words are private`, place: '' };
  if (key !== null) {
    const isId = type === 'REQUIREMENT' || /^[A-Z]+[-\d.]*\d$/.test(key);
    return { key: title && isId ? key : null, name: title ?? key, place: path };
  }
  const { folder, name } = splitPath(path);
  return { key: null, name, place: folder };
}

export function fullName(artifact: Artifact): string {
  const { key, name } = naming(artifact);
  if (artifact.key === null && artifact.path !== null) return artifact.path;
  return key ? `${key} ${name}` : name;
}
