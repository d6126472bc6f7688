import type { Definition } from './catalogue.ts';
import { type Findings, placeOf } from './findings.ts';
import { type Cited, citedFor, type Named, type Passage, placeIn } from './passages.ts';
import { aboveOf, localDefinition, nameOf } from './places.ts';
import { requirementsOf } from './resolve-id.ts';
import { likeness } from './shared-terms.ts';

const MIN_LIKENESS = 0.6;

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
  const { ref } = passage;
  const outer = passage.enclosing?.definition;
  if (outer?.part.type === 'requirement')
    findings.claim(outer.ref, ref, 'tag', `${placeOf(definition)} lies under ${outer.part.key}`, [outer]);
  for (const cited of passage.cited) {
    const served = requirementsOf(findings.catalogue, cited.definition);
    findings.claim(cited.definition.ref, ref, 'tag', `${placeIn(passage, cited)} covers ${cited.text}`, served);
  }
  for (const named of passage.named) findings.claim(ref, named.file, 'plan', naming(passage, named), [definition]);

  // A plan often repeats the numbered requirements that it comes from, but it may number them its own way.
  const { document, part } = definition;
  const [source] = part.local ? aboveOf(findings.catalogue, document).steps : [];
  const original = source && localDefinition(findings.catalogue, source.document, part.key);
  if (original && likeness(original.part.text, part.text) >= MIN_LIKENESS)
    findings.claim(original.ref, ref, 'tag', `${placeOf(definition)} restates ${placeOf(original)}`, [original]);
}

function linkDesign(findings: Findings, passage: Passage): void {
  const link = (cited: Cited): Definition[] => {
    const served = requirementsOf(findings.catalogue, cited.definition);
    findings.claim(cited.definition.ref, passage.ref, 'tag', `${placeIn(passage, cited)} cites ${cited.text}`, served);
    return served;
  };
  for (const cited of passage.cited) link(cited);
  const { definition } = passage;
  for (const restated of definition?.part.above ? requirementsOf(findings.catalogue, definition) : [])
    findings.claim(restated.ref, passage.ref, 'tag', `${nameOf(definition as Definition)} specifies it`, [restated]);
  // An id that a section takes from above it links to the section too, or no walk would get from there to the file.
  for (const named of passage.named)
    findings.claim(passage.ref, named.file, 'plan', naming(passage, named), citedFor(passage, named).flatMap(link));
}
