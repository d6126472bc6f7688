import { linesOf, withoutCheckbox } from './blocks.ts';
import type { Convention } from './convention.ts';
import { featureNames, numbered } from './spelling.ts';

const FOLDER = /(?:^|\/)\.kiro\/specs\/([^/]+)(?=\/)/;
/** `_需求: 1.1, 1.2_`: an emphasised label that isn't English, and nothing but numbers, the first with a dot. */
const CRITERIA =
  /^(?:_|\*\*)(?!depend|prereq|blocked|after|task|version|estimate|time|effort)[\p{L}\p{M} :：]{1,40}[:： ](?:\*\*)? ?(\d+\.\d[\d.,，、 –~-]{0,300})(?:_|\*\*)?$/iu;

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
  namesFiles: null,
  names: featureNames(FOLDER),
  above: null,
  data: null,
  namesIn: null,
  deferred: null,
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
    const usual = around.plain();
    const heading = !usual && type === 'spec' && block.kind === 'heading' && !enclosing ? numbered(block.text) : null;
    // In any language, a requirement is a numbered heading of the third level.
    return heading && block.depth === 3 ? { key: heading.number, type: 'requirement', title: heading.title } : usual;
  },
  cited(ids, { type, blocks }) {
    if (type === 'requirement') return null;
    const translated = linesOf(blocks).flatMap(({ text, line, block }) => {
      const list = ids.some((id) => id.line === line) ? '' : (CRITERIA.exec(text)?.[1] ?? '');
      return [...list.matchAll(/(\d+)(?:\.(\d+)(?: ?[-–~] ?\1\.(\d{1,2}))?)?/g)].flatMap(
        ([whole, number, first, last]) =>
          Array.from({ length: last ? Math.max(1, Number(last) - Number(first) + 1) : 1 }, (_, i) => ({
            text: `Requirement ${last ? `${number}.${Number(first) + i}` : whole}`,
            line,
            block,
          })),
      );
    });
    return [...ids, ...translated];
  },
};
