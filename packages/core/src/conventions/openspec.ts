import type { ArtifactType } from '../records/index.ts';
import { withoutCheckbox } from './blocks.ts';
import type { Convention } from './convention.ts';
import { slugOf, undated } from './spelling.ts';

const HOME = /(?:^|\/)openspec\/(?:specs|changes)\//;
const CHANGE = /(?:^|\/)openspec\/changes\/(archive\/)?([^/]+)\/(.+)$/;
const CAPABILITY = /(?:^|\/)specs\/((?:(?!specs\/)[^/]+\/)+)spec\.md$/;

function typeOf(path: string): ArtifactType | null {
  const [, archived, , file] = CHANGE.exec(path) ?? [];
  if (file === undefined) return null;
  // Archiving a change copies its requirements to `specs/`, which defines them from then on.
  if (file.startsWith('specs/')) return archived ? 'design' : 'spec';
  return file === 'tasks.md' ? 'plan' : file === 'proposal.md' || file === 'design.md' ? 'design' : 'other';
}

/** `openspec/`: requirements have names and no ids. A change's tasks carry out what its own `specs/` add or modify. */
export const openSpec: Convention = {
  name: 'openspec',
  label: 'OpenSpec',
  homes: ['openspec'],
  featureFolder: null,
  featureId: null,
  featureBranch: null,
  documentType: typeOf,
  recognises: (path) => HOME.test(path),
  data: null,
  visible: null,
  opening(block, { path, type, headings }) {
    if (type === 'plan') {
      const [, key, title = ''] = /^\**(\d+(?:\.\d+)*[a-z]?)\.?\**\s+(.*)$/s.exec(withoutCheckbox(block.text)) ?? [];
      return key && block.kind === 'item' && block.text.startsWith('[') ? { key, type, title, local: true } : null;
    }
    const capability = CAPABILITY.exec(path)?.[1];
    const title = /^\p{L}{2,20} ?[:：]\s*(.+)$/u.exec(block.text)?.[1];
    if (!capability || !title || block.kind !== 'heading' || block.depth !== 3) return null;
    const [, archived, change] = CHANGE.exec(path) ?? [];
    const key = slugOf(title) || 'requirement';
    if (change === undefined) return { key, type: 'requirement', title, local: true, names: [capability + key] };
    const operation = /\b(?:ADDED|MODIFIED|REMOVED|RENAMED)\b/i.exec(headings.at(-1)?.text ?? '')?.[0].toUpperCase();
    if (operation === 'REMOVED' || operation === 'RENAMED') return null;
    const delta = { key, title, local: true as const, names: [`specs of ${change}`] };
    if (!archived && operation !== 'MODIFIED') return { ...delta, type: 'requirement' };
    return { ...delta, type: 'design', above: [capability + key] };
  },
  cited: null,
  // A requirement's paths are mostly those that the product reads or writes when it runs.
  namesFiles: (_part, path) => !CAPABILITY.test(path) && 'in lists',
  names(path) {
    const [, , change, file] = CHANGE.exec(path) ?? [];
    if (change === undefined) return [];
    return file === 'tasks.md' ? [change, undated(change)] : file === 'proposal.md' ? [`proposal of ${change}`] : [];
  },
  above(path) {
    const [, , change, file] = CHANGE.exec(path) ?? [];
    return file === 'tasks.md' ? [`proposal of ${change}`] : file === 'proposal.md' ? [`specs of ${change}`] : [];
  },
  namesIn: null,
  deferred: null,
};
