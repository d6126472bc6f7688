import type { Project } from '../project/index.ts';
import type { Definers } from './read-in-order.ts';
import { type PackedStamps, Stamps } from './stamps.ts';
import { type Look, lookAround, signatureOf, stampOf, stateKey, statOf } from './watch.ts';

export interface ScanOptions {
  /** Reads every file again, whether or not it seems to have changed. */
  full?: boolean | undefined;
}

export interface Unread {
  path: string;
  reason: string;
}

export interface ScanResult {
  /** Why nothing was scanned, where that is so. */
  skipped: string | null;
  files: number;
  /** How many records were added or given a new version. */
  recorded: number;
  unread: Unread[];
}

/** What the last scan of this disk saw. */
export interface Memory {
  signature: string;
  head: string | null;
  stamps: PackedStamps;
  /** An older release kept none of these four. */
  count?: number;
  lastSaved?: number;
  spellings?: [path: string, name: string][];
  pending?: string[];
  /** The time of the latest change to any requirement. */
  requirementsChangedAt: string;
  definers: Definers;
  unread: Unread[];
}

/** A `glance` may leave alone the folders whose own stamps are as they were. */
export async function scanCheckout(
  project: Project,
  depth: 'glance' | 'usual' | 'full',
  look?: Look | null,
): Promise<ScanResult> {
  const skipped = await reasonToSkip(project);
  if (skipped) return { skipped, files: 0, recorded: 0, unread: [] };

  const { state } = project.context;
  const key = stateKey(project, 'files');
  return state.exclusive(key, async () => {
    const memory = await state.get<Memory>(key);
    const afresh = depth === 'full' || memory?.signature !== signatureOf(project);
    const seen = memory && !afresh ? await lookAround(project, look) : null;
    if (memory && seen?.changed.length === 0 && (depth === 'glance' || stampsHold(project, memory)))
      return { skipped: null, files: memory.count ?? 0, recorded: 0, unread: memory.unread };

    const [{ surveyChanges }, { surveyCheckout }] = await Promise.all([import('./glance.ts'), import('./survey.ts')]);
    const survey =
      (memory && seen && depth === 'glance' && (await surveyChanges(project, memory, seen))) ||
      (await surveyCheckout(project));
    const { files, count, spellings, head, watch } = survey;
    const changed = files.differences(new Stamps(memory?.stamps));
    const same = !afresh && memory?.pending !== undefined && memory.head === head && changed.length === 0;
    const { recorded, ...found } = same
      ? { ...memory, recorded: 0 }
      : await (await import('./record-changes.ts')).recordChanges(project, survey, changed, memory, afresh);
    if (!same) {
      const disk = { signature: watch.signature, head, stamps: files.packed(), count, spellings: [...spellings] };
      await state.set(key, { ...found, ...disk } satisfies Memory);
    }
    await state.set(stateKey(project, 'watch'), watch);
    return { skipped: null, files: count, recorded, unread: found.unread };
  });
}

function stampsHold({ root }: Project, { stamps, spellings }: Memory): boolean {
  const [files, names] = [new Stamps(stamps), new Map(spellings)];
  return [...files.paths()].every((path) => stampOf(statOf(`${root}/${names.get(path) ?? path}`)) === files.get(path));
}

async function reasonToSkip({ settings, backend, git, root }: Project): Promise<string | null> {
  if (!settings.lineageEnabled) return 'Lineage is turned off. Unset LINEAGE_ENABLED to scan.';
  if (backend.kind === 'sqlite') return null;
  const { isOnDefaultBranch } = await import('@throughline/repository/history');
  if (git && (await isOnDefaultBranch(root))) return null;
  return "A team's store follows the default branch. Check that branch out to scan.";
}
