import type { Lineage } from '../lineage/index.ts';
import { artifactType, baseName } from '../paths/index.ts';
import type { ArtifactRow } from '../records/index.ts';
import { counted, gist } from '../text/index.ts';
import type { Facts } from './facts.ts';
import { code, firstItems, firstOf, graphLabel, text } from './markdown.ts';

const MAX_GRAPH_NODES = 20;

export function filesSection(facts: Facts, most: number): string[] {
  const { files, unexplained, link } = facts;
  const strays = new Set(facts.tasks.flatMap(({ report }) => report.scope?.files_unexpected ?? []));
  // Where rows must be left out, those that a reviewer needs most stay.
  const kept = new Set(
    files.toSorted((a, b) => Number(strays.has(b.path)) - Number(strays.has(a.path))).slice(0, most),
  );
  const shown = files.filter((file) => kept.has(file));
  const rows = shown.map(({ path, change, revisions, agentIds, lineage }) => {
    const notes = [change === 'modified' ? [] : change, strays.has(path) ? '**unexpected**' : []].flat();
    const parent = lineage.chain.at(-2);
    const cells = [
      link(code(path), { view: 'lineage', path }) + (notes.length > 0 ? ` (${notes.join(', ')})` : ''),
      lineage.chain.at(-1)?.type ?? revisions.at(-1)?.artifact_type ?? artifactType(path),
      firstOf(agentNames(agentIds), 3) || '–',
      parent ? text(parent.path === null ? shortName(parent) : [parent.path, parent.key ?? []].flat().join(' ')) : '–',
      chainCell(lineage),
    ];
    return `| ${cells.join(' | ')} |`;
  });
  const header = ['| File | Type | Agent | Parent Artifact | Lineage |', '|---|---|---|---|---|'];
  const left = files.length - shown.length;
  return [
    `### Files Modified (${files.length + unexplained.length})`,
    rows.length > 0 ? [...header, ...rows].join('\n') : unexplained.length > 0 ? '' : 'No changes are recorded.',
    left > 0 ? `_${counted(left, 'more file')} left out for length._` : '',
    unexplained.length > 0
      ? [`**No recorded origin (${unexplained.length}):**`, ...firstItems(unexplained.map(code), most)].join('\n')
      : '',
    requirementList(shown, most),
    graph(shown.map(({ lineage }) => lineage)),
  ];
}

/** A client's subagents have ids that mean nothing to a reviewer. */
export function agentNames(agentIds: readonly string[]): string[] {
  return [...new Set(agentIds.map((id) => id.replace(/:[\da-f-]{7,}$/, ' subagent')))].map(text);
}

function shortName({ path, key, title }: ArtifactRow): string {
  if (path === null) return title ? `Request: ${gist(title, 40)}` : 'Request';
  return key ?? baseName(path);
}

function chainCell({ chain, truncated }: Lineage): string {
  if (chain.length < 2) return '–';
  const names = chain.map((artifact) => text(shortName(artifact)));
  const cut = names.length > 7 ? [...names.slice(0, 3), '…', ...names.slice(-3)] : names;
  return (truncated ? ['…', ...cut] : cut).join(' > ');
}

function requirementList(files: Facts['files'], most: number): string {
  const served = new Map(files.flatMap(({ lineage }) => lineage.requirements.map((each) => [each.id, each] as const)));
  const items = [...served.values()].map(
    ({ key, title, path }) => `**${text(key ?? '?')}** ${text(gist(title ?? '', 100))} (${code(path ?? '')})`,
  );
  return items.length > 0 ? ['**Requirements served:**', ...firstItems(items, Math.min(most, 12))].join('\n') : '';
}

/** Whole chains, those from a requirement first, for as long as the graph stays small enough to read. */
function graph(lineages: readonly Lineage[]): string {
  const chains = lineages
    .filter(({ chain }) => chain.length > 1)
    .sort((a, b) => Number(b.requirements.length > 0) - Number(a.requirements.length > 0));
  const nodes = new Map<string, string>();
  const lines = new Set<string>();
  let drawn = 0;
  for (const { chain } of chains) {
    if (nodes.size + chain.filter(({ id }) => !nodes.has(id)).length > MAX_GRAPH_NODES) continue;
    drawn++;
    for (const [i, artifact] of chain.entries()) {
      if (!nodes.has(artifact.id)) {
        nodes.set(artifact.id, `n${nodes.size}`);
        lines.add(`  ${nodes.get(artifact.id)}["${graphLabel(shortName(artifact))}"]`);
      }
      if (i > 0) lines.add(`  ${nodes.get(chain[i - 1]?.id ?? '')} --> ${nodes.get(artifact.id)}`);
    }
  }
  if (drawn === 0) return '';
  const note = drawn < chains.length ? `\n\n_The graph shows ${drawn} of ${chains.length} files._` : '';
  return ['```mermaid', 'graph LR', ...lines, '```'].join('\n') + note;
}
