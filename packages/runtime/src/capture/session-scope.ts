import type { Journal } from '@throughline/agents/journal';
import { type Context, getMap } from '@throughline/core/ports';
import { type Draft, derivedId } from '@throughline/core/records';
import { recordFinalCheck, scopeEntries } from '@throughline/core/scope';

/** Ties intent that was logged over MCP to the session that logged it, where it meets that session's edits. */
export async function intentDrafts(ctx: Context, journal: Journal): Promise<Draft[]> {
  const { intents, session, roots } = journal.known;
  const logged = await getMap(
    ctx.store,
    'trace',
    intents.flatMap(({ traceId }) => traceId ?? []),
  );
  return intents.map((intent) => {
    const trace = logged.get(intent.traceId ?? '');
    const body = {
      id: derivedId('intent', ctx.repository, intent.callId),
      task_id: intent.taskId,
      event: 'intent',
      session_id: session,
      agent_id: intent.agentId,
      epic_id: trace?.epic_id ?? null,
      trace_id: trace?.id ?? null,
      title: null,
      files: trace?.files_intended ?? filesOf(intent.files, roots[0] ?? null),
      source: 'mcp',
      words: intent.words,
      timestamp: trace?.timestamp ?? intent.timestamp,
    } as const;
    return { kind: 'task_event', mode: 'fuller', body };
  });
}

function filesOf(files: readonly string[], root: string | null): string[] {
  return files.flatMap((file) => {
    try {
      return scopeEntries([file], root);
    } catch {
      return [];
    }
  });
}

/** A final scope check for each task that the session worked on. */
export async function checkSession(ctx: Context, sessionId: string): Promise<void> {
  await ctx.store.settle();
  const [tasks = []] = await ctx.store.aggregate([
    { from: 'trace', where: { session_id: sessionId }, by: ['task_id'] },
  ]);
  for (const { key } of tasks) await recordFinalCheck(ctx, String(key[0]), { sessionId });
}
