import { draftCleaner, redactedAgain } from '../append/index.ts';
import { ThroughlineError } from '../errors/index.ts';
import { formatCheckpoint } from '../ledger/index.ts';
import { declarationsBehind, type OriginNote, originNotes } from '../origins/index.ts';
import type { Context, ShareLevel } from '../ports/index.ts';
import { counted, gist } from '../text/index.ts';
import { type Facts, gatherFacts } from './facts.ts';
import { agentNames, filesSection } from './files-section.ts';
import { code, firstItems, firstOf, prose, text } from './markdown.ts';
import { scopeSection } from './scope-section.ts';
import type { TestResult } from './test-results.ts';
import { testsSection } from './tests-section.ts';
import { branchWork, taskWork } from './work.ts';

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

export async function prDescription(ctx: Context, request: PrRequest): Promise<PrDescription> {
  const { taskId = null, base = null } = request;
  const work = base !== null ? await branchWork(ctx, base, taskId) : taskId !== null && (await taskWork(ctx, taskId));
  if (!work) throw new ThroughlineError('BAD_INPUT', 'Name a task, or a base to compare the branch with.');
  // The records may have been stored under older rules. A step is redacted before it is quoted in part.
  const clean = draftCleaner(ctx.rules);
  const traces = work.traces.map((body) => clean({ kind: 'trace', mode: 'fuller', body }).body as typeof body);
  const found = await gatherFacts(ctx, { ...work, traces }, request.level ?? ctx.rules.shareLevel, request.tests ?? []);
  const facts = {
    ...found,
    tasks: redactedAgain(found.tasks, ctx.rules),
    files: found.files.map((file) => ({ ...file, lineage: redactedAgain(file.lineage, ctx.rules) })),
    origins: await originNotes(ctx, {
      trace: traces.map(({ id }) => id),
      declaration: await declarationsBehind(ctx, found.files),
      revision: work.files.flatMap(({ revisions }) => revisions.map(({ id }) => id)),
    }),
  };
  const whole = render(facts, Number.POSITIVE_INFINITY);
  let markdown = whole;
  for (let most = 1_000; markdown.length > MAX_DESCRIPTION_LENGTH && most >= 1; most = Math.floor(most * 0.7)) {
    markdown = render(facts, most);
  }
  const { taskIds, level, unexplained } = facts;
  return { markdown, taskIds, level, filesWithoutOrigin: unexplained, truncated: markdown !== whole };
}

/** `most` bounds every list. */
function render(facts: Facts & { origins: OriginNote[] }, most: number): string {
  const sections = [heading, originsSection, reasoningSection, filesSection, scopeSection, testsSection, linksSection];
  return sections
    .flatMap((section) => section(facts, most))
    .filter(Boolean)
    .join('\n\n');
}

function heading({ tasks, traces, files, branch, sha }: Facts, most: number): string[] {
  const named = Math.min(most, 8);
  const epics = [...new Set(tasks.flatMap(({ epicId }) => epicId ?? []))].map(text);
  const agents = agentNames([...traces.map(({ agent_id }) => agent_id), ...files.flatMap(({ agentIds }) => agentIds)]);
  const titles = tasks.flatMap(({ title }) => (title ? prose(gist(title, 120)) : []));
  const ids = tasks.map(({ id }) => text(id));
  return [
    `## Task: ${firstOf(ids, named) || 'none recorded'}`,
    [
      `**Epic:** ${firstOf(epics, named) || 'None'}`,
      `**Agent(s):** ${firstOf(agents, named) || 'None'}`,
      `**Git SHA:** ${sha ? text(sha.slice(0, 12)) : 'not recorded'}`,
    ].join(' | '),
    titles.length > 1 ? firstItems(titles, named).join('\n') : (titles[0] ?? ''),
    branch && !branch.fork
      ? '_This clone is too shallow to find where the branch began, so changes made since on the base may be listed._'
      : '',
  ];
}

function originsSection({ origins }: { origins: OriginNote[] }, most: number): string[] {
  const notes = origins.map((note) => text(note.text));
  return [firstItems(notes, Math.min(most, 10)).join('\n')];
}

function reasoningSection({ summary, prompts, traces }: Facts, most: number): string[] {
  const asked = prompts.map((prompt) => prose(gist(prompt, 300)));
  const requests = asked.length > 0 ? ['### Requests', firstItems(asked, Math.min(most, 10)).join('\n')] : [];
  const parts = (summary ?? []).map(({ heading, sentences }) =>
    [`**${heading}**`, ...sentences.map((sentence) => `- ${prose(sentence)}`)].join('\n'),
  );
  const spoken = traces.some(({ reasoning_text }) => reasoning_text);
  const empty = spoken ? 'The recorded reasoning holds nothing that can be quoted here.' : 'No reasoning was recorded.';
  const none = summary ? empty : 'Reasoning is not shared at this level.';
  return [...requests, '### Reasoning Summary', ...(parts.length > 0 ? parts : [none])];
}

function linksSection({ tasks, traces, head, link, linked }: Facts, most: number): string[] {
  const links = tasks.slice(0, linked ? Math.min(most, 8) : 0).flatMap(({ id }) => {
    const suffix = tasks.length > 1 ? ` of ${text(id)}` : '';
    return [
      link('Full Reasoning Log', { view: 'traces', task: id }) + suffix,
      link('Lineage Records', { view: 'task', task: id }) + suffix,
    ];
  });
  const items = [
    ...links,
    `${counted(traces.length, 'recorded step')}. In a clone with the records, \`throughline why PATH:LINE\` explains any line.`,
    ...(head.seq > 0 ? [`Ledger checkpoint: ${code(formatCheckpoint(head))}`] : []),
  ];
  return ['### Forensic Links', items.map((item) => `- ${item}`).join('\n')];
}
