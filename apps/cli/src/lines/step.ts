import { shortStepId, stepAnswer, stepNamed } from '@throughline/core/why';
import { oneLine, paint, print, printJson } from '../shell/output.ts';
import { withFreshProject } from '../shell/project.ts';
import { labelled, minuteOf, wrapped } from '../shell/prose.ts';
import { goalLines, paragraphs } from './reason-text.ts';
import { spokenIn } from './step-text.ts';

export function stepCommand(id: string, options: { json?: boolean }): Promise<void> {
  return withFreshProject(async ({ context }) => {
    const { trace, goal } = await stepNamed(context, id);
    if (options.json) return printJson(stepAnswer(trace, goal));
    const model = trace.model ? ` (${oneLine(trace.model)})` : '';
    const facts = [
      ...labelled('By', [`${paint('cyan', oneLine(trace.agent_id))}${model}, ${minuteOf(trace.timestamp)}`]),
      ...goalLines(goal, [trace.task_id]),
      ...labelled('Task', [`${oneLine(trace.task_id)}, step ${trace.step_number}`]),
      ...labelled('After', trace.parent_trace_id ? [`step ${oneLine(shortStepId(trace.parent_trace_id))}`] : []),
      ...labelled('Did', wrapped(trace.decision)),
    ];
    print(paragraphs([[paint('bold', `Step ${oneLine(trace.id)}`)], facts, spokenIn(trace, null, trace)]));
  });
}
