import { findIds, type IdRules, isCertainId, isTaskId } from '@throughline/core/citations';
import { type Block, isFeatureId, type Opening, type Reader, withoutCheckbox } from '@throughline/core/conventions';
import type { ArtifactType } from '@throughline/core/records';

const DECORATION =
  /^(?:<a [^>]{0,200}>(?:<\/a>)?|\d+(?:\.\d+)*\.?\s+|[*_`[(\s]|\p{Extended_Pictographic}|\uFE0F){0,20}/u;
const SEPARATOR = /^(?:[*_`\])]|\s)*(?:[:.|：–—-]\s*)?(?:\*\*\s+)?/;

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

export interface PlainDocument {
  path: string;
  type: ArtifactType;
  rules: IdRules;
  /** Whether a document with a better claim defines such an id, so that this one can only be citing it. */
  isDefinedElsewhere(id: string): boolean;
}

/**
 * Headings, list items and table rows that start with an id: `## US-01 Cart total`, `- **FR-001**: …`. A block is
 * `listed` if it lies under a heading such as `Requirements` or `User stories`.
 */
export function plainOpening(
  block: Block,
  listed: boolean,
  { type, rules, isDefinedElsewhere }: PlainDocument,
): Opening | null {
  const found = block.kind === 'fence' ? null : leadingId(block, rules);
  if (!found || isFeatureId(found.id)) return null;
  const { id, title } = found;
  const own = rules.idPattern !== null && new RegExp(`^(?:${rules.idPattern})$`).test(id);
  if (isTaskId(id) && !own) return type === 'plan' ? { key: keyOf(id), type, title } : null;
  const prominent = listed || (type === 'other' && block.kind === 'heading');
  const unmistakable = prominent && !id.includes(' ') && isCertainId(id, rules) && !isDefinedElsewhere(id);
  return type === 'spec' || unmistakable ? { key: keyOf(id), type: 'requirement', title } : null;
}

/** Reads the documents that no convention recognises. */
export const plain: Reader = {
  name: 'markdown',
  visible: null,
  opening: (_block, around) => around.plain(),
  cited: null,
  namesFiles: null,
  names: null,
  above: null,
};
