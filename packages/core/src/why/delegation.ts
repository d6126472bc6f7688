import { type Context, findRows, type Row } from '../ports/index.ts';
import { onlyReads } from '../reasons/index.ts';

/** How long before a commit a subagent may have been sent. */
const WINDOW_MS = 12 * 3_600_000;
const STEPS_SEARCHED = 20;

/**
 * The last step before `time` that sent a subagent to one of these files, if that subagent's own steps are missing.
 * Where the session that made the commit is known, only its steps count.
 */
export async function delegationOf(
  { store }: Context,
  paths: readonly string[],
  time: string,
  session: string | null | undefined,
): Promise<{ witness: Row<'trace'>; brief: string } | null> {
  const timestamp = { gte: new Date(Date.parse(time) - WINDOW_MS).toISOString(), lte: time };
  const senders = await findRows(store, {
    from: 'trace',
    where: { has_briefs: true, timestamp, session_id: session ?? undefined },
    order: ['timestamp'],
    descending: true,
    limit: STEPS_SEARCHED,
  });
  const sent = senders.flatMap((witness) =>
    witness.briefs
      .filter(({ text }) => paths.some((path) => names(text, path)) && !onlyReads(text))
      .map(({ text }) => ({ witness, brief: text })),
  );
  if (sent.length === 0) return null;
  const parent_trace_id = { in: sent.map(({ witness }) => witness.id) };
  const started = await findRows(store, { from: 'trace', where: { parent_trace_id, has_prompt: true }, limit: 500 });
  const isRecorded = ({ witness, brief }: (typeof sent)[number]): boolean =>
    started.some(
      ({ parent_trace_id, agent_id, prompt }) =>
        parent_trace_id === witness.id &&
        agent_id !== witness.agent_id &&
        (witness.briefs.length === 1 || opening(prompt) === opening(brief)),
    );
  return sent.find((each) => !isRecorded(each)) ?? null;
}

function opening(text: string | null): string {
  return (text ?? '').replace(/\s+/g, '').slice(0, 200);
}

/** By its whole path, which may stand at the end of an absolute one, but not of another in the repository. */
function names(text: string, path: string): boolean {
  const parts = text.split(path);
  return parts.slice(1).some((rest, i) => {
    const folder = /[\w./~:-]*$/.exec(parts[i]?.slice(-300) ?? '')?.[0] ?? '';
    return /^(?:\.\/|(?:~|\w:)?\/(?:.*\/)?|.*:)?$/.test(folder) && !/^[\w/-]|^\.\w/.test(rest);
  });
}
