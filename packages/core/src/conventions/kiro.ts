import { withoutCheckbox } from './blocks.ts';
import type { Convention } from './convention.ts';

const FOLDER = /(?:^|\/)\.kiro\/specs\/([^/]+)(?=\/)/;

/** `.kiro/specs/slug/`. The key `3.2` is item 2 under `### Requirement 3`; only `bugfix.md` writes such keys out. */
export const kiro: Convention = {
  name: 'kiro',
  label: 'Kiro',
  // Kiro keeps its own settings in the home folder's `.kiro`, so that alone is no sign of a project.
  homes: ['.kiro/specs'],
  featureFolder: FOLDER,
  featureId: null,
  featureBranch: null,
  documentType: null,
  recognises: (path) => FOLDER.test(path),
  visible: null,
  tagsOnly: false,
  cited: null,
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
    return around.plain();
  },
};
