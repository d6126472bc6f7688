import { featureOf, idFamily, idKey } from '@throughline/core/citations';
import { type Block, CONVENTIONS, type Reader } from '@throughline/core/conventions';
import type { LinkingRules } from '@throughline/core/linking';
import { artifactType } from '@throughline/core/paths';
import { type DocumentPart, type DocumentRecord, sha256 } from '@throughline/core/records';
import { cutVisibly, gist } from '@throughline/core/text';
import { parseBlocks, unmarked } from './markdown.ts';
import { idsIn, pathsIn } from './mentions.ts';
import { outlineOf, type Stretch } from './outline.ts';
import { plain } from './plain.ts';

export const MAX_PART_TEXT = 8_000;
const MAX_TITLE = 120;

/** Tools' own templates and instructions, and records of the past, define nothing. */
const NOT_A_SOURCE =
  /(?:^|\/)(?:\.(?:specify|claude|codex|gemini|cursor|github|agents)|_?templates?|fixtures|__fixtures__|testdata)\/|(?:^|[/_.-])(?:template|changelog)\.\w+$/i;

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

  const convention = CONVENTIONS.find((each) => each.recognises(path, text)) ?? plain;
  const blocks = parseBlocks(convention.visible?.(text) ?? text);
  // A design that goes on listing a dropped requirement must not bring it back, so there the whole family counts.
  const families = new Set(typed ? [...defined].map(idFamily) : []);
  const isDefinedElsewhere = (id: string): boolean => defined.has(idKey(id)) || families.has(idFamily(id));
  const { stretches, outside, repeated } = outlineOf(blocks, convention, { type, rules, isDefinedElsewhere });
  if (!typed && stretches.length === 0) return null;
  const heading = blocks.find(({ kind }) => kind === 'heading');
  return {
    path,
    type,
    convention: convention.name,
    title: heading ? titleOf(heading.text) : null,
    feature: featureOf(path)?.name ?? null,
    parts: stretches.map((stretch) => partOf(stretch, convention, rules)),
    ids: type === 'design' || type === 'plan' ? idsIn(outside, rules) : [],
    paths: typed ? pathsIn(outside) : [],
    ...(repeated.length > 0 ? { repeated } : {}),
  };
}

/** Spares the parser most of a documentation site. */
function mayDefine(text: string): boolean {
  return /^#.{0,80}(?:\d|requirements|stories)|~\d|^[=-]{3}/im.test(text);
}

function titleOf(text: string): string {
  return gist(unmarked(text.slice(0, 2_000)), MAX_TITLE);
}

function partOf(stretch: Stretch, convention: Reader, rules: LinkingRules): DocumentPart {
  const { key, type, start, blocks, within } = stretch;
  const ids = idsIn(blocks, rules);
  const body = blocks.slice(1).filter(({ kind }) => kind !== 'fence');
  const lines = [...(start.kind === 'heading' ? [] : [stretch.title]), ...body.map(written)];
  return {
    key,
    type,
    title: titleOf(stretch.title) || titleOf(body[0]?.text.replace(/^\*\*[\w ]{1,30}(?::\*\*|\*\*:)/, '') ?? '') || key,
    text: cutVisibly(lines.join('\n').trim(), MAX_PART_TEXT),
    line: start.line,
    ...(within === undefined ? {} : { within }),
    ...(stretch.section && { section: true }),
    text_hash: wordsHash([stretch.title, ...blocks.slice(1).map(({ text }) => text)]),
    changed_at: null,
    ids: convention.cited?.(ids, stretch) ?? (type === 'requirement' ? [] : ids),
    paths: convention.tagsOnly && !stretch.section ? [] : pathsIn(blocks),
  };
}

function written({ kind, text, depth, number }: Block): string {
  return kind === 'item' ? `${'  '.repeat(depth - 1)}${number ? `${number}.` : '-'} ${text}` : text;
}

/** Wrapping, emphasis, ticked boxes and a status line leave a requirement's meaning as it was. */
function wordsHash(texts: readonly string[]): string {
  const words = texts
    .map((text) => text.replace(/^\[[ xX~/-]\]/, '').replace(/^\W{0,4}Status\W{0,3}:.*$/gim, ''))
    .join('')
    .replace(/[\s*_`\\✅]+/g, '');
  return sha256(words.normalize('NFC')).slice(0, 16);
}
