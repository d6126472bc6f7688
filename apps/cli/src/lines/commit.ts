import { commitAnswer, creditCommit, tracesBehind } from '@throughline/core/lines';
import type { TraceRecord } from '@throughline/core/records';
import { counted, gist } from '@throughline/core/text';
import { oneLine, paint, print, printJson } from '../shell/output.ts';
import { withFreshProject } from '../shell/project.ts';
import { labelled, wrapped } from '../shell/prose.ts';
import { table } from '../shell/table.ts';
import type { WhyOptions } from './commands.ts';
import { commitLine } from './why-text.ts';

export function whyCommit(ref: string, options: WhyOptions): Promise<void> {
  return withFreshProject(async ({ context }) => {
    const credit = await creditCommit(context, ref);
    const traces = await tracesBehind(context, credit.revisions);
    if (options.json) return printJson(commitAnswer(credit, traces));
    const files = credit.files.map(({ file, revisions, addedLines, creditedLines }) => [
      oneLine(file.path),
      file.change,
      revisions.length === 0
        ? paint('yellow', 'unknown')
        : addedLines > 0
          ? `${creditedLines} of ${counted(addedLines, 'added line')} traced`
          : 'traced',
    ]);
    const blocks = [
      [commitLine(credit.commit)],
      ...byPrompt(traces).map((steps) => stepLines(steps, options.full ?? false)),
      labelled('Files', files.length > 0 ? table(files).split('\n') : ['none changed']),
    ];
    print(blocks.map((lines) => lines.join('\n')).join('\n\n'));
  });
}

function byPrompt(traces: readonly TraceRecord[]): TraceRecord[][] {
  const groups = new Map<string, TraceRecord[]>();
  for (const trace of traces) {
    const key = trace.prompt_trace_id ?? trace.task_id;
    groups.set(key, [...(groups.get(key) ?? []), trace]);
  }
  return [...groups.values()];
}

function stepLines(steps: readonly TraceRecord[], full: boolean): string[] {
  const rows = steps.map(({ step_number, agent_id, decision }) => [
    String(step_number),
    paint('cyan', gist(oneLine(agent_id), 24)),
    gist(oneLine(decision), 70),
  ]);
  return [
    ...labelled('Task', [oneLine(steps[0]?.task_id ?? '')]),
    ...labelled('Asked', wrapped(steps[0]?.prompt ?? '', full ? undefined : 3)),
    ...labelled('Steps', table(rows).split('\n')),
  ];
}
