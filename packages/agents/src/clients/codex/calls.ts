import type { JsonObject } from '@throughline/core/records';
import { filesOfCommand } from '../../commands/files.ts';
import { hunksOf, patchEdits } from '../../commands/patch.ts';
import { declaredOverMcp, openItems } from '../../steps/declarations.ts';
import { nameOf, objectOf, partsOf, textOf } from '../../steps/fields.ts';
import { type Call, type CallOutcome, type Edit, newCall, newEdit, type RawCall } from '../../steps/model.ts';
import { parseRecord } from '../../transcripts/salvage.ts';
import { commandOutput, exchangeOf } from './output.ts';

const SHELLS = new Set(['Bash', 'shell', 'shell_command', 'exec_command', 'local_shell', 'container.exec']);
const PATCHED = 'Success. Updated the following files';
const EXIT_CODE = /^(?:Exit code:|Process exited with code) (-?\d+)$/m;
const PLAN_ITEM = /\bstep"?: ?(["'`])(.{1,500}?)\1,\s{0,40}"?status"?: ?["'`](\w+)/g;

/** `input` is a call's arguments or text, or a hook's `tool_input`. `result` is its output. */
export function codexCall(raw: RawCall): Call {
  const { id, tool, outcome } = raw;
  const input = objectOf(raw.input);
  const call = newCall({ id, tool, outcome, cwd: folderOf(input.workdir ?? input.cwd) });
  const succeeded = outcome === 'succeeded';
  if (tool === 'apply_patch') {
    const edits = patchEdits(textOf(raw.input) ?? textOf(input.input ?? input.command) ?? '');
    call.targets = edits.map(({ path }) => path);
    if (succeeded) call.edits = edits;
  } else if (SHELLS.has(tool)) {
    call.command = scriptOf(input.cmd ?? input.command);
    if (typeof raw.result === 'string') call.output = commandOutput(raw.result);
    if (succeeded) Object.assign(call, filesOfCommand(call.command));
  } else if (tool === 'exec') {
    const script = textOf(raw.input) ?? '';
    call.statements = openItems(planInScript(script), 'step');
    // A patch that fails is reported nowhere but in the script's own failure.
    if (outcome === 'failed' && script.includes('tools.apply_patch('))
      call.targets = patchEdits(script.replaceAll('\\n', '\n')).map(({ path }) => path);
  } else {
    Object.assign(call, exchangeOf(tool, input, textOf(raw.result)));
    call.subject = textOf(input.task_name ?? input.query);
    if (tool === 'spawn_agent') call.startedAgent = nameOf(parseRecord(textOf(raw.result) ?? '')?.agent_id);
    if (tool === 'update_plan' && outcome !== 'failed') call.statements = openItems(input.plan, 'step');
    else if (succeeded) call.statements = declaredOverMcp(tool, input);
  }
  return call;
}

/** A call's `status` is "completed" even when it failed, so only its output tells. */
export function outcomeOf(tool: string, output: string): CallOutcome {
  const start = output.slice(0, 400);
  if (/^(?:(?:patch|exec command) rejected|aborted) by user/.test(start)) return 'rejected';
  const wrapped = start.startsWith('{"output"') ? objectOf(parseRecord(output)?.metadata).exit_code : undefined;
  const code = wrapped ?? EXIT_CODE.exec(start.split('\nOutput:', 1)[0] ?? '')?.[1];
  if (tool === 'apply_patch') return output.includes(PATCHED) && !Number(code ?? 0) ? 'succeeded' : 'failed';
  if (code !== undefined) return Number(code) === 0 ? 'succeeded' : 'failed';
  if (/^(?:Script failed|apply_patch verification failed|failed to parse|unsupported call)/.test(start))
    return 'failed';
  return !SHELLS.has(tool) || start.startsWith(PATCHED) ? 'succeeded' : 'unknown';
}

/** The changes that the client reports once it has applied a patch. */
export function reportedEdits(changes: unknown): Edit[] {
  return Object.entries(objectOf(changes)).map(([path, value]) => {
    const { type, content, unified_diff, move_path } = objectOf(value);
    if (type === 'add') return newEdit({ path, change: 'created', added: textOf(content), wholeFile: true });
    if (type === 'delete') return newEdit({ path, change: 'deleted' });
    const patch = hunksOf(textOf(unified_diff) ?? '');
    const moved = textOf(move_path);
    return newEdit(moved ? { path: moved, change: 'renamed', previousPath: path, patch } : { path, patch });
  });
}

function scriptOf(command: unknown): string {
  const words = partsOf(command);
  if (words.length === 1 || /^-(?:l?c|Command)$/.test(words.at(-2) ?? '')) return words.at(-1) ?? '';
  return words.map((word) => (/^[\w./=:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(' ');
}

function folderOf(value: unknown): string | null {
  const folder = textOf(value);
  if (!folder?.startsWith('file://')) return folder;
  try {
    return decodeURIComponent(folder.slice('file://'.length)).replace(/^\/(?=[A-Za-z]:)/, '');
  } catch {
    return null;
  }
}

/** In code mode the plan is an argument in a script, and the client reports it nowhere else. */
function planInScript(script: string): JsonObject[] {
  if (!script.includes('tools.update_plan(')) return [];
  return [...script.matchAll(PLAN_ITEM)].map(([, , step = '', status = '']) => ({ step, status }));
}
