import type { JsonObject } from '@throughline/core/records';
import { nameOf, objectOf, objectsOf, paragraphs, partsOf, textOf } from '../../steps/fields.ts';
import type { Call, Output, RawCall } from '../../steps/model.ts';

const IN_BACKGROUND = /^Command (?:running in|.{0,200}? to the) background with ID: (\w+)/;
const STOPPED = /^(?:Exit code \d+\n)?(?:Command timed out|\[Request interrupted)/;

function textIn({ output, result }: RawCall): string {
  const { stdout, stderr, content } = objectOf(result);
  return output ?? paragraphs([textOf(stdout), textOf(stderr), ...partsOf(content ?? result)]) ?? '';
}

/** Null for a call that has no result yet, or that the client cancelled before it ran. */
export function commandOutput(raw: RawCall): Output | null {
  const result = objectOf(raw.result);
  const text = textIn(raw);
  if ((raw.result === null && raw.output === undefined) || text.startsWith('<tool_use_error>')) return null;
  const job = nameOf(result.backgroundTaskId) ?? IN_BACKGROUND.exec(text)?.[1];
  if (job) return { text: '', ended: false, job };
  // A hook gets only the start of an output that was saved to a file.
  return { text, ended: !result.interrupted && !result.persistedOutputPath && !STOPPED.test(text) };
}

/** What a tool other than the shell was told and gave back, where a step keeps any of it. */
export function exchangeOf(raw: RawCall): Partial<Call> {
  const input = objectOf(raw.input);
  const result = objectOf(raw.result);
  if (raw.tool.startsWith('mcp__')) return { output: { text: textIn(raw), ended: true } };
  if (raw.tool === 'Task' || raw.tool === 'Agent') return { brief: textOf(input.prompt) };
  // The person may have edited the plan before approving it.
  if (/^(?:ExitPlanMode|exit_plan_mode)$/.test(raw.tool)) return { proposal: textOf(result.plan ?? input.plan) };
  if (raw.tool === 'AskUserQuestion' && raw.outcome === 'succeeded') return { answers: answersOf(input, raw) };
  if (raw.tool === 'TaskOutput' || raw.tool === 'BashOutput') return { output: jobOutput(input, raw) };
  return {};
}

function answersOf(input: JsonObject, raw: RawCall): Call['answers'] {
  const { answers, annotations } = objectOf(raw.result);
  return objectsOf(input.questions).flatMap((asked) => {
    const question = textOf(asked.question) ?? '';
    // A subagent's file has only the sentence that the model was given.
    const quoted = textIn(raw)
      .split(`"${question}"="`)[1]
      ?.split(/"(?:, "|\. You can| selected| user notes)/, 1)[0];
    const chosen = textOf(objectOf(answers)[question] ?? quoted);
    const answer = paragraphs([chosen, textOf(objectOf(objectOf(annotations)[question]).notes)]);
    return answer ? { question, answer } : [];
  });
}

function jobOutput(input: JsonObject, raw: RawCall): Output | null {
  const job = nameOf(input.task_id ?? input.bash_id);
  const text = textIn(raw);
  const task = objectOf(objectOf(raw.result).task ?? raw.result);
  const element = (name: string): string | undefined => text.split(`<${name}>`)[1]?.split(`</${name}>`, 1)[0];
  const status = task.status ?? element('status');
  const code = task.exitCode ?? element('exit_code');
  if (!job || !status) return null;
  return {
    text: textOf(task.output) ?? element('output') ?? element('stdout') ?? text,
    ended: status === 'completed' || status === 'failed',
    job,
    exit: status === 'failed' || Number(code ?? 0) !== 0 ? 'failed' : 'succeeded',
  };
}
