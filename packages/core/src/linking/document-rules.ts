import { baseName } from '../paths/index.ts';
import type { DocumentRecord, Mention } from '../records/index.ts';
import { addTo, type Definition, fileRef, scopeOf } from './catalogue.ts';
import { type Findings, placeOf } from './findings.ts';
import type { Cited, Named, Passage } from './passages.ts';
import { requirementsOf } from './resolve-id.ts';

/** Past this, a section's loose ids are a survey, and don't say which of them a given file serves. */
export const MAX_LOOSE_IDS = 3;

/** Links what requirements, designs and plans cite and name. */
export function linkDocuments(findings: Findings, passages: readonly Passage[]): void {
  const designs = new Map<string, Passage[]>();
  for (const passage of passages)
    if (passage.ref.type === 'design') addTo(designs, scopeOf(passage.document.path), passage);

  for (const passage of passages) {
    if (passage.ref.type === 'requirement') linkRequirement(findings, passage);
    else if (passage.ref.type === 'design') linkDesign(findings, passage);
    else if (passage.ref.type === 'plan')
      linkPlan(findings, passage, designs.get(scopeOf(passage.document.path)) ?? []);
    else for (const named of passage.named) findings.claim(passage.ref, named.file, 'plan', naming(passage, named));
  }
}

function at({ document }: Passage, { line }: Mention): string {
  return `${document.path}:${line}`;
}

function naming(passage: Passage, named: Named): string {
  return `${at(passage, named)} names ${named.text}`;
}

function linkRequirement(findings: Findings, passage: Passage): void {
  const { definition, enclosing, ref } = passage;
  if (!definition) return;
  const outer = enclosing?.definition;
  if (outer?.part.type === 'requirement')
    findings.claim(outer.ref, ref, 'tag', `${placeOf(definition)} lies under ${outer.part.key}`, [outer]);
  for (const cited of passage.cited) {
    const served = requirementsOf(findings.catalogue, cited.definition);
    findings.claim(cited.definition.ref, ref, 'tag', `${at(passage, cited)} covers ${cited.text}`, served);
  }
  for (const named of passage.named) findings.claim(ref, named.file, 'plan', naming(passage, named), [definition]);
}

function linkDesign(findings: Findings, passage: Passage): void {
  const link = (cited: Cited): Definition[] => {
    const served = requirementsOf(findings.catalogue, cited.definition);
    // One design merely mentioning another says nothing of which came first.
    if (cited.definition.part.type === 'requirement' || cited.text.includes('~'))
      findings.claim(cited.definition.ref, passage.ref, 'tag', `${at(passage, cited)} cites ${cited.text}`, served);
    else return [];
    return served;
  };
  for (const cited of passage.cited) link(cited);
  for (const named of passage.named)
    findings.claim(passage.ref, named.file, 'plan', naming(passage, named), citedFor(passage, named).flatMap(link));
}

function linkPlan(findings: Findings, passage: Passage, designs: readonly Passage[]): void {
  const task = passage.definition?.part.section ? null : passage.ref.key;
  for (const named of passage.named) {
    const cited = task === null ? citedFor(passage, named) : passage.cited;
    const place = `${at(passage, named)}${task === null ? '' : ` (task ${task})`}`;
    if (cited.length === 0) findings.claim(passage.ref, named.file, 'plan', `${place} names ${named.text}`);
    const design = designOf(findings, passage.document, named, designs);
    for (const { definition, text } of cited) {
      const served = requirementsOf(findings.catalogue, definition);
      const evidence = `${place} cites ${text} and names ${named.text}`;
      findings.claim(definition.ref, named.file, 'plan', evidence, served);
      if (!design || definition.part.type !== 'requirement') continue;
      findings.claim(definition.ref, design.ref, 'plan', `${place} cites ${text} and ${design.tie}`, served);
      findings.claim(design.ref, named.file, 'plan', evidence, served);
    }
  }
}

/** The design that a plan carries out for one file: a section beside it that names the file, else its feature's. */
function designOf(
  findings: Findings,
  plan: DocumentRecord,
  { file, text }: Named,
  designs: readonly Passage[],
): (Pick<Passage, 'ref'> & { tie: string }) | null {
  const isMain = ({ document }: Passage): boolean => /^(design|plan)\./i.test(baseName(document.path));
  const main = designs.filter(isMain);
  const sections = main.filter(({ named }) => named.some((each) => each.file.id === file.id));
  // The section that names the fewest other files is the one about this file.
  const [section] = sections.sort((a, b) => a.named.length - b.named.length);
  if (section) return { ref: section.ref, tie: `names ${text}, as this design does` };
  if (plan.feature === null || !main[0]) return null;
  return { ref: fileRef(findings.catalogue, main[0].document.path), tie: 'carries out this design' };
}

/** The ids that apply to a file that a section names: those beside it, else the section's, else those above it. */
function citedFor(passage: Passage, named: Named): Cited[] {
  const heading = (of: Passage): Cited[] => of.cited.filter(({ line }) => line === of.definition?.part.line);
  const beside = passage.cited.filter(({ block }) => block !== undefined && block === named.block);
  if (beside.length > 0) return [...heading(passage), ...beside];
  for (let outer: Passage | null = passage; outer; outer = outer.enclosing) {
    if (outer.cited.length === 0) continue;
    if (heading(outer).length > 0) return heading(outer);
    if (outer.document.convention === 'openfasttrace') return outer === passage ? outer.cited : [];
    const bound = new Set(outer.named.map(({ block }) => block));
    const loose = outer.cited.filter(({ block }) => block === undefined || !bound.has(block));
    const cited = loose.length > 0 || outer !== passage ? loose : outer.cited;
    const count = new Set(cited.map(({ definition }) => definition)).size;
    const limit = cited === loose && outer === passage ? MAX_LOOSE_IDS : 1;
    const together = outer === passage && cited === loose && new Set(cited.map(({ block }) => block)).size === 1;
    return count <= limit || (together && count <= 2 * MAX_LOOSE_IDS) ? cited : [];
  }
  return [];
}
