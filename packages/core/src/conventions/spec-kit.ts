import { idFamily } from '../citations/id-key.ts';
import type { Convention } from './convention.ts';

const FOLDER = /(?:^|\/)specs\/(\d{3,}-[^/]+)(?=\/)/;
const DESIGN = /(?:^|\/)specs\/\d{3,}-[^/]*\/(?:plan|data-model|research)\.\w+$/;

/** `specs/NNN-slug/`: stories and requirements in `spec.md`, the design in `plan.md`, tasks in `tasks.md`. */
export const specKit: Convention = {
  name: 'spec-kit',
  label: 'spec-kit',
  homes: ['specs'],
  featureFolder: FOLDER,
  featureId: null,
  featureBranch: /^\d{3}-[a-z][\w-]*$/,
  documentType: (path) => (DESIGN.test(path) ? 'design' : null),
  recognises: (path) => FOLDER.test(path),
  visible: null,
  tagsOnly: false,
  opening(_block, around) {
    const opening = around.type === 'other' ? null : around.plain();
    if (!opening) return null;
    return { ...opening, title: opening.title.replace(/\(Priority: ?P\d\).*$|^(?:\[\w+\] ?)+/g, '') };
  },
  /** A task's story is its `[US1]` label. Any other story that it mentions is an aside. */
  cited(ids, { type, blocks: [first] }) {
    if (type !== 'plan' || first?.kind !== 'item') return null;
    const labels = /\bT\d+\w?\W{0,3} ((?:\[[^\]]{1,40}\] ?)*)/.exec(first.text)?.[1]?.split(/\W+/) ?? [];
    return ids.filter(({ text }) => idFamily(text) !== 'US' || labels.includes(text));
  },
};
