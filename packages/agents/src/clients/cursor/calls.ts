import { objectField, textField } from '../../hooks/fields.ts';
import { declaredOverMcp } from '../../steps/declarations.ts';
import { type Call, newCall, newEdit, type RawCall } from '../../steps/model.ts';
import { cellEdit } from '../../steps/notebooks.ts';
import { claudeCall } from '../claude-code/calls.ts';

/** Cursor's tools take Claude Code's arguments, under other names. */
export function cursorCall(raw: RawCall): Call {
  const { id, tool, outcome } = raw;
  const input = objectField(raw.input);
  const path = textField(input.file_path ?? input.path);
  if (tool === 'Shell') return shellCall(raw);
  if (tool === 'Delete' && path && outcome === 'succeeded')
    return newCall({ id, tool, outcome, targets: [path], edits: [newEdit({ path, change: 'deleted' })] });
  const notebook = textField(input.target_notebook);
  if (notebook) {
    const edit = cellEdit(notebook, textField(input.old_string) ?? '', textField(input.new_string) ?? '');
    return newCall({ id, tool, outcome, targets: [notebook], edits: outcome === 'succeeded' ? [edit] : [] });
  }
  const call = claudeCall({ ...raw, input: { ...input, file_path: path } });
  if (!path && typeof raw.result === 'string') call.output ??= { text: raw.result, ended: true };
  // It names an MCP tool without its server.
  if (outcome === 'succeeded' && !path)
    call.statements = declaredOverMcp(`throughline/${tool.replace(/^MCP:/, '')}`, input);
  return call;
}

/** One hook gives a command's output as it is, and another as JSON. Neither call fails with its command. */
function shellCall(raw: RawCall): Call {
  const { stdout, stderr = '', output = stdout, exitCode } = objectField(raw.result);
  const result = typeof output === 'string' ? { stdout: output, stderr } : raw.result;
  const call = claudeCall({ ...raw, result, tool: 'Bash', outcome: 'unknown' });
  if (call.output)
    call.output.exit = exitCode === 0 ? 'succeeded' : typeof exitCode === 'number' ? 'failed' : 'unknown';
  return { ...call, tool: raw.tool, outcome: raw.outcome };
}
