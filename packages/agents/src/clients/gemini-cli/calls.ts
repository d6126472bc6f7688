import type { JsonObject } from '@throughline/core/records';
import { filesOfCommand } from '../../commands/files.ts';
import { hunksOf } from '../../commands/patch.ts';
import { declaredOverMcp, openItems } from '../../steps/declarations.ts';
import { objectOf, objectsOf, textOf } from '../../steps/fields.ts';
import { type Call, type Edit, newCall, newEdit, type Output, type RawCall } from '../../steps/model.ts';
import { parseRecord } from '../../transcripts/salvage.ts';

const WRAPPER = /^<untrusted_context>\n|\n<\/untrusted_context>$/g;

/** `result` is the hook's `returnDisplay` or the chat's `resultDisplay`. */
export function geminiCall(raw: RawCall): Call {
  const { id, tool, outcome } = raw;
  const input = objectOf(raw.input);
  const call = newCall({ id, tool, outcome });
  const path = textOf(input.file_path) ?? textOf(input.absolute_path);
  const succeeded = outcome === 'succeeded';
  if (tool === 'write_file' || tool === 'replace') {
    if (path) call.targets = [path];
    if (path && succeeded) call.edits = [fileEdit(path, raw)];
  } else if (tool === 'read_file') {
    if (path && succeeded) call.reads = [path];
  } else if (tool === 'run_shell_command') {
    call.command = textOf(input.command) ?? '';
    call.subject = textOf(input.description);
    call.cwd = textOf(input.dir_path ?? input.directory);
    if (raw.output) call.output = commandOutput(raw.output, input.is_background === true);
    if (succeeded && !input.is_background) Object.assign(call, filesOfCommand(call.command));
  } else {
    call.subject = textOf(input.pattern ?? input.query ?? input.title ?? input.agent_name);
    if (/^(?:invoke|delegate_to)_agent$/.test(tool)) call.brief = textOf(input.prompt ?? input.objective);
    else if (tool === 'ask_user') call.answers = answersOf(input, raw.output ?? '');
    else if (raw.output) call.output = { text: raw.output.replace(WRAPPER, ''), ended: true };
    if (succeeded)
      call.statements = tool === 'write_todos' ? openItems(input.todos, 'description') : declaredOverMcp(tool, input);
  }
  return call;
}

function commandOutput(written: string, inBackground: boolean): Output {
  const text = written
    .replace(WRAPPER, '')
    .replace(/^(?:Command: .*\n(?:.*\n)*?)?Output: (?:\(empty\))?/, '')
    .replace(/^(?:Error|Exit Code|Signal|Background PIDs|Process Group PGID): (?:\(none\)|[\d, ]+)$/gm, '');
  return {
    text,
    ended: !inBackground && !/^(?:Command was (?:automatically )?cancelled|Signal: [1-9A-Z])/m.test(written),
  };
}

/** Answers come by the number of their question. */
function answersOf(input: JsonObject, written: string): Call['answers'] {
  const given = objectOf(parseRecord(written.replace(WRAPPER, ''))?.answers);
  return objectsOf(input.questions).flatMap(({ question }, i) => {
    const answer = textOf(given[i]);
    return answer ? { question: textOf(question), answer } : [];
  });
}

function fileEdit(path: string, raw: RawCall): Edit {
  const input = objectOf(raw.input);
  const shown = objectOf(raw.result);
  const before = textOf(shown.originalContent);
  const after = textOf(shown.newContent);
  const diff = textOf(shown.fileDiff);
  const created = shown.isNewFile === true || (shown.isNewFile === undefined && !before && after !== null);
  if (!created && diff) return newEdit({ path, patch: hunksOf(diff) });
  if (!created && raw.tool === 'replace')
    return newEdit({
      path,
      replacements: [{ before: textOf(input.old_string) ?? '', after: textOf(input.new_string) ?? '' }],
    });
  const added = after ?? textOf(input.content ?? input.new_string);
  return newEdit({ path, change: created ? 'created' : 'modified', added, wholeFile: true });
}
