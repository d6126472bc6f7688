import type { Context } from '@throughline/core/ports';
import {
  MAX_RANKED,
  type SearchOrder,
  type Snippet,
  searchTraces,
  servedTraces,
  type TraceHit,
  timeBound,
} from '@throughline/core/queries';
import { counted, gist } from '@throughline/core/text';
import { oneLine, paint, plain, print, printJson } from '../shell/output.ts';
import { withFreshProject } from '../shell/project.ts';

interface Options {
  task?: string;
  session?: string;
  agent?: string;
  since?: string;
  until?: string;
  order?: SearchOrder;
  phrases?: boolean;
  limit: number;
  json?: boolean;
}

export function search(text: string, options: Options): Promise<void> {
  const { since, until, order, json } = options;
  const filter = {
    taskId: options.task,
    sessionId: options.session,
    agentId: options.agent,
    since: since === undefined ? null : timeBound('--since', since),
    until: until === undefined ? null : timeBound('--until', until, 'end'),
  };
  // A person who types quotes means a phrase. A program may pass any text, and has to ask.
  const phrases = options.phrases ?? (json ? null : true);
  return withFreshProject(async ({ context }) => {
    const page = await searchTraces(context, text, filter, { first: options.limit, order, phrases });
    const hits = await served(context, page.nodes);
    const closest = await served(context, await page.closest());
    const total = page.pageInfo.hasNextPage ? await page.totalCount() : hits.length;
    if (json) {
      const near = closest.map((hit) => ({ ...answerOf(hit), missingWords: hit.missing }));
      return printJson({ total, hits: hits.map(answerOf), ...(near.length > 0 && { closest: near }) });
    }
    if (closest.length > 0)
      print(`${paint('yellow', 'No step holds all of that as you typed it.')} These come closest:\n`);
    for (const hit of [...hits, ...closest]) printHit(hit);
    if (closest.length > 0) print(`${counted(closest.length, 'partial match', 'partial matches')}, best first.`);
    else print(tally(hits.length, total, order === 'relevance'));
  });
}

async function served(ctx: Context, hits: readonly TraceHit[]): Promise<TraceHit[]> {
  const traces = await servedTraces(
    ctx,
    hits.map((hit) => hit.trace),
  );
  return hits.map(({ trace, snippet, missing }, i) => ({ trace: traces[i] ?? trace, snippet, missing }));
}

function answerOf({ trace, snippet }: TraceHit): object {
  return {
    traceId: trace.id,
    taskId: trace.task_id,
    stepNumber: trace.step_number,
    sessionId: trace.session_id,
    agentId: trace.agent_id,
    timestamp: trace.timestamp,
    decision: trace.decision,
    snippet: snippet.text,
    filesActual: trace.files_actual,
  };
}

function printHit({ trace, snippet, missing }: TraceHit): void {
  const when = `${trace.timestamp.slice(0, 16).replace('T', ' ')} UTC`;
  const lacks = missing.length > 0 ? ` · lacks ${missing.join(', ')}` : '';
  print(paint('bold', oneLine(gist(trace.decision, 110))));
  print(paint('dim', oneLine(`${when} · ${trace.agent_id} · step ${trace.step_number} of ${trace.task_id}${lacks}`)));
  print(`  ${highlighted(snippet)}\n`);
}

function tally(shown: number, total: number, ranked: boolean): string {
  if (total === 0) return 'No step holds all of those words. Search matches whole words, in any letter case.';
  const steps = counted(total, 'step');
  if (shown === total) return `${steps}${ranked && total > 1 ? ', best first' : ''}.`;
  if (!ranked)
    return `The newest ${shown} of ${steps}. Add words or a filter, raise --limit, or try --order relevance.`;
  const among = total > MAX_RANKED ? `the newest ${MAX_RANKED.toLocaleString('en-US')} of ` : '';
  return `The best ${shown} of ${among}${steps}. Add words or a filter, or raise --limit.`;
}

function highlighted({ text, matches }: Snippet): string {
  let shown = '';
  let from = 0;
  for (const { start, end } of matches) {
    shown += plain(text.slice(from, start)) + paint('yellow', plain(text.slice(start, end)));
    from = end;
  }
  return shown + plain(text.slice(from));
}
