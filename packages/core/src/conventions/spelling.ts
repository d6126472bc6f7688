import type { Mention } from '../records/index.ts';
import { type Block, linesOf } from './blocks.ts';

const DATE = /^\d{4}-\d\d-\d\d[-_](?:\d{3}-)?/;

/** A file's name without its folders and its extension. */
export function stemOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1).replace(/\.\w+$/, '');
}

export function isDated(name: string): boolean {
  return DATE.test(name);
}

export function undated(name: string): string {
  return name.replace(DATE, '');
}

export function slugOf(words: string): string {
  return (words.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join('-').slice(0, 120);
}

/** What two spellings of one name share: `Plan 14-04` and `plan 14-4`. */
export function nameKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/[-_ ]+/g, '-')
    .replace(/(?<!\d)0+(?=\d)/g, '');
}

const NUMBERED =
  /^[^\p{L}\p{N}]{0,8}(\p{L}[\p{L}\p{M}'’ -]{0,30}?) ?(\d{1,3}(?:\.\d{1,3}){0,3}[a-z]?)(?:\*\*)? ?(?:[:：.、–—-](?!\d)(?:\*\*)?|$|(?=[(（]))\s*(.*)$/su;

/** `Phase 2: Title` in any language: a word or a few, a number, and a mark before the title. */
export function numbered(text: string): { word: string; number: string; title: string } | null {
  const [, word, number = '', title = ''] = NUMBERED.exec(text.slice(0, 500)) ?? [];
  return word === undefined ? null : { word, number, title };
}

const FIELD = /^[*_]{0,2}\p{L}[\p{L}\p{M} ()]{0,30}(?:[:：][*_]{0,2}|[*_]{1,2}[:：])\s*[[*`'"]*/u;

/** The ids of the fields that list ids, as `**Requirements**: A-1, A-2` does and `**Goal**: Prepare for A-3` doesn't. */
export function listedIds(ids: readonly Mention[], blocks: readonly Block[]): Mention[] {
  const lists = linesOf(blocks).filter(({ text, line }) => {
    const label = FIELD.exec(text)?.[0];
    return label && ids.some((id) => id.line === line && text.startsWith(id.text, label.length));
  });
  return ids.filter((id) => lists.some(({ line }) => line === id.line)).map((id) => ({ ...id, listed: true }));
}

/** A feature's plans go by the name of its folder. */
export function featureNames(folder: RegExp): (path: string) => string[] {
  return (path) => (/^tasks?\b/i.test(stemOf(path)) ? (folder.exec(path)?.slice(1, 2) ?? []) : []);
}
