import { findIds, type IdRules, isCertainId, isTaskId } from '@throughline/core/citations';
import type { Convention } from './convention.ts';
import type { Block } from './markdown.ts';

const CHECKBOX = /^\[[ xX~/-]\]\\?\*?\s+/;
const DECORATION =
  /^(?:<a [^>]{0,200}>(?:<\/a>)?|\d+(?:\.\d+)*\.?\s+|[*_`[(\s]|\p{Extended_Pictographic}|\uFE0F){0,20}/u;
const SEPARATOR = /^(?:[*_`\])]|\s)*(?:[:.|：–—-]\s*)?(?:\*\*\s+)?/;

export function withoutCheckbox(text: string): string {
  return text.replace(CHECKBOX, '');
}

/** The one id that a block starts with, and the words after it. */
function leadingId(block: Block, rules: IdRules): { id: string; title: string } | null {
  const text = withoutCheckbox(block.text).replace(DECORATION, '');
  const label = /^(?:user story|story|requirement|task):? +(?=[A-Z]+-?[A-Z]?\d)/i.exec(text)?.[0] ?? '';
  const start = text.slice(label.length);
  // Anywhere but at the start of a task, `T1` is as likely a type parameter or a time.
  const [short] = /^T\d(?![\w.]\w|\w)/.exec(start) ?? [];
  const [first, second] = short ? [{ text: short, index: 0 }] : findIds(start.slice(0, 250), rules);
  if (first?.index !== 0 || second?.index === 0 || first.text.includes('~')) return null;
  const spelled = first.text.includes(' ');
  const length = spelled ? (/^[^\d]*[\d.]*\d/.exec(start)?.[0].length ?? 0) : first.text.length;
  const rest = start.slice(length);
  // A link or a list of ids refers to requirements that are defined elsewhere.
  if (/^[*_`]*(?:\]\(|[,/'’])/.test(rest) || (spelled && /^\w+s\b|^[^\d]*:/i.test(start))) return null;
  const marked = /^(?:\*\*|__|\s?[:：|]|\s[–—-]\s)/.test(rest);
  const title = rest.replace(SEPARATOR, '');
  if (block.kind === 'heading') return { id: first.text, title };
  if (title === '' && block.kind !== 'paragraph') return null;
  const bold = /^(?:\*\*|__)/.test(block.text);
  const listed = block.kind === 'item' && (isCertainId(first.text, rules) || /^\p{Lu}/u.test(title));
  return marked || bold || listed ? { id: first.text, title } : null;
}

/** `User Story 1` has the key `US1`. `Requirement 3` and `Task 1.2` go by their numbers. */
function keyOf(id: string): string {
  return id.replace(/^User Story /, 'US').replace(/^(?:Requirement|Task) /, '');
}

/** Headings, list items and table rows that start with an id: `## US-01 Cart total`, `- **FR-001**: …`. */
export const plain: Convention = {
  name: 'markdown',
  recognises: () => true,
  opening(block, { type, rules, listed, isDefinedElsewhere }) {
    const found = block.kind === 'fence' ? null : leadingId(block, rules);
    if (!found || /^P\d+-F\d+$/.test(found.id)) return null;
    const { id, title } = found;
    const own = rules.idPattern !== null && new RegExp(`^(?:${rules.idPattern})$`).test(id);
    if (isTaskId(id) && !own) return type === 'plan' ? { key: keyOf(id), type, title } : null;
    const prominent = listed || (type === 'other' && block.kind === 'heading');
    const unmistakable = prominent && !id.includes(' ') && isCertainId(id, rules) && !isDefinedElsewhere(id);
    return type === 'spec' || unmistakable ? { key: keyOf(id), type: 'requirement', title } : null;
  },
};
