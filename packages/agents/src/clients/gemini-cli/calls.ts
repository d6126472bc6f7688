import { filesOfCommand } from '../../commands/files.ts';
import { hunksOf } from '../../commands/patch.ts';
import { declaredOverMcp, openItems } from '../../steps/declarations.ts';
import { objectOf, textOf } from '../../steps/fields.ts';
import { type Call, type Edit, newCall, newEdit, type RawCall } from '../../steps/model.ts';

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
    if (succeeded && !input.is_background) Object.assign(call, filesOfCommand(call.command));
  } else {
    call.subject = textOf(input.pattern ?? input.query ?? input.title ?? input.agent_name);
    if (succeeded)
      call.statements = tool === 'write_todos' ? openItems(input.todos, 'description') : declaredOverMcp(tool, input);
  }
  return call;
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
