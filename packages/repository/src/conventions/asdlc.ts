import { idFamily } from '@throughline/core/citations';
import type { Convention } from './convention.ts';
import { plain } from './plain.ts';

const STORY_FIELD = /\*\*(?:User )?Stor(?:y|ies)(?::\*\*|\*\*:)/i;

/** `.workitems/P12-F03-slug/`: stories in `user_stories.md` or `prd.md`, `design.md`, and tasks in `tasks.md`. */
export const asdlc: Convention = {
  name: 'asdlc',
  recognises: (path) => /(?:^|\/)\.workitems\/[^/]+\//.test(path),
  opening: (block, around) => (around.type === 'other' ? null : plain.opening(block, around)),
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
