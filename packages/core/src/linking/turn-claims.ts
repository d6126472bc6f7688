import { type ArtifactRef, type ArtifactType, artifactRef, type RevisionRecord } from '../records/index.ts';
import { compareText } from '../text/index.ts';
import { type Catalogue, type Definition, fileRef } from './catalogue.ts';
import type { Claim } from './claim.ts';
import { Findings } from './findings.ts';
import { requirementsOf, resolveIds, scopesNamed } from './resolve-id.ts';
import { resolvePath } from './resolve-path.ts';
import { namesFile, type Served, servedBy } from './served.ts';

/** A prompt that cites more requirements is a pasted list, and a turn that reads more documents is browsing. */
export const MAX_PROMPT_REQUIREMENTS = 10;
export const MAX_DOCUMENTS_READ = 8;

const STAGES: Partial<Record<ArtifactType, number>> = { requirement: 0, spec: 0, design: 1, plan: 2 };
const stageOf = ({ type }: ArtifactRef): number => STAGES[type] ?? 3;

/** A document that a turn had to do with. */
interface Source {
  ref: ArtifactRef;
  path: string;
  how: 'names' | 'wrote' | 'read';
}

const HOW = { names: 'the prompt names', wrote: 'the turn wrote', read: 'the turn read' };

/** The links that one turn gives: from what its prompt cites and what it read, to the files that it changed. */
export function turnClaims(catalogue: Catalogue, revisions: readonly RevisionRecord[]): Claim[] {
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
  const seen = new Set<string>();
  for (const edit of edits) {
    const reading = JSON.stringify([edit.artifact_id, edit.cited, edit.documents_read]);
    if (!seen.has(reading)) linkEdit(findings, edit, handled);
    seen.add(reading);
  }
  return findings.claims;
}

function sourcesAt(catalogue: Catalogue, paths: readonly string[], how: Source['how']): Source[] {
  return [...new Set(paths)]
    .sort()
    .map((then) => (catalogue.documents.has(then) ? then : (catalogue.moved.get(then) ?? then)))
    .map((path) => ({ ref: fileRef(catalogue, path), path, how }))
    .filter(({ ref, path }) => stageOf(ref) < 3 || catalogue.documents.has(path));
}

function linkEdit(findings: Findings, edit: RevisionRecord, handled: readonly Source[]): void {
  const { catalogue } = findings;
  const file = artifactRef(edit.artifact_path, edit.artifact_key, edit.artifact_type);
  if (stageOf(file) === 0) return;
  const namedPaths = edit.cited.paths.flatMap((text) => {
    const onDisk = resolvePath(catalogue, text, null);
    const used = [...new Set(handled.map(({ path }) => path))].filter((path) => `/${path}`.endsWith(`/${text}`));
    return onDisk.length === 1 ? onDisk : used.length === 1 ? used : [];
  });
  const named = sourcesAt(catalogue, namedPaths, 'names');
  const hints = [
    [...edit.cited.ids, ...edit.cited.paths, ...namedPaths],
    edit.epic_id === null ? [] : [edit.epic_id],
    handled.filter(({ how }) => how === 'wrote').map(({ path }) => path),
    handled.map(({ path }) => path),
  ].map((names) => scopesNamed(catalogue, names));
  const cited = resolveIds(catalogue, edit.cited.ids, hints);
  const served = stageOf(file) === 2 ? [] : servedBy(catalogue, cited, file, MAX_PROMPT_REQUIREMENTS);
  const designs = stageOf(file) < 3 ? [] : [...named, ...handled].filter(({ ref }) => ref.type === 'design');
  for (const each of served) linkRequirement(findings, each, file, designs, edit.created_at);
  if (served.length > 0) return;

  const [only, ...others] = cited;
  if (only && others.length === 0 && stageOf(only.ref) < stageOf(file))
    findings.claim(only.ref, file, 'prompt', `the prompt cites ${only.part.key}`, [], edit.created_at);
  const read = sourcesAt(catalogue, edit.documents_read, 'read');
  for (const source of [...named, ...(read.length <= MAX_DOCUMENTS_READ ? read : [])])
    if (stageOf(source.ref) < stageOf(file)) linkSource(findings, source, file, edit);
}

function linkRequirement(
  findings: Findings,
  { requirement, words }: Served,
  file: ArtifactRef,
  designs: readonly Source[],
  at: string,
): void {
  const evidence = `the prompt cites ${words}`;
  const ways = designs.flatMap((design) => wayThrough(findings.catalogue, design, requirement, file));
  const [way] = ways.sort((a, b) => b.fit - a.fit);
  const through = way ? `${evidence}, and ${HOW[way.design.how]} ${way.design.path}` : evidence;
  findings.claim(requirement.ref, way?.ref ?? file, 'prompt', through, [requirement], at);
  if (way) findings.claim(way.ref, file, 'prompt', through, [requirement], at);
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
  const section = citing.find((each) => namesFile(each, file)) ?? (citing.length === 1 ? citing[0] : null);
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
  if (!only || others.length > 0) findings.claim(ref, file, basis, evidence, [], edit.created_at);
  else if (ref.type !== 'design')
    findings.claim(
      only.ref,
      file,
      basis,
      `${evidence}, which is about ${only.part.key} alone`,
      [only],
      edit.created_at,
    );
  else {
    findings.claim(only.ref, ref, basis, `${path} cites ${only.part.key} alone`, [only], edit.created_at);
    findings.claim(ref, file, basis, evidence, [only], edit.created_at);
  }
}

/** The requirements that a document defines or cites. */
function requirementsIn(catalogue: Catalogue, path: string): Definition[] {
  const ids = catalogue.documents.get(path)?.ids.map(({ text }) => text) ?? [];
  const parts = [...(catalogue.parts.get(path) ?? []), ...resolveIds(catalogue, ids, [scopesNamed(catalogue, [path])])];
  return [...new Set(parts.flatMap((part) => requirementsOf(catalogue, part)))];
}
