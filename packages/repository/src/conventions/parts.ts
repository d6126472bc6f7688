import type { IdRules } from '@throughline/core/citations';
import type { Block, Entry, Reader } from '@throughline/core/conventions';
import { type DocumentPart, sha256 } from '@throughline/core/records';
import { cutVisibly, gist } from '@throughline/core/text';
import { fileRoles, listsIn, type Role } from './file-roles.ts';
import { parseBlocks, unmarked } from './markdown.ts';
import { markOf } from './marks.ts';
import { idsIn, pathsIn } from './mentions.ts';
import { requireRoom, type Stretch } from './outline.ts';
import { symbolsIn } from './symbols.ts';

export const MAX_PART_TEXT = 8_000;
/** A tracker's file is stored again whenever one of its entries changes, so each is kept short. */
const MAX_ENTRY_TEXT = 1_000;
const MAX_TITLE = 120;

interface Reading {
  path: string;
  convention: Reader;
  rules: IdRules;
  roles: ReadonlyMap<number, Role>;
  /** Its front matter lists its files, so those in its prose are only mentioned. */
  hasList: boolean;
}

export function titleOf(text: string): string {
  return gist(unmarked(text.slice(0, 2_000)), MAX_TITLE);
}

/** Records leave an empty list out. */
export function unlessEmpty<T extends Record<string, unknown[] | undefined>>(
  lists: T,
): { [K in keyof T]?: NonNullable<T[K]> } {
  return Object.fromEntries(Object.entries(lists).filter(([, list]) => list?.length)) as {
    [K in keyof T]?: NonNullable<T[K]>;
  };
}

export function partOf(stretch: Stretch, { path, convention, rules, roles, hasList }: Reading): DocumentPart {
  const { key, type, start, blocks, within, section, local, names, above } = stretch;
  const ids = idsIn(blocks, rules);
  const mark = section ? undefined : markOf(blocks);
  const body = blocks.slice(1).filter(({ kind }) => kind !== 'fence');
  const lines = [...(start.kind === 'heading' ? [] : [stretch.title]), ...body.map(written)];
  const namesFiles = !(section && hasList) && (convention.namesFiles?.(stretch, path) ?? true);
  const naming = namesFiles === 'in lists' ? listsIn(blocks, roles) : namesFiles ? blocks : [];
  const paths = pathsIn(naming, roles, type);
  const symbols =
    naming[0]?.line === start.line && type === 'plan' && !section && paths.length === 0 ? symbolsIn(blocks) : [];
  return {
    key,
    type,
    title: titleOf(stretch.title) || titleOf(body[0]?.text.replace(/^\*\*[\w ]{1,30}(?::\*\*|\*\*:)/, '') ?? '') || key,
    text: cutVisibly(lines.join('\n').trim(), MAX_PART_TEXT),
    line: start.line,
    ...(within === undefined ? {} : { within }),
    ...(section && { section }),
    ...(local && { local }),
    ...(mark && { mark }),
    text_hash: wordsHash([stretch.title, ...blocks.slice(1).map(({ text }) => text)]),
    changed_at: null,
    ids: convention.cited?.(ids, { path, type, blocks }) ?? (type === 'requirement' ? [] : ids),
    paths,
    ...unlessEmpty({ names, above, symbols }),
  };
}

/** An issue tells of many files. Only those that it lists as files to change are its own. */
export function entryParts(entries: readonly Entry[]): DocumentPart[] {
  requireRoom(entries.length);
  // A later line is a newer version of the same entry.
  return [...new Map(entries.map((entry) => [entry.key, entry])).values()].map(
    ({ key, type, title, line, body, within, mark }) => {
      const blocks = /file/i.test(body) ? parseBlocks(body) : [];
      const listed = pathsIn(blocks, fileRoles(blocks), 'plan').filter((mention) => mention.listed);
      return {
        key,
        type,
        title: titleOf(title) || key,
        text: cutVisibly(body.trim(), MAX_ENTRY_TEXT),
        line,
        ...(within === undefined ? {} : { within }),
        ...(mark && { mark }),
        text_hash: wordsHash([title, body]),
        changed_at: null,
        ids: [],
        paths: listed.map(({ text }) => ({ text, line })),
      };
    },
  );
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
