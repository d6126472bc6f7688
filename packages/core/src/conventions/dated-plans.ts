import type { ArtifactType, Mention } from '../records/index.ts';
import { type Block, linesOf, withoutCheckbox } from './blocks.ts';
import type { Convention, Opening } from './convention.ts';
import { isDated, listedIds, numbered, slugOf, stemOf, undated } from './spelling.ts';

const PLANS = /(?:^|\/)plans\/[^/]+$/;
const SHORT_ID = /^\**(R\d{1,3}[a-z]?)(?:\**[.:：]\**|\*\*| [–—-]) +(.*)$/s;
const SHORT_IDS = /(?<![\w./-])R(\d{1,3})([a-z]?)(?:(?: ?[-–—] ?| through | to )R(\d{1,3}))?(?!\w)/g;
const KIND = /-(plan|implementation|design|spec|requirements)$/;
const TYPES: Record<string, ArtifactType> = { design: 'design', requirements: 'spec', plan: 'plan' };
/** Numbered like tasks, but nothing to be done. */
const NOT_WORK = /^(?:option|alternative|approach|decision|question|risk|example|scenario|finding|appendix|[dqrv])$/i;

/** What a plan, its design and its requirements have in common: their name without its date and its kind. */
function topicOf(path: string): string {
  const topic = undated(stemOf(path).toLowerCase()).replace(KIND, '').replace(KIND, '');
  return topic.replace(/^(?:feat|fix|refactor|docs|chore)-/, '');
}

/** The last word and the folder decide, since the others are the topic's: `2026-03-01-review-mode-plan.md`. */
function typeOf(path: string): ArtifactType | null {
  if (!isDated(stemOf(path))) return null;
  return TYPES[KIND.exec(stemOf(path))?.[1] ?? ''] ?? (PLANS.test(path) ? 'plan' : null);
}

/**
 * `plans/2026-03-01-slug.md` with `### Task 1` or `## Phase 2`, and any document with a list of `R1.`, `R2.`. Both kinds
 * of number start again in each document.
 */
export const datedPlans: Convention = {
  name: 'dated-plans',
  label: 'dated plans and R1 lists',
  homes: [],
  featureFolder: null,
  featureId: null,
  featureBranch: null,
  documentType: typeOf,
  recognises: (path, text) => isDated(stemOf(path)) || PLANS.test(path) || /^(?:[-*] |#+ )?\**R1\**[.:] /m.test(text),
  data: null,
  visible: null,
  opening(block, { type, plain, enclosing, headings }) {
    if (block.kind === 'fence') return null;
    const [, key, title = ''] = SHORT_ID.exec(withoutCheckbox(block.text)) ?? [];
    // Risks and review findings are numbered the same way.
    const isAside = /risk|finding|review|recommend/i.test(headings.findLast(({ depth }) => depth > 1)?.text ?? '');
    const isInTask = enclosing?.type === 'plan' && !enclosing.section;
    if (key) return type === 'other' || isAside || isInTask ? null : { key, type: 'requirement', title, local: true };
    const usual = plain();
    if (usual) return usual.type === 'plan' && /^[\d.]+$/.test(usual.key) ? { ...usual, local: true } : usual;
    return type === 'plan' ? task(block) : null;
  },
  cited(ids, { type, blocks }) {
    if (type === 'requirement') return null;
    const all = [...ids, ...shortIds(blocks)];
    const listed = listedIds(all, blocks);
    return type === 'plan' && listed.length > 0 ? listed : all;
  },
  // A short requirement mentions files to say how things stand, and its plan says which to change.
  namesFiles: ({ type, local }) => !local || (type !== 'requirement' && 'in lists'),
  names(path) {
    const type = typeOf(path.toLowerCase()) ?? (PLANS.test(path) ? 'plan' : 'design');
    return type === 'plan' ? [stemOf(path), topicOf(path)] : [`${type} of ${topicOf(path)}`];
  },
  above: (path, paths) => [
    ...paths.filter((each) => isDated(stemOf(each)) && !PLANS.test(each)).slice(0, 1),
    `design of ${topicOf(path)}`,
    `spec of ${topicOf(path)}`,
  ],
  namesIn: null,
  deferred: null,
};

function task(block: Block): Opening | null {
  const isItem = block.kind === 'item' && block.depth === 1 && /^\[.\] \*\*|^(?:\[.\] )?\**U\d/.test(block.text);
  const found = isItem || (block.kind === 'heading' && block.depth > 1) ? numbered(withoutCheckbox(block.text)) : null;
  if (!found || NOT_WORK.test(found.word) || /^(?!implementation )\S+ /i.test(found.word)) return null;
  const key = found.word.length === 1 ? found.word + found.number : `${slugOf(found.word)}-${found.number}`;
  // What follows such an item belongs to it, though it is seldom indented.
  return { key, type: 'plan', title: found.title.split('\n', 1)[0] ?? '', local: true, flat: isItem };
}

function shortIds(blocks: readonly Block[]): Mention[] {
  return linesOf(blocks).flatMap(({ text, line, block }) =>
    [...text.matchAll(SHORT_IDS)].flatMap(([, first, letter, last]) =>
      Array.from({ length: Math.max(1, Number(last ?? first) - Number(first) + 1) }, (_, i) => ({
        text: `R${Number(first) + i}${i === 0 ? letter : ''}`,
        line,
        block,
      })),
    ),
  );
}
