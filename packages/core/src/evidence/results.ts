import type { Context } from '../ports/index.ts';
import { gist } from '../text/index.ts';
import { type Audit, auditTasks } from './audit.ts';
import { assembleTrail, loadTrailRecords } from './trail.ts';

/** The test of one TDD cycle. */
export interface RecordedTest {
  cycle: number;
  name: string | null;
  files: string[];
  passed: boolean;
  /** The last line of the test runner's output. */
  output: string | null;
}

export interface RecordedResults
  extends Pick<Audit, 'status' | 'passed' | 'gates' | 'earlierGates' | 'findings' | 'origins'> {
  tests: RecordedTest[];
}

/** A task's recorded gates and tests, as a PR description gives them. Null where the task has no evidence. */
export async function recordedResults(ctx: Context, taskId: string): Promise<RecordedResults | null> {
  const trail = assembleTrail(await loadTrailRecords(ctx, [taskId]));
  const [audit] = await auditTasks(ctx, [taskId], trail);
  if (!audit || audit.status === 'MISSING') return null;
  const { status, passed, gates, earlierGates, findings, origins } = audit;
  const tests = (trail.slices.find(({ id }) => id === taskId)?.cycles ?? []).map(({ data }) => ({
    cycle: data.number,
    name: data.test_name,
    files: data.test_files,
    passed: data.faults.length === 0,
    output: data.test_output && gist(data.test_output.trimEnd().split('\n').at(-1) ?? '', 160),
  }));
  return { status, passed, gates, earlierGates, findings, origins, tests };
}
