import { catchUp } from '@throughline/core/indexing';
import type { Project } from '../project/index.ts';
import { scanIfChanged } from '../scan/index.ts';

/** What a command does before it answers: takes in waiting events and changed documents, and updates the index. */
export async function refresh(project: Project): Promise<void> {
  await scanIfChanged(project);
  await catchUp(project.context);
}
