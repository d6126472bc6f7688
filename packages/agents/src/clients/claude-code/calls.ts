import type { JsonObject } from '@throughline/core/records';
import { filesOfCommand, movesTree } from '../../commands/files.ts';
import { declaredOverMcp, openItems } from '../../steps/declarations.ts';
import { nameOf, objectOf, objectsOf, paragraphs, partsOf, textOf } from '../../steps/fields.ts';
import { type Call, type Edit, newCall, newEdit, type RawCall, type Statement } from '../../steps/model.ts';
import { cellEdit, cellSource } from '../../steps/notebooks.ts';
import { parseRecord } from '../../transcripts/salvage.ts';
import { commandOutput, exchangeOf } from './output.ts';

const EDIT_TOOLS = new Set(['Write', 'Edit', 'MultiEdit', 'NotebookEdit']);

/** `result` is the hook's `tool_response` or the transcript's `toolUseResult`, or failing those the result's text. */
export function claudeCall(raw: RawCall): Call {
  const { id, tool, outcome } = raw;
  const input = objectOf(raw.input);
  const result = objectOf(raw.result);
  const call = newCall({ id, tool, outcome, ...exchangeOf(raw) });
  const path = textOf(input.file_path) ?? textOf(input.notebook_path);
  const succeeded = outcome === 'succeeded';

  if (EDIT_TOOLS.has(tool)) {
    if (path) call.targets = [path];
    if (path && succeeded) call.edits = [fileEdit(path, raw)];
  } else if (tool === 'Read' || tool === 'NotebookRead') {
    if (path && succeeded) call.reads = [path];
  } else if (tool === 'Bash' || tool === 'PowerShell') {
    call.command = textOf(input.command) ?? '';
    call.subject = textOf(input.description);
    call.output = commandOutput(raw);
    const finished = succeeded && !result.interrupted && !result.backgroundTaskId && !input.run_in_background;
    if (finished) Object.assign(call, filesOfCommand(call.command));
    if (result.bashEditDiff && !movesTree(call.command)) call.edits = observedEdits(result.bashEditDiff, call.edits);
  } else if (tool.startsWith('mcp__')) {
    if (succeeded) call.statements = declaredOverMcp(tool, input);
  } else {
    const question = objectsOf(input.questions)[0]?.question;
    call.subject = textOf(
      input.pattern ?? input.query ?? input.url ?? input.subject ?? input.description ?? input.skill ?? question,
    );
    call.startedAgent = nameOf(result.agentId);
    if (succeeded) call.statements = plansOf(call, input);
  }
  return call;
}

function plansOf({ tool, proposal: plan }: Call, input: JsonObject): Statement[] {
  if (tool === 'TodoWrite') return openItems(input.todos, 'content');
  const item = tool === 'TaskCreate' ? paragraphs([textOf(input.subject), textOf(input.description)]) : null;
  return plan ? [{ kind: 'plan', words: plan }] : item ? [{ kind: 'todo', words: item }] : [];
}

function hunkLines(hunks: unknown): string[] {
  return objectsOf(hunks).flatMap(({ lines }) => ['@@', ...partsOf(lines)]);
}

function fileEdit(path: string, raw: RawCall): Edit {
  const input = objectOf(raw.input);
  const result = objectOf(raw.result);
  const hasPatch = objectsOf(result.structuredPatch).length > 0;
  if (raw.tool === 'NotebookEdit') {
    const replaces = (input.edit_mode ?? 'replace') === 'replace';
    const old = textOf(result.old_source) ?? cellSource(parseRecord(textOf(result.original_file) ?? ''), input.cell_id);
    return cellEdit(path, replaces ? old : '', input.edit_mode === 'delete' ? '' : (textOf(input.new_source) ?? ''));
  }
  if (raw.tool === 'Write') {
    const created = result.type === 'create' || (textOf(raw.result)?.startsWith('File created') ?? false);
    // Lines that a rewrite leaves as they were belong to whoever wrote them first.
    if (!created && hasPatch) return newEdit({ path, patch: hunkLines(result.structuredPatch) });
    return newEdit({ path, change: created ? 'created' : 'modified', added: textOf(input.content), wholeFile: true });
  }
  const parts = raw.tool === 'MultiEdit' ? objectsOf(input.edits) : [input];
  const created = parts[0]?.old_string === '' && !result.originalFile && !result.originalFileContents;
  const change = created ? 'created' : 'modified';
  // The patch has whole lines, where the call's own strings may start and end within one.
  if (hasPatch) return newEdit({ path, change, patch: hunkLines(result.structuredPatch) });
  const replacements = parts.map((part) => ({
    before: textOf(part.old_string) ?? '',
    after: textOf(part.new_string) ?? '',
  }));
  return newEdit({ path, change, replacements });
}

/** What the client saw a command change. It shows a rename as a deletion and a creation, so the command's word stands. */
function observedEdits(value: unknown, stated: readonly Edit[]): Edit[] {
  const diff = objectOf(value);
  const renames = stated.filter(({ change }) => change === 'renamed');
  const renamed = renames.flatMap(({ path, previousPath }) => [path, previousPath ?? path]);
  const edits = new Map<string, Edit>();
  for (const [field, change] of [
    ['changedFiles', 'modified'],
    ['createdFiles', 'created'],
    ['deletedFiles', 'deleted'],
  ] as const) {
    const paths = diff[field];
    for (const path of Array.isArray(paths) ? paths : [])
      if (typeof path === 'string') edits.set(path, newEdit({ path, change }));
  }
  for (const file of objectsOf(diff.files)) {
    const path = textOf(file.filePath);
    const change = file.deleted ? 'deleted' : file.created ? 'created' : 'modified';
    if (path) edits.set(path, newEdit({ path, change, ...(!file.deleted && { patch: hunkLines(file.hunks) }) }));
  }
  const isRenamed = ({ path }: Edit): boolean =>
    renamed.some((name) => `/${path.replaceAll('\\', '/')}`.endsWith(`/${name.replace(/^(?:\.{0,2}\/)+/, '')}`));
  return [...stated, ...[...edits.values()].filter((edit) => !isRenamed(edit))];
}
