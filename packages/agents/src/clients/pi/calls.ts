import type { JsonObject } from '@throughline/core/records';
import { filesOfCommand } from '../../commands/files.ts';
import { hunksOf } from '../../commands/patch.ts';
import { declaredOverMcp } from '../../steps/declarations.ts';
import { objectOf, objectsOf, partsOf, textOf } from '../../steps/fields.ts';
import { type Call, type Edit, newCall, newEdit, type RawCall } from '../../steps/model.ts';
import { SHELLS } from './hooks.ts';

const STATUS = /\s*Command (exited with code -?\d+|timed out after \d+ seconds|aborted)$/;

/** `result` has `content` and `details`, as a stored result does. The plugin adds `existed` to a write's. */
export function piCall({ id, tool, outcome, ...raw }: RawCall): Call {
  const input = objectOf(raw.input);
  const result = objectOf(raw.result);
  const call = newCall({ id, tool, outcome });
  // It takes `@src/cart.ts` for `src/cart.ts`.
  const path = textOf(input.path)?.replace(/^@/, '');
  const succeeded = outcome === 'succeeded';
  const text = result.content ? partsOf(result.content).join('\n') : null;

  if (tool === 'write' || tool === 'edit') {
    if (path) call.targets = [path];
    if (path && succeeded) call.edits = [tool === 'write' ? written(path, input, result) : edited(path, input, result)];
  } else if (tool === 'read') {
    if (path && succeeded) call.reads = [path];
  } else if (SHELLS.includes(tool)) {
    call.command = textOf(input.command) ?? '';
    if (succeeded) Object.assign(call, filesOfCommand(call.command));
    const status = succeeded ? null : STATUS.exec(text?.slice(-80) ?? '');
    if (text !== null && (succeeded || status))
      call.output = {
        text: text.slice(0, text.length - (status?.[0].length ?? 0)),
        ended: succeeded || Boolean(status?.[1]?.startsWith('exited')),
      };
  } else if (tool.startsWith('mcp__')) {
    if (succeeded) call.statements = declaredOverMcp(tool, input);
    if (text !== null) call.output = { text, ended: true };
  } else call.subject = textOf(input.pattern ?? input.query);
  return call;
}

function written(path: string, { content }: JsonObject, { existed }: JsonObject): Edit {
  return newEdit({ path, change: existed === false ? 'created' : 'modified', added: textOf(content), wholeFile: true });
}

function edited(path: string, input: JsonObject, { details }: JsonObject): Edit {
  const { patch, diff } = objectOf(details);
  if (typeof patch === 'string') return newEdit({ path, patch: hunksOf(patch) });
  // Older versions have only the diff that they show, with numbered lines and dots between hunks.
  if (typeof diff === 'string' && diff !== '')
    return newEdit({
      path,
      patch: diff.split('\n').map((line) => (/^[-+ ] *\d/.test(line) ? line.replace(/(?<=^.) *\d+ ?/, '') : '@@')),
    });
  const replacements = objectsOf(input.edits ?? [input]).map(({ oldText, newText }) => ({
    before: textOf(oldText) ?? '',
    after: textOf(newText) ?? '',
  }));
  return newEdit({ path, replacements });
}
