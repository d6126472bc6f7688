import { baseName } from '@throughline/core/paths';
import { sha256 } from '@throughline/core/records';
import { claudeCall } from '../clients/claude-code/calls.ts';
import { codexCall } from '../clients/codex/calls.ts';
import { geminiCall } from '../clients/gemini-cli/calls.ts';
import { type HookAgent, type HookCall, objectField, textField } from '../hooks/index.ts';
import { declaredOverMcp } from '../steps/declarations.ts';
import { type Call, type Edit, newCall, newEdit, type RawCall } from '../steps/model.ts';
import type { Observation } from './journal.ts';

const READERS: Record<HookAgent, (raw: RawCall) => Call> = {
  claude: claudeCall,
  custom: claudeCall,
  // Its hook gives no exit status for a command.
  codex: (raw) => codexCall(raw.tool === 'Bash' ? { ...raw, outcome: 'unknown' } : raw),
  gemini(raw) {
    const { returnDisplay, llmContent } = objectField(raw.result as HookCall['response']);
    const failed = raw.tool === 'run_shell_command' && /^Exit Code: [1-9]/m.test(String(llmContent));
    return geminiCall({ ...raw, result: returnDisplay, outcome: failed ? 'failed' : raw.outcome });
  },
  cursor: cursorCall,
};

/** A payload's call, read by the same code that reads the client's transcripts. */
export function callOf(agent: HookAgent, { name, input, response, failed }: HookCall, id: string): Call {
  return READERS[agent]({ id, tool: name, input, result: response, outcome: failed ? 'failed' : 'succeeded' });
}

/** Cursor's tools take Claude Code's arguments, under other names. */
function cursorCall(raw: RawCall): Call {
  const { id, tool, outcome } = raw;
  const input = objectField(raw.input as HookCall['input']);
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

/** The same for a hook's call and the transcript's, where no id joins them. */
export function likenessOf({ tool, command, targets }: Call): string {
  return sha256(JSON.stringify([tool, command, targets.map((path) => baseName(path.replaceAll('\\', '/')))])).slice(
    0,
    16,
  );
}

/**
 * What a command's words suggest still counts for files that git ignores. A deletion that nobody saw doesn't: it
 * was a scratch file's, or half of a rename.
 */
export function withObserved(suggested: readonly Edit[], { extent, edits }: Observation): Edit[] {
  return [...suggested.filter(({ change }) => change !== 'deleted' || extent === 'files'), ...edits];
}
