import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  filesIn,
  markDrainer,
  removeFile,
  runningDrainer,
  type Spool,
  writePrivately,
} from '@throughline/agents/spool';
import { messageOf } from '@throughline/core/errors';
import { hasWork, readStatus, spoolOf } from '../capture/index.ts';
import { findPlace, openProject, type PlaceOptions, type Project } from '../project/index.ts';
import { refresh } from '../refresh/index.ts';

const POLL_MS = 400;
const RETRY_MS = 5_000;
/** How long it outlasts the last event. Staying spares the next hook a start, and the next step a read from the top. */
const IDLE_MS = { open: 60_000, ended: 2_000 };

/** The background drainer that a hook starts. It also keeps the documents and the index up to date. */
export async function linger(options: PlaceOptions): Promise<void> {
  const place = findPlace(options);
  const spool = spoolOf(place);
  if (!spool) return;
  let project: Project | undefined;
  let activeAt = Date.now();
  let newest: string | undefined;
  // It waits first, so that it doesn't compete with the agent's next action.
  for (await sleep(POLL_MS); existsSync(spool.events) && existsSync(place.root); await sleep(POLL_MS)) {
    if ((runningDrainer(spool) ?? process.pid) !== process.pid) break;
    const latest = filesIn(spool.events).at(-1);
    if (latest && latest !== newest) [newest, activeAt] = [latest, Date.now()];
    if (Date.now() - activeAt > idleLimit(spool) && stepDown(spool, newest)) break;
    if (!hasWork(spool, false)) continue;
    try {
      markDrainer(spool, process.pid);
      project ??= await openProject(options);
      await refresh(project, { eager: false });
    } catch (error) {
      if (!existsSync(spool.events)) break;
      writePrivately(spool.failure, messageOf(error));
      await sleep(RETRY_MS);
    }
  }
  await project?.close();
}

function idleLimit(spool: Spool): number {
  const over =
    !hasWork(spool, true) && Object.values(readStatus(spool).sessions).every(({ state }) => state === 'ended');
  return over ? IDLE_MS.ended : IDLE_MS.open;
}

/** A hook that spooled just before the mark went has started no drainer, so this one must stay. */
function stepDown(spool: Spool, newest: string | undefined): boolean {
  removeFile(spool.drainer);
  return (filesIn(spool.events).at(-1) ?? newest) === newest;
}
