import type { Lineage } from '@throughline/core/lineage';
import { artifactName } from '@throughline/core/queries';
import type { ArtifactRow } from '@throughline/core/records';
import { gist } from '@throughline/core/text';
import type { Why } from '@throughline/core/why';
import { oneLine, paint } from '../shell/output.ts';
import { labelled, shortened } from '../shell/prose.ts';

/** The way down from a requirement or a plan. One that starts at a request only repeats the goal, and waits for `full`. */
export function lineageLines({ lineage, revision, match, line }: Why, full: boolean): string[] {
  const isOwn = (revision && match !== 'repeated') || line === null;
  const hasDocument = lineage.chain.slice(0, -1).some(({ path }) => path !== null);
  if (!hasDocument && !(full && isOwn)) return [];
  return [...labelled(isOwn ? 'Lineage' : 'Its file', chain(lineage)), ...otherRequirements(lineage, full)];
}

function artifactLine(artifact: ArtifactRow): string {
  const name = oneLine(artifactName(artifact));
  const title = artifact.key !== null && artifact.title ? `  ${gist(oneLine(artifact.title), 60)}` : '';
  return `${paint('green', artifact.type.padEnd(12))}${name}${title}`;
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
