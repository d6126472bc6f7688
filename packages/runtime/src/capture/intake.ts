import { join } from 'node:path';
import { heardCall, Journal } from '@throughline/agents/journal';
import { filesIn, readSpooled, removeFile, type Spool, type SpooledEvent, setAside } from '@throughline/agents/spool';
import { mayWrite } from '@throughline/agents/watch';
import { messageOf } from '@throughline/core/errors';
import type { Rules } from '@throughline/core/ports';
import { isEcho } from './echoes.ts';
import { journalName, readJournal, saveJournal } from './journals.ts';
import { pathsOf, watchShell } from './shell-watch.ts';
import { type SpoolStatus, saveStatus } from './status.ts';
import { treeHistory } from './tree-history.ts';

const EVENTS_PER_BATCH = 500;
const RECENT_CHANGES = 20;

/** Moves the waiting events into their sessions' journals, and returns how many there were. */
export async function takeEvents(spool: Spool, status: SpoolStatus, rules: Rules): Promise<number> {
  const waiting = filesIn(spool.events);
  let count = 0;
  for (let start = 0; start < waiting.length; start += EVENTS_PER_BATCH) {
    const journals = new Map<string, Journal>();
    const taken: string[] = [];
    for (const name of waiting.slice(start, start + EVENTS_PER_BATCH)) {
      try {
        const spooled = readSpooled(spool, name);
        if (!spooled) continue;
        await takeEvent(spooled, { spool, status, rules, journals });
        taken.push(name);
      } catch (error) {
        setAside(spool, join(spool.events, name), messageOf(error));
      }
    }
    // In this order, a process killed at any point loses nothing.
    for (const [name, journal] of journals) {
      journal.rememberOnly(taken);
      saveJournal(spool, name, journal);
      status.sessions[name] = { sizes: {}, dueAt: 0, holding: false, state: journal.known.state };
    }
    saveStatus(spool, status);
    for (const name of taken) removeFile(join(spool.events, name));
    count += taken.length;
  }
  return count;
}

interface Intake {
  spool: Spool;
  status: SpoolStatus;
  rules: Rules;
  journals: Map<string, Journal>;
}

async function takeEvent(spooled: SpooledEvent, { spool, status, rules, journals }: Intake): Promise<void> {
  const { event, at, env } = spooled;
  status.lately ??= {};
  if (isEcho(status.lately, spooled)) return;
  const name = journalName(spooled);
  const journal = journals.get(name) ?? readJournal(spool, name) ?? Journal.begin(spooled);
  journals.set(name, journal);
  const heard = heardCall(spooled);
  status.activity = await watchShell(status.activity, spooled, heard, { history: treeHistory(spool.copies), rules });
  status.heard[event.agent] = Math.max(at, status.heard[event.agent] ?? 0);
  if (event.call?.command && mayWrite(event.call.command) && !spooled.snapshot && spooled.head.sha)
    status.missedSnapshotAt = at;
  if (!journal.take(spooled, heard, rules)) return;

  const paths = pathsOf(heard?.call.edits ?? [], spooled);
  if (paths.length === 0) return;
  const taskId = env.COT_TASK_ID ?? journal.known.declaredTask;
  const change = { event: spooled.name, session: journal.known.session, taskId, paths };
  status.recent = [...status.recent, change].slice(-RECENT_CHANGES);
}
