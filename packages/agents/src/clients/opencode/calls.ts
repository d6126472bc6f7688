import type { JsonObject } from '@throughline/core/records';
import { filesOfCommand } from '../../commands/files.ts';
import { hunksOf, patchEdits } from '../../commands/patch.ts';
import { declaredOverMcp, openItems } from '../../steps/declarations.ts';
import { nameOf, objectOf, objectsOf, paragraphs, partsOf, textOf } from '../../steps/fields.ts';
import { type Call, type Edit, newCall, newEdit, type RawCall } from '../../steps/model.ts';

const EDITORS = ['write', 'edit', 'multiedit'];

/** `result` has `output` and `metadata`, as a tool's stored state and its hook both do. */
export function opencodeCall({ id, tool, outcome, ...raw }: RawCall): Call {
  const input = objectOf(raw.input);
  const result = objectOf(raw.result);
  const metadata = objectOf(result.metadata);
  const call = newCall({ id, tool, outcome });
  const path = textOf(input.filePath);
  const succeeded = outcome === 'succeeded';
  const text = typeof result.output === 'string' ? result.output : null;

  if (EDITORS.includes(tool)) {
    if (path) call.targets = [path];
    if (path && succeeded) call.edits = [fileEdit(path, tool, input, metadata)];
  } else if (tool === 'apply_patch' || tool === 'patch') {
    const edits = patchEdits(textOf(input.patchText) ?? '');
    call.targets = edits.map((edit) => edit.path);
    if (succeeded) call.edits = asApplied(edits, objectsOf(metadata.files));
  } else if (tool === 'read') {
    if (path && succeeded) call.reads = [path];
  } else if (tool === 'bash') {
    call.command = textOf(input.command) ?? '';
    call.subject = textOf(input.description);
    call.cwd = textOf(input.workdir);
    // A command that exits with an error, or is stopped and so has no code, is still "completed".
    if (succeeded && String(metadata.exit) !== '0') call.outcome = metadata.exit === undefined ? 'unknown' : 'failed';
    if (call.outcome === 'succeeded') Object.assign(call, filesOfCommand(call.command));
    if (text !== null) call.output = { text, ended: (metadata.exit ?? null) !== null };
  } else if (tool === 'task') {
    call.subject = textOf(input.description);
    call.brief = textOf(input.prompt);
    call.startedAgent = nameOf(metadata.sessionId);
  } else if (tool === 'question') {
    call.answers = answersOf(input, metadata);
    call.subject = textOf(objectsOf(input.questions)[0]?.question);
  } else {
    call.subject = textOf(input.pattern ?? input.query ?? input.url ?? (tool === 'skill' ? input.name : null));
    // An MCP tool has its server's name and an underscore before its own.
    if (text !== null && tool.includes('_')) call.output = { text, ended: true };
    if (succeeded)
      call.statements = tool === 'todowrite' ? openItems(input.todos, 'content') : declaredOverMcp(tool, input);
  }
  return call;
}

function hunksIn(diff: unknown): string[] | null {
  return typeof diff === 'string' && diff.includes('\n@@') ? hunksOf(diff) : null;
}

function fileEdit(path: string, tool: string, input: JsonObject, metadata: JsonObject): Edit {
  if (tool === 'write') {
    const change = metadata.exists === false ? 'created' : 'modified';
    return newEdit({ path, change, added: textOf(input.content), wholeFile: true });
  }
  // It matches the old text loosely, so only the diff says what changed.
  const patch = objectsOf(metadata.results ?? [metadata]).flatMap(({ diff }) => ['@@', ...(hunksIn(diff) ?? [])]);
  const change = input.oldString === '' && !patch.some((line) => /^[- ]/.test(line)) ? 'created' : 'modified';
  if (patch.some((line) => line !== '@@')) return newEdit({ path, change, patch });
  const replacements = objectsOf(input.edits ?? [input]).map(({ oldString, newString }) => ({
    before: textOf(oldString) ?? '',
    after: textOf(newString) ?? '',
  }));
  return newEdit({ path, change, replacements });
}

/** The client reports each file in the patch's order, with the lines that really changed. */
function asApplied(edits: Edit[], files: JsonObject[]): Edit[] {
  if (files.length !== edits.length) return edits;
  return edits.map((edit, i) => {
    const patch = edit.patch && hunksIn(files[i]?.patch ?? files[i]?.diff);
    return patch ? { ...edit, patch } : edit;
  });
}

function answersOf({ questions }: JsonObject, { answers }: JsonObject): Call['answers'] {
  return objectsOf(questions).flatMap(({ question }, i) => {
    const answer = Array.isArray(answers) ? paragraphs(partsOf(answers[i])) : null;
    return answer ? { question: textOf(question), answer } : [];
  });
}
