import type { Block } from '@throughline/core/conventions';

/** What a document says of the paths on a line: that they are the list of files to change, or only there to be read. */
export type Role = 'listed' | 'read';

const words = (list: string): Set<string> => new Set(list.split(' '));

const CHANGING = words(
  'modify modified create created change changed changes edit update add delete remove touch touched affected new',
);
const READING = words(
  'context contexts background reference references referenced see read reading sources patterns pattern prior related ' +
    'research learnings dependencies depends consumes alternatives considered rejected links current existing verify ' +
    'verification run non-goals out unchanged untouched not import imports input keep trade-offs tradeoffs questions risks ' +
    'contexte contexto kontext références referencias referências referenzen контекст ссылки 参考 参照 背景 上下文 参考资料 参考資料 참고 배경',
);
const FILES = words(
  'file files affects fichier fichiers archivo archivos arquivo arquivos datei dateien файл файлы 文件 ファイル 파일',
);
const FILLERS = words(
  'and & open to the of for also first do follow reuse mirror art code state analysis relevant key work docs documents ' +
    'documentation execution external institutional options scope problem statement only further test tests source',
);

/** A label's role goes by all of its words, so that `Auth context provider` has none. */
function roleOf(label: string): Role | 'work' | null {
  const all: string[] = label.toLowerCase().match(/[\p{L}\p{M}&]+(?:-goals|-offs)?/gu) ?? [];
  if (!all.every((word) => [CHANGING, READING, FILES, FILLERS].some((set) => set.has(word)))) return null;
  const has = (set: Set<string>): boolean => all.some((word) => set.has(word));
  if (has(READING) && (!has(CHANGING) || all.includes('not'))) return 'read';
  return has(FILES) ? 'listed' : has(CHANGING) ? 'work' : null;
}

const LABEL = /^(?:<([a-z_]+)>|\*\*([^*`/]{1,50})\*\*\s*(?:[:：]|$)|[*_]{0,2}([^*`/:：]{1,50})[:：](?!\/))/;

interface Open {
  /** Headings are below zero, so that everything else lies in them. */
  depth: number;
  role: ReturnType<typeof roleOf>;
}

/** The role of each line that has one: from its own label, else its list's or field's, else its headings'. */
export function fileRoles(blocks: readonly Block[]): Map<number, Role> {
  const roles = new Map<number, Role>();
  let open: Open[] = [];
  let tag: Open['role'] = null;
  const closeAt = (depth: number): void => {
    open = open.filter((each) => each.depth < depth);
  };
  for (const block of blocks) {
    const depth = block.kind === 'heading' ? block.depth - 7 : block.depth;
    if (block.kind === 'heading' || block.kind === 'item') closeAt(depth);
    else if (block.kind === 'paragraph') closeAt(depth === 0 ? 0 : depth + 0.5);
    if (block.kind === 'heading') {
      tag = null;
      open.push({ depth, role: block.depth > 1 ? roleOf(block.text) : null });
    }
    for (const [i, text] of block.text.split('\n').entries()) {
      const [, tagged, bold, bare] =
        (block.kind === 'fence' || block.kind === 'heading' ? null : LABEL.exec(text.trim())) ?? [];
      if (tagged) tag = roleOf(tagged);
      else if (bold ?? bare) {
        const at = depth === 0 || (block.kind === 'item' && i === 0) ? depth : depth + 0.5;
        closeAt(at);
        open.push({ depth: at, role: roleOf(bold ?? bare ?? '') });
      }
      const stated = [...open.map(({ role }) => role), tag];
      const role = stated.findLast((each) => each !== null);
      if (role === 'read') roles.set(block.line + i, role);
      else if (stated.includes('listed')) roles.set(block.line + i, 'listed');
      if (/<\/[a-z_]+>\s*$/.test(text)) tag = null;
    }
  }
  return roles;
}

const LEFT_ALONE = /^\S+(?: (?:needs no|(?:is|are|stays?|remains?) (?:unchanged|untouched|exempt))| \|.*\| keep\b)/i;
const POINTS_AT =
  /(?:\b(?:cf\.?|except|other than|like|per|mirror(?:s|ing)?|similar to|same as|based on|modell?ed (?:on|after)|as (?:done )?in|refer to|(?:do not|don't|never) (?:touch|modify|change|edit)|(?:patterns?|conventions?|approach|style) (?:of|in|from|as|used in)|(?:import|reus|follow)(?:e|ed|ing|s)? (?:[^.;:\n]{1,60} )?from)(?: the)?(?: existing)? [`*[(]*)$/i;

/** Whether the words around a path only point at it: "as in x", "import y from x". A design's "see x" says where it is built. */
export function isPointedAt(text: string, index: number, inPlan: boolean): boolean {
  const before = text.slice(Math.max(0, index - 90), index);
  if (inPlan && /\bsee [`*[(]*$/i.test(before)) return true;
  if (LEFT_ALONE.test(text.slice(index, index + 200))) return true;
  return /^@\.?[\w/]/.test(text.slice(index, index + 3)) || POINTS_AT.test(before);
}

const ONLY_LOOKS = /^(?:\[.\] )?[\d.* ]*(?:Step \d+: )?(?:confirm|verify|check|run|re-?run|read|review|inspect)\b/i;

/**
 * Of a text that argues as much as it plans, what asks for files: headings, items and lists of files. An item that
 * starts with a path is about that file, and what follows its dash only explains.
 */
export function listsIn(blocks: readonly Block[], roles: ReadonlyMap<number, Role>): Block[] {
  return blocks.flatMap((block) => {
    const { kind, text, line } = block;
    if (kind === 'item' && ONLY_LOOKS.test(text)) return [];
    if (kind === 'item') return { ...block, text: text.replace(/^(`[^`]+\.\w+`[^`]{0,20}?) [–—-]{1,2} .*$/s, '$1') };
    return kind === 'heading' || text.split('\n').some((_, i) => roles.get(line + i) === 'listed') ? block : [];
  });
}
