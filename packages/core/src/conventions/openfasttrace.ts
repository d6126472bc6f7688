import type { ArtifactType } from '../records/index.ts';
import { type Block, blanked } from './blocks.ts';
import type { Convention } from './convention.ts';

const ID_LINE = /^`?(([A-Za-z]+)~[^\s~`]{1,180}~\d+)`?[ \t]*$/m;
/** Among proper ids, people leave the revision off a few. */
const BARE_ID_LINE = /^`(([A-Za-z]+)~[^\s~`]{1,180})`[ \t]*$/m;
const FIELD = /^\W{0,2}(Covers|Needs|Depends|Tags|Status|Rationale|Comment|Description)\W{0,2}:/;

function idOf(block: Block | undefined): { key: string; kind: string } | null {
  const match = block?.kind === 'paragraph' ? (ID_LINE.exec(block.text) ?? BARE_ID_LINE.exec(block.text)) : null;
  return match?.index === 0 ? { key: match[1] ?? '', kind: match[2] ?? '' } : null;
}

function typeOf(kind: string, document: ArtifactType): ArtifactType {
  if (/req|^(?:feat|story|uc)$/.test(kind)) return 'requirement';
  return /dsn|arch|design|impl|test/.test(kind) || document === 'design' ? 'design' : 'requirement';
}

/** The text without what lies from `oft:off` to `oft:on`. */
export function tracedText(text: string): string {
  if (!text.includes('oft:off')) return text;
  let on = true;
  const lines = text.split('\n').map((line) => {
    const turn = /oft:(on|off)\b/.exec(line)?.[1];
    if (turn) on = turn === 'on';
    return on && !turn ? line : blanked(line);
  });
  return lines.join('\n');
}

/** A line `req~name~1` under a heading opens an item, which cites what it lists under `Covers:`. */
export const openFastTrace: Convention = {
  name: 'openfasttrace',
  label: 'OpenFastTrace',
  homes: [],
  featureFolder: null,
  featureId: null,
  featureBranch: null,
  documentType: null,
  recognises: (_path, text) => text.includes('~') && ID_LINE.test(text.replace(/^```.*?^```/gms, '')),
  visible: tracedText,
  // Items are tied to files by tags alone.
  namesFiles: ({ section }) => section === true,
  names: null,
  above: null,
  data: null,
  namesIn: null,
  deferred: null,
  opening(block, { type, previous, next }) {
    const headed = block.kind === 'heading';
    const id = headed ? idOf(next) : previous?.kind === 'heading' ? null : idOf(block);
    return id && { key: id.key, type: typeOf(id.kind, type), title: headed ? block.text : id.key, flat: true };
  },
  cited(ids, { blocks, type }) {
    if (type === 'other') return null;
    const covering = new Set<number>();
    let field = '';
    for (const { text, line, kind } of blocks) {
      if (kind !== 'item') field = '';
      for (const [i, each] of text.split('\n').entries()) {
        field = FIELD.exec(each.trimStart())?.[1] ?? field;
        if (field === 'Covers') covering.add(line + i);
      }
    }
    const covered = ids.filter(({ line }) => covering.has(line));
    return covered.filter(({ text }, i) => covered.findIndex((other) => other.text === text) === i);
  },
};
