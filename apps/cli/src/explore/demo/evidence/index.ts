import { replaceFile } from '@throughline/evidence/writers';
import { demoGit } from '../play.ts';
import { receiptFiles } from './receipts.ts';
import type { Stage } from './stage.ts';
import { trailFiles } from './trail.ts';

const DAY = 86_400_000;

/** Adds gate runs, a thinking export and a pipeline's trail to the played story. They are read as any others would be. */
export async function addEvidence(root: string): Promise<void> {
  const write = (files: Record<string, string>): void => {
    for (const [path, text] of Object.entries(files)) replaceFile(root, path, text);
  };
  const stage: Stage = {
    at: (daysAgo, clock) => `${new Date(Date.now() - daysAgo * DAY).toISOString().slice(0, 10)}T${clock}:00Z`,
    async commit(message, time, files) {
      write(files);
      await demoGit(root, ['add', '--', ...Object.keys(files)]);
      await demoGit(root, ['commit', '--quiet', '--message', message], time);
      return (await demoGit(root, ['rev-parse', '--short', 'HEAD'])).trim();
    },
  };
  write({ ...receiptFiles(stage), ...(await trailFiles(stage)) });
  replaceFile(root, '.git/info/exclude', '.factory/\n.kilocode/\n');
}
