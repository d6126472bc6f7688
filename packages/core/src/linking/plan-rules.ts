import { baseName } from '../paths/index.ts';
import type { ArtifactRef } from '../records/index.ts';
import { addTo, fileRef, scopeOf, wholeOf } from './catalogue.ts';
import type { Findings } from './findings.ts';
import { citedFor, type Named, type Passage, placeIn } from './passages.ts';
import { aboveOf } from './places.ts';
import { caveatFor, linkThrough, MAX_TASK_IDS, servingOf } from './plan-ways.ts';
import { requirementsOf } from './resolve-id.ts';

const isTask = ({ definition }: Passage): boolean => definition?.part.type === 'plan' && !definition.part.section;

/** Links the files that each task names to the requirements that it cites. */
export function linkPlans(findings: Findings, passages: readonly Passage[]): void {
  const { catalogue } = findings;
  const designs = new Map<string, Passage[]>();
  for (const passage of passages) {
    const { path, type } = passage.document;
    if (type === 'design' && /^(design|plan)\./i.test(baseName(path))) addTo(designs, scopeOf(path), passage);
  }
  const tasks = passages.filter(isTask);
  const tasked = new Set(tasks.map(({ document }) => document));
  const assigned = new Set(tasks.flatMap(({ document, named }) => named.map(({ file }) => document.path + file.id)));
  for (const passage of passages) {
    const { document, definition, ref } = passage;
    if (ref.type !== 'plan') continue;
    // Where a plan has tasks, the prose between them is commentary. Only the plan's own list of files adds to theirs.
    const isCommentary = tasked.has(document) && !isTask(passage);
    const files = passage.named.filter(
      ({ listed, file }) => !isCommentary || (listed && !definition && !assigned.has(document.path + file.id)),
    );
    const place = definition ?? wholeOf(document);
    const citesOwn = passage.cited.some(({ listed }) => definition || !listed);
    const isStep = place.part?.local || (!citesOwn && aboveOf(catalogue, document).steps.length > 0);
    const served = files.length > 0 && (isStep || isCommentary) ? servingOf(catalogue, place) : null;
    const isBroad = served && served.size > 1 && !citesOwn && [...served.values()].every((terms) => terms === null);
    for (const named of files) {
      const evidence = `${isBroad ? caveatFor('plan', served) : ''}${placeIn(passage, named)} names ${named.text}`;
      if (served) linkThrough(findings, place, served, named.file, { basis: 'plan', evidence });
      else linkFile(findings, passage, named, designs.get(scopeOf(document.path)) ?? []);
    }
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
