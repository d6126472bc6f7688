import { type JsonObject, sha256 } from '@throughline/core/records';
import { filesOfCommand } from '../../commands/files.ts';
import { hunksOf, patchEdits } from '../../commands/patch.ts';
import { declaredOverMcp } from '../../steps/declarations.ts';
import { objectOf, textOf } from '../../steps/fields.ts';
import { type Call, type Edit, newCall, newEdit, type Output, type RawCall } from '../../steps/model.ts';
import { SHELLS } from './hooks.ts';
import { insertedTodos } from './todos.ts';

const EDITORS = ['create', 'edit', 'str_replace', 'insert'];
const EXIT = /^<(?:shellId: \S+ completed|exited) with exit code (-?\d+)>$/;
const UNFINISHED = /^<command (?:with|started).*?(?:shellId|sessionId|id): ([\w-]+)/;

/** `result` has `content`, which the model read, and in a transcript `detailedContent`. */
export function copilotCall({ id, tool, outcome, ...raw }: RawCall): Call {
  const input = objectOf(raw.input);
  const result = objectOf(raw.result);
  const call = newCall({ id, tool, outcome });
  // Older versions had one tool for files, with a command for each action.
  const action = tool === 'str_replace_editor' ? String(input.command) : tool;
  const path = textOf(input.path);
  const text = textOf(result.content);
  const succeeded = outcome === 'succeeded';

  if (EDITORS.includes(action)) {
    if (path) call.targets = [path];
    if (path && succeeded) call.edits = [fileEdit(path, action, input, textOf(result.detailedContent))];
  } else if (tool === 'apply_patch') {
    const edits = patchEdits(textOf(raw.input) ?? textOf(input.patchText ?? input.input ?? input.patch) ?? '');
    call.targets = edits.map((edit) => edit.path);
    if (succeeded) call.edits = edits;
  } else if (action === 'view') {
    if (path && succeeded) call.reads = [path];
  } else if (SHELLS.includes(tool)) {
    call.command = textOf(input.command) ?? '';
    call.subject = textOf(input.description);
    call.output = text && succeeded ? commandOutput(text, null) : null;
    // A command that exits with an error is still a "success".
    if (call.output?.exit === 'failed') call.outcome = 'failed';
    if (call.output?.exit === 'succeeded') Object.assign(call, filesOfCommand(call.command));
  } else if (/^(?:read|write)_(?:bash|powershell)$/.test(tool)) {
    call.output = text ? commandOutput(text, String(input.shellId ?? input.sessionId)) : null;
  } else Object.assign(call, exchangeOf(call, input, text));
  // Its hooks give no ids, and it runs calls side by side.
  if (call.targets.length > 0) call.signature = sha256(JSON.stringify([call.targets, input.old_str]));
  return call;
}

function fileEdit(path: string, action: string, input: JsonObject, diff: string | null): Edit {
  // It refuses to create a file that exists.
  if (action === 'create') return newEdit({ path, change: 'created', added: textOf(input.file_text), wholeFile: true });
  if (diff?.includes('\n@@')) return newEdit({ path, patch: hunksOf(diff) });
  return newEdit({ path, replacements: [{ before: textOf(input.old_str) ?? '', after: textOf(input.new_str) ?? '' }] });
}

/** The last line is the client's, and says how the command stands. `job` is the shell that was asked about. */
function commandOutput(written: string, job: string | null): Output {
  const start = written.lastIndexOf('\n') + 1;
  const last = written.slice(start, start + 400);
  const text = written.slice(0, start);
  const code = EXIT.exec(last)?.[1];
  if (code) return { text, ended: true, job, exit: code === '0' ? 'succeeded' : 'failed' };
  const running = UNFINISHED.exec(last)?.[1];
  return { text: running ? text : written, ended: false, job: running ?? job };
}

function exchangeOf({ tool, outcome }: Call, input: JsonObject, text: string | null): Partial<Call> {
  const succeeded = outcome === 'succeeded';
  if (tool === 'task') return { subject: textOf(input.description), brief: textOf(input.prompt) };
  if (tool === 'exit_plan_mode') {
    const proposal = textOf(input.summary);
    if (!succeeded || !proposal) return { proposal };
    return text?.startsWith('Plan approved')
      ? { proposal, statements: [{ kind: 'plan', words: proposal }] }
      : { proposal, outcome: 'rejected' };
  }
  if (tool === 'ask_user') {
    const question = textOf(input.question ?? input.message);
    const answer = /^User (?:selected|responded): (.+)/s.exec(text ?? '')?.[1];
    return { subject: question, answers: answer ? [{ question, answer }] : [] };
  }
  if (tool === 'update_todo') {
    const open = succeeded ? (textOf(input.todos) ?? '').split('\n').filter((line) => /^\s*[-*] \[ \]/.test(line)) : [];
    return { statements: open.map((line) => ({ kind: 'todo', words: line.slice(line.indexOf(']') + 1).trim() })) };
  }
  if (tool === 'sql')
    return {
      subject: textOf(input.description),
      statements: succeeded ? insertedTodos(textOf(input.query) ?? '') : [],
    };
  // An MCP tool has its server's name and a dash before its own.
  if (!tool.includes('-'))
    return {
      subject: textOf(input.pattern ?? input.query ?? input.url ?? input.intent ?? input.skill ?? input.description),
    };
  return {
    statements: succeeded ? declaredOverMcp(tool.replaceAll('-', '/'), input) : [],
    output: text ? { text, ended: true } : null,
  };
}
