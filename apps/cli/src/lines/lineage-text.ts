import type { ChangeLineage, Lineage } from '@throughline/core/lineage';
import { artifactName } from '@throughline/core/queries';
import { gist } from '@throughline/core/text';
import type { Why } from '@throughline/core/why';
import { oneLine, paint } from '../shell/output.ts';
import { labelled, shortened } from '../shell/prose.ts';

const FILE_LINKS_SHOWN = 4;

/** The way down from a requirement or a plan. One that starts at a request only repeats the goal, and waits for `full`. */
export function lineageLines({ lineage, line }: Why, full: boolean): string[] {
  const isTelling = lineage.chain.slice(0, -1).some(({ path, key }) => path !== null || key !== null);
  const isShown = isTelling || (full && (lineage.hops.length > 0 || line === null));
  const own = isShown ? [...labelled('Lineage', chain(lineage)), ...otherRequirements(lineage, full)] : [];
  return [...own, ...fileLinks(lineage, full)];
}

function artifactLine(artifact: Lineage['chain'][number]): string {
  const { type, path, key, title, url } = artifact;
  const name = oneLine(artifactName(artifact));
  if (path === null && key !== null)
    return `${paint('green', 'issue'.padEnd(12))}${name}${url ? `  ${oneLine(url)}` : ''}`;
  const isTitled = title && path !== null && (key !== null || type === 'plan' || type === 'design');
  return `${paint('green', type.padEnd(12))}${name}${isTitled ? `  ${gist(oneLine(title), 60)}` : ''}`;
}

/** One line, so that they never look like the line's own. */
function fileLinks({ fileLinks: all }: ChangeLineage, full: boolean): string[] {
  const links = full ? all : all.filter(({ type }) => type === 'requirement');
  if (links.length === 0) return [];
  if (full)
    return labelled('Its file', [
      paint('dim', 'is also linked to these, but not through this change:'),
      ...links.map(artifactLine),
    ]);
  const keys = [...new Set(links.map(({ key }) => gist(oneLine(key ?? ''), 30)))];
  const more = keys.length > FILE_LINKS_SHOWN ? ` and ${keys.length - FILE_LINKS_SHOWN} more` : '';
  return labelled('Its file', [
    paint('dim', `is also linked to ${keys.slice(0, FILE_LINKS_SHOWN).join(', ')}${more}, but not through this change`),
  ]);
}

function chain({ chain: artifacts, hops, truncated }: Lineage): string[] {
  if (hops.length === 0) return [paint('dim', 'no recorded requirement or request')];
  const lines = artifacts.flatMap((artifact, i) => {
    const claim = hops[i]?.claim;
    const evidence = claim ? [paint('dim', `  ↓ ${claim.basis.padEnd(7)} ${oneLine(claim.evidence)}`)] : [];
    return [artifactLine(artifact), ...evidence];
  });
  return truncated ? [paint('dim', '… it goes further up'), ...lines] : lines;
}

function otherRequirements({ requirements, chain: [root] }: Lineage, full: boolean): string[] {
  const others = requirements.filter(({ id }) => id !== root?.id);
  const lines = others.map((each) => `${oneLine(artifactName(each))}  ${gist(oneLine(each.title ?? ''), 60)}`);
  return labelled('Also for', shortened(lines, full));
}
