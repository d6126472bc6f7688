import { featureOf, findPaths, idFamily, idKey } from '@throughline/core/citations';
import { CONVENTIONS } from '@throughline/core/conventions';
import type { LinkingRules } from '@throughline/core/linking';
import { artifactType, isDocumentPath } from '@throughline/core/paths';
import type { DocumentRecord } from '@throughline/core/records';
import { fileRoles } from './file-roles.ts';
import { parseBlocks } from './markdown.ts';
import { idsIn, pathsIn } from './mentions.ts';
import { outlineOf } from './outline.ts';
import { entryParts, partOf, titleOf, unlessEmpty } from './parts.ts';
import { plain } from './plain.ts';

/** Tools' own templates and instructions, and records of the past, define nothing. */
const NOT_A_SOURCE =
  /(?:^|\/)(?:\.(?:specify|github)(?!\/(?:specs\/|features\/|\d{3,}-))|\.(?:claude|codex|gemini|cursor|opencode|pi|agents)|\.[\w-]+\/(?:commands?|prompts|workflows|skills|rules|agents)|_?templates?|fixtures|__fixtures__|testdata)\/|(?:^|[/_.-])(?:template|changelog)\.\w+$/i;

export type DocumentReading = Omit<DocumentRecord, 'id' | 'checkout' | 'present'>;

/**
 * What a Markdown file defines and mentions. Null for one that holds no requirements, design or plan. `defined` holds
 * the `idKey`s that documents with a better claim define.
 */
export function readDocument(
  path: string,
  text: string,
  rules: LinkingRules,
  defined: ReadonlySet<string> = new Set(),
): DocumentReading | null {
  const type = artifactType(path, rules.artifactTypes);
  const typed = type === 'spec' || type === 'design' || type === 'plan';
  if (!typed && type !== 'other') return null;
  if (NOT_A_SOURCE.test(path) && artifactType(path, { ...rules.artifactTypes, '**': 'other' }) === 'other') return null;
  if (!typed && !mayDefine(text)) return null;

  const known = CONVENTIONS.find((each) => each.recognises(path, text));
  const convention = known ?? plain;
  const about = { path, type, convention: convention.name, feature: featureOf(path)?.name ?? null };
  if (known?.data)
    return { ...about, title: known.label, parts: entryParts(known.data.entries(text)), ids: [], paths: [] };

  const blocks = parseBlocks(convention.visible?.(text) ?? text);
  // A design that goes on listing a dropped requirement must not bring it back, so there the whole family counts.
  const families = new Set(typed ? [...defined].map(idFamily) : []);
  const isDefinedElsewhere = (id: string): boolean => defined.has(idKey(id)) || families.has(idFamily(id));
  const { stretches, outside, repeated } = outlineOf(blocks, convention, { path, type, rules, isDefinedElsewhere });
  if (!typed && stretches.length === 0) return null;
  const roles = fileRoles(blocks);
  const paths = typed ? pathsIn(outside, roles, type) : [];
  const reading = { path, convention, rules, roles, hasList: paths.some(({ listed, block }) => listed && block === 1) };
  const ids = type === 'design' || type === 'plan' ? idsIn(outside, rules) : [];
  const names = convention.names?.(path);
  const heading = blocks.find(({ kind }) => kind === 'heading');
  const title = /^---\n(?:.*\n){0,20}?title: *['"]?(.*?)['"]?[ \t]*$/m.exec(blocks[0]?.text ?? '')?.[1];
  const opensWith = outside.flatMap(({ text }) => findPaths(text).map((found) => found.text)).filter(isDocumentPath);
  return {
    ...about,
    title: titleOf((heading?.depth === 1 ? heading.text : (title ?? names?.at(-1) ?? heading?.text)) ?? '') || null,
    parts: stretches.map((stretch) => partOf(stretch, reading)),
    ids: convention.cited?.(ids, { path, type: 'other', blocks: outside }) ?? ids,
    paths,
    ...unlessEmpty({ repeated, names, above: convention.above?.(path, opensWith) }),
  };
}

/** Spares the parser most of a documentation site. */
function mayDefine(text: string): boolean {
  return /^#.{0,80}(?:\d|requirements|stories)|~\d|^[=-]{3}/im.test(text);
}
