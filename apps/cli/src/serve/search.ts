import { type Snippet, searchTraces, servedTraces, timeBound } from '@throughline/core/queries';
import { counted, gist } from '@throughline/core/text';
import { oneLine, paint, plain, print, printJson } from '../shell/output.ts';
import { withFreshProject } from '../shell/project.ts';

interface Options {
  task?: string;
  session?: string;
  agent?: string;
  since?: string;
  until?: string;
  limit: number;
  json?: boolean;
}

export function search(text: string, options: Options): Promise<void> {
  const { since, until } = options;
  const filter = {
    taskId: options.task,
    sessionId: options.session,
    agentId: options.agent,
    since: since === undefined ? null : timeBound('--since', since),
    until: until === undefined ? null : timeBound('--until', until, 'end'),
  };
  return withFreshProject(async ({ context }) => {
    const page = await searchTraces(context, text, filter, { first: options.limit });
    const traces = await servedTraces(
      context,
      page.nodes.map((hit) => hit.trace),
    );
    const hits = page.nodes.map(({ trace, snippet }, i) => ({ trace: traces[i] ?? trace, snippet }));
    const total = page.pageInfo.hasNextPage ? await page.totalCount() : hits.length;
    if (options.json) {
      const found = hits.map(({ trace, snippet }) => ({
        traceId: trace.id,
        taskId: trace.task_id,
        stepNumber: trace.step_number,
        sessionId: trace.session_id,
        agentId: trace.agent_id,
        timestamp: trace.timestamp,
        decision: trace.decision,
        snippet: snippet.text,
        filesActual: trace.files_actual,
      }));
      return printJson({ total, hits: found });
    }
    for (const { trace, snippet } of hits) {
      const when = `${trace.timestamp.slice(0, 16).replace('T', ' ')} UTC`;
      print(paint('bold', oneLine(gist(trace.decision, 110))));
      print(paint('dim', oneLine(`${when} · ${trace.agent_id} · step ${trace.step_number} of ${trace.task_id}`)));
      print(`  ${highlighted(snippet)}\n`);
    }
    if (total === 0) print('No step holds all of those words. Search matches whole words, in any letter case.');
    else if (total === hits.length) print(`${counted(total, 'step')}.`);
    else print(`The newest ${hits.length} of ${counted(total, 'step')}. Add words or a filter, or raise --limit.`);
  });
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
