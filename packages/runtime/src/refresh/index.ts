import { catchUp } from '@throughline/core/indexing';
import { type DrainOptions, drain } from '../capture/index.ts';
import { refreshEvidence } from '../evidence/index.ts';
import type { Project } from '../project/index.ts';
import { scanIfChanged } from '../scan/index.ts';

/** What a command does before it answers: takes in waiting events and changed documents, and updates the index. */
export async function refresh(project: Project, options?: DrainOptions): Promise<void> {
  await drain(project, options).catch((error: unknown) => {
    // A full or read-only disk is no reason to refuse an answer.
    if (!(error instanceof Error && 'syscall' in error) || options?.eager === false) throw error;
    project.warn(
      `Captured events could not be taken in (${error.message}). They still wait: see \`throughline doctor\`.`,
    );
  });
  await scanIfChanged(project);
  await refreshEvidence(project);
  await catchUp(project.context);
}
