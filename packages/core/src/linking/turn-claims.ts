import { type ArtifactRef, artifactRef, type RevisionRecord } from '../records/index.ts';
import { compareText } from '../text/index.ts';
import type { Catalogue, Definition } from './catalogue.ts';
import type { Claim } from './claim.ts';
import { Findings } from './findings.ts';
import { linkThrough } from './plan-ways.ts';
import { requirementsOf, resolveIds, scopesNamed } from './resolve-id.ts';
import { namesFile, servedBy } from './served.ts';
import { type Circumstances, NO_CIRCUMSTANCES, planFinder } from './turn-plans.ts';
import { readPrompt, type Source, sourcesAt, stageOf, trackerEntries } from './turn-sources.ts';

/** A prompt that cites more requirements is a pasted list, and a turn that reads more documents is browsing. */
export const MAX_PROMPT_REQUIREMENTS = 10;
export const MAX_DOCUMENTS_READ = 8;

const HOW = { names: 'the prompt names', wrote: 'the turn wrote', read: 'the turn read' };

/** The links that one turn gives: from what it or its goal cites, follows and reads, to the files that it changed. */
export function turnClaims(
  catalogue: Catalogue,
  revisions: readonly RevisionRecord[],
  circumstances = NO_CIRCUMSTANCES,
): Claim[] {
  const findings = new Findings(catalogue);
  const edits = revisions
    .filter(({ change }) => change !== 'deleted')
    .sort((a, b) => compareText(a.created_at + a.id, b.created_at + b.id));
  const written = edits.map((edit) => edit.artifact_path);
  const handled = [
    ...sourcesAt(catalogue, written, 'wrote'),
    ...sourcesAt(
      catalogue,
      edits.flatMap((edit) => edit.documents_read),
      'read',
    ),
  ];
  const planOf = planFinder(catalogue, edits, circumstances);
  const seen = new Set<string>();
  for (const edit of edits) {
    const reading = JSON.stringify([
      edit.artifact_id,
      edit.cited,
      edit.documents_read,
      circumstances.briefs.get(edit.cot_trace_id ?? ''),
    ]);
    if (!seen.has(reading)) linkEdit(findings, edit, { handled, planOf, circumstances });
    seen.add(reading);
  }
  return findings.claims;
}

interface Turn {
  handled: readonly Source[];
  planOf: ReturnType<typeof planFinder>;
  circumstances: Circumstances;
}

function linkEdit(findings: Findings, edit: RevisionRecord, { handled, planOf, circumstances }: Turn): void {
  const { catalogue } = findings;
  const file = artifactRef(edit.artifact_path, edit.artifact_key, edit.artifact_type);
  if (stageOf(file) === 0) return;
  const at = edit.created_at;
  const plan = stageOf(file) < 3 ? null : planOf(edit, file);
  const own = readPrompt(catalogue, { prompt: circumstances.prompt, cited: edit.cited }, edit, handled);
  const branch = circumstances.branch;
  // What a turn says for itself ends what its goal said before.
  const speaks = own.cited.length > 0 || plan?.own === true;
  const said = speaks
    ? { ...own, how: 'the prompt cites' }
    : (circumstances.earlier
        .map((turn) => ({ ...readPrompt(catalogue, turn, edit, handled), how: 'an earlier prompt of its goal cites' }))
        .findLast(({ cited }) => cited.length > 0) ?? {
        ...own,
        cited: trackerEntries(catalogue, branch),
        how: `the branch ${branch} is named after`,
      });
  const served = stageOf(file) === 2 ? [] : servedBy(catalogue, said.cited, file, MAX_PROMPT_REQUIREMENTS);
  const designs = stageOf(file) < 3 ? [] : [...said.named, ...handled].filter(({ ref }) => ref.type === 'design');
  for (const { requirement, words, by } of served) {
    const isFor = plan && (plan.served.has(requirement) || (plan.own && plan.served.size === 0));
    const step = by?.part.type === 'plan' ? by.ref : isFor && plan.step.ref.type === 'plan' ? plan.step.ref : null;
    const ways = designs.flatMap((design) => wayThrough(catalogue, design, requirement, file));
    const [way] = ways.sort((a, b) => b.fit - a.fit);
    const evidence = `${said.how} ${words}${way ? `, and ${HOW[way.design.how]} ${way.design.path}` : ''}`;
    const stages = [requirement.ref, way?.ref, step, file].flatMap((ref) => ref ?? []);
    for (const [i, child] of stages.slice(1).entries())
      findings.claim(stages[i] as ArtifactRef, child, 'prompt', evidence, [requirement], { at });
  }
  if (served.length > 0) return;

  const [only, ...others] = said.cited;
  if (only && others.length === 0 && stageOf(only.ref) < stageOf(file))
    findings.claim(only.ref, file, 'prompt', `${said.how} ${only.part.key}`, [], { at });
  else if (plan) linkThrough(findings, plan.step, plan.served, file, { basis: plan.basis, evidence: plan.words, at });
  const read = sourcesAt(catalogue, edit.documents_read, 'read');
  for (const source of [...own.named, ...(read.length <= MAX_DOCUMENTS_READ && !plan ? read : [])])
    if (stageOf(source.ref) < stageOf(file) && !(plan && (source.ref.type === 'plan' || plan.served.size > 0)))
      linkSource(findings, source, file, edit);
}

