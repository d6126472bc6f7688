import { idFamily } from '../citations/id-key.ts';
import type { Convention } from './convention.ts';
import { featureNames } from './spelling.ts';

const FOLDER = /(?:^|\/)\.workitems\/([^/]+)(?=\/)/;
const STORY_FIELD = /\*\*(?:User )?Stor(?:y|ies)(?::\*\*|\*\*:)/i;

/** `.workitems/P12-F03-slug/`: stories in `user_stories.md` or `prd.md`, `design.md`, and tasks in `tasks.md`. */
export const asdlc: Convention = {
  name: 'asdlc',
  label: 'aSDLC',
  homes: ['.workitems'],
  featureFolder: FOLDER,
  featureId: String.raw`P\d{2,3}-F\d{2,3}`,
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
  opening: (_block, around) => (around.type === 'other' ? null : around.plain()),
  /** Where a task has a field for its stories, any other story that it mentions is an aside. */
  cited(ids, { type, blocks }) {
    if (type !== 'plan') return null;
    const fields = blocks.flatMap(({ text, line }) =>
      text.split('\n').flatMap((each, i) => (STORY_FIELD.test(each) ? [line + i] : [])),
    );
    const listed = ids.filter(({ line }) => fields.includes(line));
    return listed.length === 0 ? null : ids.filter((id) => listed.includes(id) || idFamily(id.text) !== 'US');
  },
};
