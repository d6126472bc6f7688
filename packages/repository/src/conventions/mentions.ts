import { type Found, findIds, findPaths, type IdRules } from '@throughline/core/citations';
import type { Block } from '@throughline/core/conventions';
import type { Mention } from '@throughline/core/records';

export const MAX_MENTIONS = 500;

export function idsIn(blocks: readonly Block[], rules: IdRules): Mention[] {
  const prose = blocks.filter(({ kind }) => kind !== 'fence');
  return prose
    .flatMap((block) => placed(block, findIds(block.text.replaceAll('\n', ' '), rules)))
    .slice(0, MAX_MENTIONS);
}

export function pathsIn(blocks: readonly Block[]): Mention[] {
  return blocks
    .flatMap((block) => (block.kind === 'fence' ? fencedPaths(block) : placed(block, findPaths(block.text))))
    .filter(({ text }) => /\.\w+$|file$/.test(text))
    .slice(0, MAX_MENTIONS);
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
function fencedPaths({ text, line }: Block): Mention[] {
  const mentions: Mention[] = [];
  const folders: { indent: number; name: string }[] = [];
  for (const [i, each] of text.split('\n').entries()) {
    if (each.length > 400) continue;
    const heading = /^(?:\/\/|#|--) (?:File: )?(\S+\/\S+)$/.exec(each)?.[1];
    const [, lead = '', name = heading] = (heading ? null : TREE_ENTRY.exec(each.trimEnd())) ?? [];
    if (name === undefined || /['"=;]/.test(name)) continue;
    while ((folders.at(-1)?.indent ?? -1) >= lead.length) folders.pop();
    if (name.endsWith('/')) folders.push({ indent: lead.length, name });
    else if (folders.length > 0 || name.includes('/') || /[├└]/.test(lead))
      for (const { text: path } of findPaths(folders.map((folder) => folder.name).join('') + name))
        mentions.push({ text: path, line: line + i, block: line + i });
  }
  return mentions;
}
