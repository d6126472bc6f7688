import { objectField, textField } from '../../hooks/fields.ts';
import { declaredOverMcp } from '../../steps/declarations.ts';
import { type Call, newCall, newEdit, type RawCall } from '../../steps/model.ts';
import { claudeCall } from '../claude-code/calls.ts';

/** Cursor's tools take Claude Code's arguments, under other names. */
export function cursorCall(raw: RawCall): Call {
  const { id, tool, outcome } = raw;
  const input = objectField(raw.input);
  const path = textField(input.file_path ?? input.path);
  if (tool === 'Shell') return { ...claudeCall({ ...raw, tool: 'Bash', outcome: 'unknown' }), tool, outcome };
  if (tool === 'Delete' && path && outcome === 'succeeded')
    return newCall({ id, tool, outcome, targets: [path], edits: [newEdit({ path, change: 'deleted' })] });
  const call = claudeCall({ ...raw, input: { ...input, file_path: path } });
  // It names an MCP tool without its server.
  if (outcome === 'succeeded' && !path)
    call.statements = declaredOverMcp(`throughline/${tool.replace(/^MCP:/, '')}`, input);
  return call;
}
