import type { Convention } from './convention.ts';
import { plain, withoutCheckbox } from './plain.ts';

/** `.kiro/specs/slug/`. The key `3.2` is item 2 under `### Requirement 3`; only `bugfix.md` writes such keys out. */
export const kiro: Convention = {
  name: 'kiro',
  recognises: (path) => /(?:^|\/)\.kiro\/specs\/[^/]+\//.test(path),
  opening(block, around) {
    const { type, enclosing } = around;
    if (type === 'other' || block.kind === 'fence') return null;
    const [, number, title = ''] =
      /^(?:\*\*)?(\d+(?:\.\d+)*)\.?(?:\*\*)?\s+(.*)$/s.exec(withoutCheckbox(block.text)) ?? [];
    if (type === 'plan' && number && block.kind === 'item' && block.text.startsWith('['))
      return { key: number, type, title };
    if (type === 'spec' && block.kind !== 'heading') {
      if (number?.includes('.')) return { key: number, type: 'requirement', title };
      if (block.number && block.depth === 1 && enclosing)
        return { key: `${enclosing.key}.${block.number}`, type: 'requirement', title: block.text };
    }
    return plain.opening(block, around);
  },
};
