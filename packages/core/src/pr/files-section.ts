import { isBuilt } from '../coverage/index.ts';
import { artifactType, baseName } from '../paths/index.ts';
import { counted, gist } from '../text/index.ts';
import type { Facts } from './facts.ts';
import { code, firstItems, firstOf, graphLabel, prose, text } from './markdown.ts';
import type { ChangedFile } from './work.ts';

const MAX_GRAPH_NODES = 20;

export function filesSection(facts: Facts, most: number): string[] {
  const { files, unexplained, link } = facts;
  const strays = new Set(facts.scopes.flatMap(({ scope }) => scope.files_unexpected));
  // Where rows must be left out, those that a reviewer needs most stay.
  const kept = new Set(
    files.toSorted((a, b) => Number(strays.has(b.path)) - Number(strays.has(a.path))).slice(0, most),
  );
  const shown = files.filter((file) => kept.has(file));
  const traced = shown.filter(isTraced);
  // A column that says the same of every file is left out.
  const width = traced.length > 0 ? 5 : new Set(shown.map(({ goal }) => goal)).size > 1 ? 4 : 3;
  const rows = shown.map((file) => {
    const { path, change, revisions, agentIds, lineage, goal } = file;
    const notes = [change === 'modified' ? [] : change, strays.has(path) ? '**unexpected**' : []].flat();
    const parent = lineage.chain.at(-2);
    const cells = [
      link(code(path), { view: 'lineage', path }) + (notes.length > 0 ? ` (${notes.join(', ')})` : ''),
      lineage.chain.at(-1)?.type ?? revisions.at(-1)?.artifact_type ?? artifactType(path),
      firstOf(agentNames(agentIds), 3) || '–',
      parent?.path ? text([parent.path, parent.key ?? []].flat().join(' ')) : prose(gist(goal ?? '', 60)) || '–',
      chainCell(file),
    ];
    return `| ${cells.slice(0, width).join(' | ')} |`;
  });
  const columns = ['File', 'Type', 'Agent', 'Parent Artifact', 'Lineage'].slice(0, width);
  const header = [`| ${columns.join(' | ')} |`, `|${'---|'.repeat(columns.length)}`];
  const left = files.length - shown.length;
  return [
    `### Files Modified (${files.length + unexplained.length})`,
    rows.length > 0 ? [...header, ...rows].join('\n') : unexplained.length > 0 ? '' : 'No changes are recorded.',
    left > 0 ? `_${counted(left, 'more file')} left out for length._` : '',
    unexplained.length > 0
      ? [`**No recorded origin (${unexplained.length}):**`, ...firstItems(unexplained.map(code), most)].join('\n')
      : '',
    requirementList(shown, most),
    graph(traced),
  ];
}

/** A client's subagents have ids that mean nothing to a reviewer. */
export function agentNames(agentIds: readonly string[]): string[] {
  return [...new Set(agentIds.map((id) => id.replace(/:[\da-f-]{7,}$/, ' subagent')))].map(text);
}

/** Whether its chain passes a document. One that only leads from its goal says nothing new. */
function isTraced({ lineage }: ChangedFile): boolean {
  return lineage.chain.slice(0, -1).some(({ path, type }) => path !== null && !isBuilt(type));
}

/** A goal's requests and its accepted plan stand as one, under its title. */
function stagesOf({ lineage, goal }: ChangedFile): { id: string; name: string }[] {
  const stages = lineage.chain.flatMap(({ id, path, key }) => {
    if (path !== null || key !== null)
      return { id, name: key?.replace(/^https?:.*\/(?=\d+$)/, 'Issue ') ?? baseName(path ?? '') };
    return goal ? { id: goal, name: gist(goal, 40) } : [];
  });
  return [...new Map(stages.map((stage) => [stage.id, stage])).values()];
}

function chainCell(file: ChangedFile): string {
  const names = stagesOf(file).map(({ name }) => text(name));
  if (names.length < 2) return '–';
  const cut = names.length > 7 ? [...names.slice(0, 3), '…', ...names.slice(-3)] : names;
  return (file.lineage.truncated ? ['…', ...cut] : cut).join(' > ');
}

function requirementList(files: Facts['files'], most: number): string {
  const served = new Map(files.flatMap(({ lineage }) => lineage.requirements.map((each) => [each.id, each] as const)));
  const items = [...served.values()].map(
    ({ key, title, path }) => `**${text(key ?? '?')}** ${text(gist(title ?? '', 100))} (${code(path ?? '')})`,
  );
  return items.length > 0 ? ['**Requirements served:**', ...firstItems(items, Math.min(most, 12))].join('\n') : '';
}

/** Whole chains, those from a requirement first, for as long as the graph stays small enough to read. */
function graph(files: readonly ChangedFile[]): string {
  const serves = ({ lineage }: ChangedFile): number => Number(lineage.requirements.length > 0);
  const chains = files.toSorted((a, b) => serves(b) - serves(a)).map(stagesOf);
  const nodes = new Map<string, string>();
  const lines = new Set<string>();
  let drawn = 0;
  for (const chain of chains) {
    if (nodes.size + chain.filter(({ id }) => !nodes.has(id)).length > MAX_GRAPH_NODES) continue;
    drawn++;
    for (const [i, artifact] of chain.entries()) {
      if (!nodes.has(artifact.id)) {
        nodes.set(artifact.id, `n${nodes.size}`);
        lines.add(`  ${nodes.get(artifact.id)}["${graphLabel(artifact.name)}"]`);
      }
      if (i > 0) lines.add(`  ${nodes.get(chain[i - 1]?.id ?? '')} --> ${nodes.get(artifact.id)}`);
    }
  }
  if (drawn === 0) return '';
  const note = drawn < chains.length ? `\n\n_The graph shows ${drawn} of ${chains.length} files._` : '';
  return ['```mermaid', 'graph LR', ...lines, '```'].join('\n') + note;
}
