import type { ArtifactRef, Mention } from '../records/index.ts';
import type { Catalogue, Definition } from './catalogue.ts';
import { requirementsOf } from './resolve-id.ts';

export interface Served {
  requirement: Definition;
  /** What was cited: `US-01`, or `T012, a task for US1`. */
  words: string;
  /** The task or design that was cited in its place. */
  by: Definition | null;
}

/** By the written path alone, since a turn is linked without the checkout's list of files. */
export function namesFile(paths: readonly Mention[], file: ArtifactRef): boolean {
  return paths.some(({ text }) => `/${file.path}`.endsWith(`/${text.replace(/^(?:\.{0,2}\/)+/, '')}`));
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
  const served = new Map<Definition, Omit<Served, 'requirement'>>();
  const direct = cited.filter(({ part }) => part.type === 'requirement');
  if (direct.length <= limit)
    for (const requirement of direct) served.set(requirement, { words: requirement.part.key, by: null });

  const indirect = cited.filter(({ part }) => part.type !== 'requirement');
  const naming = indirect.filter((definition) => namesFile(definition.part.paths, file));
  const speakers = (naming.length > 0 ? naming : indirect).map((by) => ({ by, own: requirementsOf(catalogue, by) }));
  for (const { by, own } of speakers) {
    const kind = by.part.type === 'plan' ? 'a task' : 'a design';
    for (const requirement of own)
      if (!served.has(requirement) && (naming.length > 0 || speakers.every((other) => other.own.includes(requirement))))
        served.set(requirement, { words: `${by.part.key}, ${kind} for ${requirement.part.key}`, by });
  }
  return [...served].map(([requirement, how]) => ({ requirement, ...how }));
}
