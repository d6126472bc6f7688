import type { JsonObject } from '@throughline/core/records';
import { objectOf, objectsOf, paragraphs, partsOf, textOf } from '../../steps/fields.ts';
import type { Call, Output } from '../../steps/model.ts';
import { parseRecord } from '../../transcripts/salvage.ts';

const HAS_HEADER = /^(?:Command: |Chunk ID: |Exit code: |Wall time: )/;
const EXIT_CODE = /^(?:Exit code:|Process exited with code) (-?\d+)$/m;
const RUNNING = /^Process running with session ID (\d+)$/m;

/** What a command printed, without the lines that the client puts above it. `job` is the session that a poll asked for. */
export function commandOutput(written: string, job: string | null = null): Output {
  const wrapped = written.startsWith('{"output"') ? parseRecord(written) : null;
  const start = HAS_HEADER.test(written) ? written.indexOf('\nOutput:') : -1;
  const header = written.slice(0, Math.max(0, start));
  const running = RUNNING.exec(header)?.[1];
  const code = objectOf(wrapped?.metadata).exit_code ?? EXIT_CODE.exec(header)?.[1];
  return {
    text: textOf(wrapped?.output) ?? written.slice(start < 0 ? 0 : start + '\nOutput:\n'.length),
    // A poll with no exit code is one that failed.
    ended: !running && (job === null || code !== undefined),
    job: running ?? job,
    ...(code !== undefined && { exit: Number(code) === 0 ? 'succeeded' : 'failed' }),
  };
}

/** What a tool other than the shell was told and gave back, where a step keeps any of it. */
export function exchangeOf(tool: string, input: JsonObject, result: string | null): Partial<Call> {
  if (/^(?:spawn_agent|send_input|send_message|followup_task)$/.test(tool))
    return { brief: textOf(input.message) ?? paragraphs(partsOf(input.items)) };
  if (result === null) return {};
  if (tool === 'write_stdin') return { output: commandOutput(result, String(input.session_id)) };
  if (tool.startsWith('mcp__')) return { output: commandOutput(result) };
  if (tool !== 'request_user_input') return {};
  const given = objectOf(parseRecord(result)?.answers);
  return {
    answers: objectsOf(input.questions).flatMap(({ id, question }) => {
      const answer = paragraphs(partsOf(objectOf(given[String(id)]).answers));
      return answer ? { question: textOf(question), answer } : [];
    }),
  };
}
