import { isOnDefaultBranch } from '@throughline/repository/history';
import type { Project } from '../project/index.ts';
import { surveyCheckout } from './survey.ts';
import { stateKey } from './watch.ts';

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
  stamps: [path: string, stamp: string][];
  /** The time of the latest change to any requirement. */
  requirementsChangedAt: string;
  unread: Unread[];
}

export async function scanCheckout(project: Project, { full = false }: ScanOptions): Promise<ScanResult> {
  const { state } = project.context;
  const skipped = await reasonToSkip(project);
  if (skipped) return { skipped, files: 0, recorded: 0, unread: [] };

  const key = stateKey(project, 'files');
  return state.exclusive(key, async () => {
    const [survey, memory] = await Promise.all([surveyCheckout(project), state.get<Memory>(key)]);
    const { files, head, watch } = survey;
    const afresh = full || memory?.signature !== watch.signature;
    const same =
      !afresh &&
      memory?.head === head &&
      memory.stamps.length === files.size &&
      memory.stamps.every(([path, stamp]) => files.get(path)?.stamp === stamp);
    let result = { recorded: 0, unread: memory?.unread ?? [] };
    if (!same) {
      const { recordChanges } = await import('./record-changes.ts');
      const { recorded, unread, requirementsChangedAt } = await recordChanges(project, survey, memory, afresh);
      const stamps = [...files].map(([path, { stamp }]): [string, string] => [path, stamp]);
      await state.set(key, {
        signature: watch.signature,
        head,
        stamps,
        requirementsChangedAt,
        unread,
      } satisfies Memory);
      result = { recorded, unread };
    }
    await state.set(stateKey(project, 'watch'), watch);
    return { skipped: null, files: files.size, ...result };
  });
}

async function reasonToSkip({ settings, backend, git, root }: Project): Promise<string | null> {
  if (!settings.lineageEnabled) return 'Lineage is turned off. Unset LINEAGE_ENABLED to scan.';
  if (backend.kind === 'sqlite' || (git && (await isOnDefaultBranch(root)))) return null;
  return "A team's store follows the default branch. Check that branch out to scan.";
}
