import { featureOf, idFamily } from '@throughline/core/citations';
import type { Convention } from './convention.ts';
import { plain } from './plain.ts';

/** `specs/NNN-slug/`: stories and requirements in `spec.md`, the design in `plan.md`, tasks in `tasks.md`. */
export const specKit: Convention = {
  name: 'spec-kit',
  recognises: (path) => /(?:^|\/)specs\/\d{3,}-[^/]+$/.test(featureOf(path)?.folder ?? ''),
  opening(block, around) {
    const opening = around.type === 'other' ? null : plain.opening(block, around);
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
