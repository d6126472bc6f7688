import { baseName } from '../paths/index.ts';
import type { ArtifactRef } from '../records/index.ts';
import { addTo, fileRef, scopeOf } from './catalogue.ts';
import type { Findings } from './findings.ts';
import { citedFor, type Named, type Passage, placeIn } from './passages.ts';
import { requirementsOf } from './resolve-id.ts';

/** A task that cites more is a check of everything, and doesn't say what its files are for. */
export const MAX_TASK_IDS = 50;

const isTask = ({ definition }: Passage): boolean => definition?.part.type === 'plan' && !definition.part.section;

/** Links the files that each task names to the requirements that it cites. */
export function linkPlans(findings: Findings, passages: readonly Passage[]): void {
  const designs = new Map<string, Passage[]>();
  for (const passage of passages) {
    const { path, type } = passage.document;
    if (type === 'design' && /^(design|plan)\./i.test(baseName(path))) addTo(designs, scopeOf(path), passage);
  }
  // Where a plan has tasks, the prose between them is commentary.
  const tasked = new Set(passages.filter(isTask).map(({ document }) => document));
  for (const passage of passages) {
    if (passage.ref.type !== 'plan' || (tasked.has(passage.document) && !isTask(passage))) continue;
    for (const named of passage.named)
      linkFile(findings, passage, named, designs.get(scopeOf(passage.document.path)) ?? []);
  }
}

function linkFile(findings: Findings, passage: Passage, named: Named, designs: readonly Passage[]): void {
  const all = isTask(passage) ? passage.cited : citedFor(passage, named);
  const cited = all.length > MAX_TASK_IDS ? [] : all;
  const place = `${placeIn(passage, named)}${isTask(passage) ? ` (task ${passage.ref.key})` : ''}`;
  if (cited.length === 0) findings.claim(passage.ref, named.file, 'plan', `${place} names ${named.text}`);
  const design = cited.length > 0 ? designOf(findings, named, designs) : null;
  for (const { definition, text } of cited) {
    const served = requirementsOf(findings.catalogue, definition);
    const evidence = `${place} cites ${text} and names ${named.text}`;
    findings.claim(definition.ref, named.file, 'plan', evidence, served);
    if (!design || definition.part.type !== 'requirement') continue;
    findings.claim(definition.ref, design.ref, 'plan', `${place} cites ${text} and ${design.tie}`, served);
    findings.claim(design.ref, named.file, 'plan', evidence, served);
  }
}

/** The design that a plan carries out for one file: the section headed by the file's name, else the whole document. */
function designOf(
  findings: Findings,
  { file, text }: Named,
  designs: readonly Passage[],
): { ref: ArtifactRef; tie: string } | null {
  const mentions = (passage: Passage): Named[] => passage.named.filter((each) => each.file.id === file.id);
  const naming = designs.filter((passage) => mentions(passage).length > 0);
  const section = naming.find((passage) =>
    mentions(passage).some(({ line }) => line === passage.definition?.part.line),
  );
  const { document } = naming[0] ?? designs[0] ?? {};
  if (!document || (naming.length === 0 && document.feature === null)) return null;
  return {
    ref: section?.ref ?? fileRef(findings.catalogue, document.path),
    tie: naming.length > 0 ? `names ${text}, as this design does` : "carries out its feature's design",
  };
}
