import { ThroughlineError } from '../errors/index.ts';
import { formatCheckpoint } from '../ledger/index.ts';
import type { Context, ShareLevel } from '../ports/index.ts';
import { outgoing } from '../review/index.ts';
import { gist } from '../text/index.ts';
import { reviewedWork } from './branch-work.ts';
import { type Facts, gatherFacts } from './facts.ts';
import { agentNames, filesSection } from './files-section.ts';
import { code, firstItems, firstOf, prose, text } from './markdown.ts';
import { reasoningSection } from './reasoning-section.ts';
import { scopeSection } from './scope-section.ts';
import type { TestResult } from './test-results.ts';
import { testsSection } from './tests-section.ts';
import { taskWork } from './work.ts';

/** GitHub's limit for the body of a pull request, less the line end that a command prints. */
export const MAX_DESCRIPTION_LENGTH = 65_535;

export interface PrRequest {
  taskId?: string | null | undefined;
  /** Covers the checked-out branch's changes since this ref, whatever tasks they span. */
  base?: string | null | undefined;
  tests?: readonly TestResult[] | null | undefined;
  level?: ShareLevel | null | undefined;
}

export interface PrDescription {
  markdown: string;
  taskIds: string[];
  level: ShareLevel;
  filesWithoutOrigin: string[];
  /** Some lists were shortened to fit. */
  truncated: boolean;
}

export async function prDescription(given: Context, request: PrRequest): Promise<PrDescription> {
  const { taskId = null, base = null } = request;
  const ctx = outgoing(given);
  const level = request.level ?? ctx.rules.shareLevel;
  const work =
    base !== null
      ? await reviewedWork(ctx, base, taskId, level)
      : taskId !== null && (await taskWork(ctx, taskId, level));
  if (!work) throw new ThroughlineError('BAD_INPUT', 'Name a task, or a base to compare the branch with.');
  const facts = await gatherFacts(ctx, work, level, request.tests ?? []);
  const whole = render(facts, Number.POSITIVE_INFINITY);
  let markdown = whole;
  for (let most = 1_000; markdown.length > MAX_DESCRIPTION_LENGTH && most >= 1; most = Math.floor(most * 0.7)) {
    markdown = render(facts, most);
  }
  const { taskIds, unexplained } = facts;
  return { markdown, taskIds, level, filesWithoutOrigin: unexplained, truncated: markdown !== whole };
}

/** `most` bounds every list. */
function render(facts: Facts, most: number): string {
  const sections = [heading, reasoningSection, notesSection, filesSection, scopeSection, testsSection, linksSection];
  return sections
    .flatMap((section) => section(facts, most))
    .filter(Boolean)
    .join('\n\n');
}

function heading({ title, tasks, agentIds, sha, shallow }: Facts, most: number): string[] {
  const named = Math.min(most, 8);
  const facts = {
    Epic: firstOf([...new Set(tasks.flatMap(({ epicId }) => epicId ?? []))].map(text), named),
    'Agent(s)': firstOf(agentNames(agentIds), named),
    'Git SHA': text(sha?.slice(0, 12) ?? ''),
  };
  const titles = tasks.flatMap((task) => (task.title && task.title !== title ? prose(gist(task.title, 120)) : []));
  return [
    `## Task: ${prose(title)}`,
    Object.entries(facts)
      .flatMap(([name, value]) => (value ? `**${name}:** ${value}` : []))
      .join(' | '),
    titles.length > 1 ? firstItems(titles, named).join('\n') : (titles[0] ?? ''),
    shallow
      ? '_This clone is too shallow to find where the branch began, so changes made since on the base may be listed._'
      : '',
  ];
}

/** Notes on tests and scope are in their own sections. */
function notesSection({ notes, origins }: Facts, most: number): string[] {
  const own = notes.filter(({ kind }) => ['told_not_to', 'stale_requirement', 'disputed'].includes(kind));
  const items = [...own, ...origins].map((note) => text(note.text));
  return items.length > 0 ? [['**Notes:**', ...firstItems(items, Math.min(most, 10))].join('\n')] : [];
}

function linksSection({ tasks, head, link, linked }: Facts, most: number): string[] {
  const links = tasks.slice(0, linked ? Math.min(most, 8) : 0).flatMap(({ id }) => {
    const suffix = tasks.length > 1 ? ` of ${text(id)}` : '';
    return [
      link('Full Reasoning Log', { view: 'traces', task: id }) + suffix,
      link('Lineage Records', { view: 'task', task: id }) + suffix,
    ];
  });
  const items = [
    ...links,
    'In a clone with the records, `throughline review` shows the diff by goal, and `throughline why PATH:LINE` explains a line.',
    ...(head.seq > 0 ? [`Ledger checkpoint: ${code(formatCheckpoint(head))}`] : []),
  ];
  return ['### Forensic Links', items.map((item) => `- ${item}`).join('\n')];
}