/** Where in a design a requirement's way to a file goes. There is none through a design that is about other things. */
function wayThrough(
  catalogue: Catalogue,
  design: Source,
  requirement: Definition,
  file: ArtifactRef,
): { design: Source; ref: ArtifactRef; fit: number }[] {
  const sections = catalogue.parts.get(design.path) ?? [];
  const citing = sections.filter((section) => requirementsOf(catalogue, section).includes(requirement));
  const section =
    citing.find((each) => namesFile(catalogue, each.document, each.part.paths, file)) ??
    (citing.length === 1 ? citing[0] : null);
  if (section) return [{ design, ref: section.ref, fit: 2 }];
  const own = requirementsIn(catalogue, design.path);
  if (own.includes(requirement)) return [{ design, ref: design.ref, fit: 1 }];
  const feature = catalogue.documents.get(design.path)?.feature ?? null;
  const unrelated = feature === null ? own.length > 0 : feature !== requirement.document.feature;
  return design.how === 'read' && unrelated ? [] : [{ design, ref: design.ref, fit: 0 }];
}

/** A document passes a requirement on only where it is about that one alone. */
function linkSource(findings: Findings, { ref, path, how }: Source, file: ArtifactRef, edit: RevisionRecord): void {
  const basis = how === 'names' ? 'prompt' : 'read';
  const evidence = how === 'names' ? `the prompt names ${path}` : `the agent read ${path} before this change`;
  const [only, ...others] = requirementsIn(findings.catalogue, path);
  if (!only || others.length > 0) findings.claim(ref, file, basis, evidence, [], { at: edit.created_at });
  else if (ref.type !== 'design')
    findings.claim(only.ref, file, basis, `${evidence}, which is about ${only.part.key} alone`, [only], {
      at: edit.created_at,
    });
  else {
    findings.claim(only.ref, ref, basis, `${path} cites ${only.part.key} alone`, [only], { at: edit.created_at });
    findings.claim(ref, file, basis, evidence, [only], { at: edit.created_at });
  }
}

/** The requirements that a document defines or cites. */
function requirementsIn(catalogue: Catalogue, path: string): Definition[] {
  const ids = catalogue.documents.get(path)?.ids.map(({ text }) => text) ?? [];
  const parts = [...(catalogue.parts.get(path) ?? []), ...resolveIds(catalogue, ids, [scopesNamed(catalogue, [path])])];
  return [...new Set(parts.flatMap((part) => requirementsOf(catalogue, part)))];
}
