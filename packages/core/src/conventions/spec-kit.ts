import { idFamily } from '../citations/id-key.ts';
import type { Convention, Opening } from './convention.ts';
import { featureNames, numbered } from './spelling.ts';

const NUMBERED = String.raw`(?:^|/)(?:specs|\.(?:specify|github)(?:/features)?)/(\d{3,}-[^/]+)`;
const FOLDER = new RegExp(`${NUMBERED}(?=/)`);
const DESIGN = new RegExp(String.raw`${NUMBERED}/(?:plan|data-model|research)\.\w+$`);
/** It marks a story's heading in any language. */
const PRIORITY = /[(（][^()（）]{0,30}P\d[)）].*$/;

/** `specs/NNN-slug/`: stories and requirements in `spec.md`, the design in `plan.md`, tasks in `tasks.md`. */
export const specKit: Convention = {
  name: 'spec-kit',
  label: 'spec-kit',
  homes: ['specs', '.specify', '.github/specs', '.github/features'],
  featureFolder: FOLDER,
  featureId: null,
  featureBranch: /^\d{3}-[a-z][\w-]*$/,
  documentType: (path) => (DESIGN.test(path) ? 'design' : null),
  recognises: (path) => FOLDER.test(path),
  visible: null,
  namesFiles: null,
  names: featureNames(FOLDER),
  above: null,
  data: null,
  namesIn: null,
  deferred: null,
  opening(block, { type, plain }) {
    const isStory = type === 'spec' && block.kind === 'heading' && PRIORITY.test(block.text);
    const story = isStory ? numbered(block.text) : null;
    const translated: Opening | null = story && { key: `US${story.number}`, type: 'requirement', title: story.title };
    const opening = type === 'other' ? null : (plain() ?? translated);
    return opening && { ...opening, title: opening.title.replace(PRIORITY, '').replace(/^(?:\[\w+\] ?)+/, '') };
  },
  /** A task's story is its `[US1]` label. Any other story that it mentions is an aside. */
  cited(ids, { type, blocks: [first] }) {
    if (type !== 'plan' || first?.kind !== 'item') return null;
    const labels = /\bT\d+\w?\W{0,3} ((?:\[[^\]]{1,40}\] ?)*)/.exec(first.text)?.[1]?.split(/\W+/) ?? [];
    return ids.filter(({ text }) => idFamily(text) !== 'US' || labels.includes(text));
  },
};
