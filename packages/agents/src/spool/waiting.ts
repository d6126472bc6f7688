import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isKnownFormat } from '@throughline/core/ledger';
import { type HookEvent, objectField, readHookEvent } from '../hooks/index.ts';
import { type Envelope, SPOOL_FORMAT } from './envelope.ts';
import type { Spool } from './layout.ts';
import { removeFile, UNFINISHED, writePrivately } from './private-files.ts';

export interface SpooledEvent extends Envelope {
  name: string;
  event: HookEvent;
}

const REASON = '.reason';
const MAX_REJECTED = 100;
const REJECTED_LIFE_MS = 7 * 86_400_000;
const UNFINISHED_LIFE_MS = 3_600_000;

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

/** The finished files of one of the spool's folders, oldest first. */
export function filesIn(folder: string): string[] {
  return namesIn(folder).filter((name) => !name.endsWith(UNFINISHED));
}

/** Throws where the file is no event, and gives null for one that a later version wrote. */
export function readSpooled(spool: Spool, name: string): SpooledEvent | null {
  const text = readFileSync(join(spool.events, name), 'utf8');
  const split = text.indexOf('\n');
  const envelope = objectField(text.slice(0, split)) as Partial<Envelope>;
  if (Number(envelope.format) > SPOOL_FORMAT) return null;
  const { format, at, root, cwd, env, head } = envelope;
  if (!isKnownFormat(format, SPOOL_FORMAT) || !Number.isFinite(at) || !root || !cwd || !env || !head)
    throw new Error('It is not a spool file.');
  const event = readHookEvent(text.slice(split + 1), envelope.agent);
  if (!event) throw new Error("The hook's input was cut short, too large, or no payload of a known agent.");
  if (envelope.transcript && event.transcripts.length === 0) event.transcripts.push(envelope.transcript);
  return { ...(envelope as Envelope), name, event };
}

/** How many of the waiting events a later version wrote. They are left for it. */
export function countTooNew(spool: Spool): number {
  return filesIn(spool.events).filter((name) => {
    try {
      return readSpooled(spool, name) === null;
    } catch {
      return false;
    }
  }).length;
}

/** Moves a file out of the way of the others, and keeps it for a week with the reason. */
export function setAside(spool: Spool, path: string, reason: string): void {
  const name = basename(path);
  let content: Uint8Array = new Uint8Array();
  try {
    content = readFileSync(path);
  } catch {}
  writePrivately(join(spool.rejected, name), content);
  writePrivately(join(spool.rejected, name + REASON), reason);
  removeFile(path);
}

export function rejectedEvents(spool: Spool): { path: string; reason: string }[] {
  const names = filesIn(spool.rejected);
  return names
    .filter((name) => !name.endsWith(REASON))
    .map((name) => join(spool.rejected, name))
    .map((path) => {
      try {
        return { path, reason: readFileSync(path + REASON, 'utf8') };
      } catch {
        return { path, reason: 'It could not be read.' };
      }
    });
}

function olderThan(path: string, ms: number): boolean {
  return Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) >= ms;
}

/** Removes old rejected events, what killed writers left, and the copies not `needed` that are `copyLifeMs` old. */
export function sweepSpool(spool: Spool, needed: ReadonlySet<string>, copyLifeMs: number): void {
  const sweep = (folder: string, stale: (path: string, name: string, fromEnd: number) => boolean): void => {
    for (const [i, name] of namesIn(folder).reverse().entries())
      if (stale(join(folder, name), name, i)) removeFile(join(folder, name));
  };
  sweep(spool.rejected, (path, _name, fromEnd) => fromEnd >= 2 * MAX_REJECTED || olderThan(path, REJECTED_LIFE_MS));
  sweep(spool.copies, (path, name) => !needed.has(name) && (copyLifeMs === 0 || olderThan(path, copyLifeMs)));
  sweep(spool.warnings, (path) => olderThan(path, UNFINISHED_LIFE_MS));
  for (const folder of [spool.events, spool.sessions])
    sweep(folder, (path, name) => name.endsWith(UNFINISHED) && olderThan(path, UNFINISHED_LIFE_MS));
}
