import { idFamily, idKey } from '@throughline/core/citations';
import type { Block, Opening, Reader } from '@throughline/core/conventions';
import { ThroughlineError } from '@throughline/core/errors';
import type { Mention } from '@throughline/core/records';
import { unmarked } from './markdown.ts';
import { type PlainDocument, plainOpening } from './plain.ts';

export const MAX_PARTS = 5_000;

export function requireRoom(parts: number): void {
  if (parts > MAX_PARTS)
    throw new ThroughlineError('LIMIT_EXCEEDED', `it has over ${MAX_PARTS} requirements, tasks or sections. Split it.`);
}

/** A part with its own blocks, without those of the parts inside it. */
export interface Stretch extends Opening {
  start: Block;
  blocks: Block[];
  within: string | undefined;
}

export interface Outline {
  stretches: Stretch[];
  outside: Block[];
  repeated: Mention[];
}

/** Sorts a document's blocks into its parts. */
export function outlineOf(blocks: readonly Block[], convention: Reader, document: PlainDocument): Outline {
  const { path, type } = document;
  const headings = headingsOver(blocks);
  const listed = underRequirementsHeading(blocks);
  const openingAt = (i: number, enclosing: Opening | null): Opening | null =>
    convention.opening(blocks[i] as Block, {
      path,
      type,
      headings: headings[i] ?? [],
      enclosing,
      plain: () => plainOpening(blocks[i] as Block, listed.has(i), document),
      previous: blocks[i - 1],
      next: blocks[i + 1],
    });

  // A summary list or table may repeat the ids that headings define. The most prominent form defines each.
  const best = new Map<string, number>();
  const restarting = new Set<string>();
  for (const [i, block] of blocks.entries()) {
    const { key, local, type } = openingAt(i, null) ?? {};
    if (key === undefined) continue;
    if ((idFamily(key) === 'AC' || (local && type === 'plan')) && best.has(idKey(key))) restarting.add(idFamily(key));
    best.set(idKey(key), Math.max(best.get(idKey(key)) ?? 0, prominence(block)));
  }

  const outline: Outline = { stretches: [], outside: [], repeated: [] };
  const taken = new Map<string, number>();
  const open: Stretch[] = [];
  const titled = blocks.filter(({ kind, depth }) => kind === 'heading' && depth === 1).length === 1;
  for (const [i, block] of blocks.entries()) {
    const ended = open.findIndex((stretch) => ends(stretch, block));
    if (ended >= 0) open.length = ended;
    let opening = openingAt(i, open.at(-1) ?? null);
    if (opening && !opening.flat && prominence(block) < (best.get(idKey(opening.key)) ?? 0)) opening = null;
    // Criteria or steps that are numbered afresh under each requirement or task are only its words.
    if (opening && open.some(({ section }) => !section) && restarting.has(idFamily(opening.key))) opening = null;
    if (opening?.flat) open.length = 0;
    if (opening && taken.has(opening.key)) {
      if (opening.type !== 'plan') outline.repeated.push({ text: opening.key, line: block.line });
      open.push({ ...opening, start: block, blocks: [], within: undefined });
      continue;
    }
    const sectioned = (type === 'design' || type === 'plan') && open.every(({ section }) => section);
    if (!opening && sectioned && block.kind === 'heading' && block.text !== '' && !(titled && block.depth === 1))
      opening = { key: sectionKey(block.text, taken), type, title: block.text, section: true };
    if (opening) {
      const stretch = { ...opening, start: block, blocks: [], within: open.at(-1)?.key };
      taken.set(opening.key, 0);
      requireRoom(outline.stretches.push(stretch));
      open.push(stretch);
    }
    (open.at(-1)?.blocks ?? outline.outside).push(block);
  }
  return outline;
}

function headingsOver(blocks: readonly Block[]): (readonly Block[])[] {
  let open: readonly Block[] = [];
  return blocks.map((block) => {
    if (block.kind !== 'heading') return open;
    const over = open.filter(({ depth }) => depth < block.depth);
    open = [...over, block];
    return over;
  });
}

const REQUIREMENTS_HEADING = /^[^a-z]{0,20}(?:[a-z-]{1,20} ){0,2}(?:requirements|user stories)[^a-z]{0,20}$/i;
const CITING_HEADING = /\b(?:related|covered|addressed|linked|to|of|against|by)\b/i;

function underRequirementsHeading(blocks: readonly Block[]): Set<number> {
  const under = new Set<number>();
  let level: number | null = null;
  for (const [i, { kind, depth, text }] of blocks.entries()) {
    if (kind === 'heading' && depth <= (level ?? depth))
      level = REQUIREMENTS_HEADING.test(text) && !CITING_HEADING.test(text) ? depth : null;
    else if (level !== null) under.add(i);
  }
  return under;
}

function prominence({ kind, text }: Block): number {
  return kind === 'heading' ? 4 : kind === 'row' ? 1 : /^(?:\[.\] )?\*\*|^\[.\] /.test(text) ? 3 : 2;
}

function ends({ start, flat }: Stretch, block: Block): boolean {
  if (block.kind === 'heading') return flat === true || start.kind !== 'heading' || block.depth <= start.depth;
  if (start.kind === 'heading' || flat) return false;
  if (start.kind === 'row') return true;
  if (start.kind === 'paragraph') return block.depth <= start.depth && block.kind !== 'fence';
  return block.depth < start.depth || (block.kind === 'item' && block.depth === start.depth);
}

/** The heading's anchor, as code hosts make it. */
function sectionKey(heading: string, taken: Map<string, number>): string {
  const slug = unmarked(heading.slice(0, 200))
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N} _-]/gu, '');
  const first = slug.trim().replaceAll(' ', '-') || 'section';
  let key = first;
  while (taken.has(key)) {
    taken.set(first, (taken.get(first) ?? 0) + 1);
    key = `${first}-${taken.get(first)}`;
  }
  return key;
}
