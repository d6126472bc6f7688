import type { Definition } from './catalogue.ts';
import { type Findings, placeOf } from './findings.ts';
import { type Cited, citedFor, type Named, type Passage, placeIn } from './passages.ts';
import { requirementsOf } from './resolve-id.ts';

/** Links what requirements and designs cite and name. */
export function linkDocuments(findings: Findings, passages: readonly Passage[]): void {
  for (const passage of passages) {
    const { ref, definition } = passage;
    if (definition && ref.type === 'requirement') linkRequirement(findings, passage, definition);
    else if (ref.type === 'design') linkDesign(findings, passage);
    else if (ref.type !== 'plan')
      for (const named of passage.named) findings.claim(ref, named.file, 'plan', naming(passage, named));
  }
}

function naming(passage: Passage, named: Named): string {
  return `${placeIn(passage, named)} names ${named.text}`;
}

function linkRequirement(findings: Findings, passage: Passage, definition: Definition): void {
  const { enclosing, ref } = passage;
  const outer = enclosing?.definition;
  if (outer?.part.type === 'requirement')
    findings.claim(outer.ref, ref, 'tag', `${placeOf(definition)} lies under ${outer.part.key}`, [outer]);
  for (const cited of passage.cited) {
    const served = requirementsOf(findings.catalogue, cited.definition);
    findings.claim(cited.definition.ref, ref, 'tag', `${placeIn(passage, cited)} covers ${cited.text}`, served);
  }
  for (const named of passage.named) findings.claim(ref, named.file, 'plan', naming(passage, named), [definition]);
}

function linkDesign(findings: Findings, passage: Passage): void {
  const link = (cited: Cited): Definition[] => {
    const served = requirementsOf(findings.catalogue, cited.definition);
    findings.claim(cited.definition.ref, passage.ref, 'tag', `${placeIn(passage, cited)} cites ${cited.text}`, served);
    return served;
  };
  for (const cited of passage.cited) link(cited);
  // An id that a section takes from above it links to the section too, or no walk would get from there to the file.
  for (const named of passage.named)
    findings.claim(passage.ref, named.file, 'plan', naming(passage, named), citedFor(passage, named).flatMap(link));
}
