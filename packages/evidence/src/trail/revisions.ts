import { activityTimes, type Slice } from '@throughline/core/evidence';
import { artifactType, isAbsolutePath } from '@throughline/core/paths';
import type { Rules } from '@throughline/core/ports';
import { derivedId, newRevision, type RevisionRecord } from '@throughline/core/records';

/** A revision for each file of each cycle, with the cycle's commit. `commits` gives the full id of each that git knows. */
export function sliceRevisions(slice: Slice, rules: Rules, commits: ReadonlyMap<string, string>): RevisionRecord[] {
  if (isAbsolutePath(slice.folder)) return [];
  return slice.cycles.flatMap(({ path, timestamp, data }) => {
    const created_at = timestamp ?? activityTimes(slice)[0];
    if (!created_at) return [];
    return [...new Set([...data.test_files, ...data.code_files])].map((file) =>
      newRevision({
        id: derivedId('cycle', slice.id, data.number, file),
        artifact_path: file,
        artifact_type: artifactType(file, rules.artifactTypes),
        task_id: slice.id,
        git_sha: commits.get(data.commits.at(-1) ?? '') ?? null,
        created_at,
        metadata: { evidence: path, cycle: data.number },
      }),
    );
  });
}
