import { append } from '../append/index.ts';
import type { Context, Row } from '../ports/index.ts';
import { derivedId } from '../records/index.ts';
import { taskScope } from './task-scope.ts';

/**
 * Stores the task's check as it stands, which publishes it. An unchanged result is stored once however often the
 * task or its sessions end. Null where no intent was declared.
 */
export async function recordFinalCheck(
  ctx: Context,
  taskId: string,
  { sessionId = null }: { sessionId?: string | null } = {},
): Promise<Row<'scope_check'> | null> {
  const scope = await taskScope(ctx, taskId);
  if (!scope) return null;
  const {
    intents: _intents,
    strays: _strays,
    files_late: _late,
    apart: _apart,
    files_unjudged: _rest,
    ...check
  } = scope;
  const { files_intended, files_actual, files_unexpected, files_allowed } = check;
  const result = JSON.stringify([files_intended, files_actual, files_unexpected, files_allowed]);
  const id = derivedId('final_check', taskId, result);
  await append(ctx, [
    {
      kind: 'scope_check',
      mode: 'unique',
      defaulted: ['timestamp', 'session_id', 'agent_id', 'self_reported'],
      body: { ...check, id, session_id: sessionId ?? check.session_id, timestamp: ctx.now() },
    },
  ]);
  const [stored = null] = await ctx.store.get('scope_check', [id]);
  return stored;
}
