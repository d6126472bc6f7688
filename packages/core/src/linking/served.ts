import { projectOf } from '../conventions/index.ts';
import type { ArtifactRef, DocumentRecord, Mention } from '../records/index.ts';
import type { Catalogue, Definition } from './catalogue.ts';
import { requirementsOf } from './resolve-id.ts';
import { ENTRY_FILE, resolvePath } from './resolve-path.ts';

export interface Served {
  requirement: Definition;
  /** What was cited: `US-01`, or `T012, a task for US1`. */
  words: string;
  /** The task or design that was cited in its place. */
  by: Definition | null;
}

/** Whether a document's paths mean a file. A turn is linked without the checkout's list of files, by their ends alone. */
export function namesFile(
  catalogue: Catalogue,
  from: DocumentRecord,
  paths: readonly Mention[],
  { path }: ArtifactRef,
): boolean {
  if (path === null) return false;
  return paths.some(({ text }) => {
    if (!`/${path}`.endsWith(`/${text.replace(/^(?:\.{0,2}\/)+/, '')}`)) return false;
    if (catalogue.files.size > 0) return resolvePath(catalogue, text, from.path).join('\n') === path;
    return text === path || (!ENTRY_FILE.test(text) && path.startsWith(projectOf(from.path) ?? ''));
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
  const served = new Map<Definition, Omit<Served, 'requirement'>>();
  const direct = cited.filter(({ part }) => part.type === 'requirement');
  if (direct.length <= limit)
    for (const requirement of direct) served.set(requirement, { words: requirement.part.key, by: null });

  const indirect = cited.filter(({ part }) => part.type !== 'requirement');
  const naming = indirect.filter((definition) =>
    namesFile(catalogue, definition.document, definition.part.paths, file),
  );
  const speakers = (naming.length > 0 ? naming : indirect).map((by) => ({ by, own: requirementsOf(catalogue, by) }));
  for (const { by, own } of speakers) {
    const kind = by.part.type === 'plan' ? 'a task' : 'a design';
    for (const requirement of own)
      if (!served.has(requirement) && (naming.length > 0 || speakers.every((other) => other.own.includes(requirement))))
        served.set(requirement, { words: `${by.part.key}, ${kind} for ${requirement.part.key}`, by });
  }
  return [...served].map(([requirement, how]) => ({ requirement, ...how }));
}
