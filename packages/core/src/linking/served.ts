import type { ArtifactRef } from '../records/index.ts';
import type { Catalogue, Definition } from './catalogue.ts';
import { requirementsOf } from './resolve-id.ts';
import { resolvePath } from './resolve-path.ts';

export interface Served {
  requirement: Definition;
  /** What was cited: `US-01`, or `T012, a task for US1`. */
  words: string;
}

export function namesFile(catalogue: Catalogue, { part, document }: Definition, file: ArtifactRef): boolean {
  return part.paths.some(({ text }) => {
    const paths = resolvePath(catalogue, text, document.path);
    return paths.length === 1 && paths[0] === file.path;
  });
}

/**
 * The requirements that a file serves, given what the prompt or commit that changed it cites. Of several tasks, those
 * that name the file speak for it. Where none does, they must all agree.
 */
export function servedBy(
  catalogue: Catalogue,
  cited: readonly Definition[],
  file: ArtifactRef,
  limit: number,
): Served[] {
  const served = new Map<Definition, string>();
  const direct = cited.filter(({ part }) => part.type === 'requirement');
  if (direct.length <= limit) for (const requirement of direct) served.set(requirement, requirement.part.key);

  const indirect = cited.filter(({ part }) => part.type !== 'requirement');
  const naming = indirect.filter((definition) => namesFile(catalogue, definition, file));
  const speakers = (naming.length > 0 ? naming : indirect).map((by) => ({ by, own: requirementsOf(catalogue, by) }));
  for (const { by, own } of speakers) {
    const kind = by.part.type === 'plan' ? 'a task' : 'a design';
    for (const requirement of own)
      if (!served.has(requirement) && (naming.length > 0 || speakers.every((other) => other.own.includes(requirement))))
        served.set(requirement, `${by.part.key}, ${kind} for ${requirement.part.key}`);
  }
  return [...served].map(([requirement, words]) => ({ requirement, words }));
}
