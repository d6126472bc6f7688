import { type Found, findIds, findPaths, type IdRules } from '@throughline/core/citations';
import type { Block } from '@throughline/core/conventions';
import { isDocumentPath } from '@throughline/core/paths';
import type { ArtifactType, Mention } from '@throughline/core/records';
import { isPointedAt, type Role } from './file-roles.ts';

export const MAX_MENTIONS = 500;

export function idsIn(blocks: readonly Block[], rules: IdRules): Mention[] {
  const prose = blocks.filter(({ kind }) => kind !== 'fence');
  return prose
    .flatMap((block) => placed(block, findIds(block.text.replaceAll('\n', ' '), rules)))
    .slice(0, MAX_MENTIONS);
}

/** The files that some blocks ask for. Where they have a list of files, it is the whole of them, with any in the title. */
export function pathsIn(blocks: readonly Block[], roles: ReadonlyMap<number, Role>, type: ArtifactType): Mention[] {
  const found = blocks
    .flatMap((block) => {
      if (block.kind === 'fence') return fencedPaths(block, type === 'plan' && roles.get(block.line) !== 'listed');
      return placed(
        block,
        findPaths(block.text).filter(({ index }) => !isPointedAt(block.text, index, type === 'plan')),
      );
    })
    .filter(({ text, line }) => /\.\w+$|file$/.test(text) && roles.get(line) !== 'read')
    .map((mention): Mention => (roles.get(mention.line) === 'listed' ? { ...mention, listed: true } : mention));
  const hasList = found.some(({ listed }) => listed);
  // Front matter says where a document came from, and a design's other documents are its reading.
  const isAside = ({ text, block }: Mention): boolean =>
    (block === 1 && blocks[0]?.text.startsWith('---\n') === true) || (type === 'design' && isDocumentPath(text));
  const isOwn = (mention: Mention): boolean => (hasList ? mention.line === blocks[0]?.line : !isAside(mention));
  return found.filter((mention) => mention.listed || isOwn(mention)).slice(0, MAX_MENTIONS);
}

function placed(block: Block, found: readonly Found[]): Mention[] {
  let line = block.line;
  let end = block.text.indexOf('\n');
  return found.map(({ text, index }) => {
    for (; end >= 0 && end < index; end = block.text.indexOf('\n', end + 1)) line++;
    return { text, line, block: block.line };
  });
}

const TREE_ENTRY = /^([\s│├└─|`+-]*)([^\s#]+)(?:\s+(?:#|\/\/|←|<-|--?|—|\().*)?$/;

/** Example code mentions files freely. Only a drawn tree, a list of paths, or a comment that heads a listing names them. */
function fencedPaths({ text, line }: Block, mayBeCommands: boolean): Mention[] {
  const mentions: Mention[] = [];
  const folders: { indent: number; name: string }[] = [];
  for (const [i, each] of text.split('\n').entries()) {
    if (each.length > 400) continue;
    const heading = /^(?:\/\/|#|--) (?:File: )?(\S+\/\S+)$/.exec(each)?.[1];
    const [, lead = '', name = heading] = (heading ? null : TREE_ENTRY.exec(each.trimEnd())) ?? [];
    if (name === undefined || /['"=;]/.test(name)) continue;
    while ((folders.at(-1)?.indent ?? -1) >= lead.length) folders.pop();
    if (name.endsWith('/')) folders.push({ indent: lead.length, name });
    else if (
      folders.length > 0 ||
      (name.includes('/') && !(mayBeCommands && !heading && /\.(?:sh|bats|py)$/.test(name))) ||
      /[├└]/.test(lead)
    )
      for (const { text: path } of findPaths(folders.map((folder) => folder.name).join('') + name))
        mentions.push({ text: path, line: line + i, block: line + i });
  }
  return mentions;
}
