import type { Block } from '@throughline/core/conventions';
import type { Mark } from '@throughline/core/records';

const BOX = /^\[([ xX~/-])\]/;
/** Kiro stars the tasks that may be skipped, mostly tests. Leaving one open says nothing of the work. */
const SKIPPED = /^\[ \]\\?\*\s/;
const STATUS = /^\W{0,4}Status\W{0,3}:[*_\s]*(.{1,80})/im;
const STATUSES: [RegExp, Mark][] = [
  [/^\P{L}*(?:in[ _-]progress|partial|started)/iu, 'started'],
  [/^\P{L}*(?:not (?:started|implemented)|to ?do|pending|planned|backlog)\b|^\[ \]/iu, 'open'],
  [/^\P{L}*(?:done|completed?|implemented|shipped)\b|^(?:\[x\]|✅)\W*$/iu, 'done'],
];

/** How far a part says that its work has come: by its own box, else its status line, else the boxes inside it. */
export function markOf([first, ...rest]: readonly Block[]): Mark | undefined {
  const prose = rest.filter(({ kind }) => kind !== 'fence');
  if (SKIPPED.test(first?.text ?? '')) return undefined;
  const own = first && boxOf(first);
  if (own) return own;
  const status = prose.map(({ text }) => STATUS.exec(text)?.[1]).find(Boolean) ?? '';
  const stated = STATUSES.find(([words]) => words.test(status))?.[1];
  if (stated) return stated;
  if (first?.kind === 'heading' && /✅\s*(?:$|done|complete)/i.test(first.text)) return 'done';
  const boxes = new Set(prose.flatMap((block) => boxOf(block) ?? []));
  return boxes.size > 1 ? 'started' : [...boxes][0];
}

function boxOf({ kind, text }: Block): Mark | undefined {
  const box = kind === 'item' ? BOX.exec(text)?.[1] : undefined;
  return box === undefined ? undefined : box === ' ' ? 'open' : box.toLowerCase() === 'x' ? 'done' : 'started';
}
