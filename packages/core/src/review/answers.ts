import type { Answer } from '../lines/index.ts';
import type { CommitMessage } from '../ports/index.ts';
import type { TestRun } from '../queries/index.ts';
import type { ArtifactRow } from '../records/index.ts';
import { gist } from '../text/index.ts';
import type { ReviewFile, ReviewGroup } from './groups.ts';
import type { Review } from './review.ts';
import { lastRuns, verdictOf } from './runs.ts';

const commitAnswer = ({ commit, body }: CommitMessage): Answer => ({ ...commit, body });
const requirementAnswer = ({ id, path, key, title, line }: ArtifactRow): Answer => ({ id, path, key, title, line });

function runAnswer({ command, runner, status, passed, failed, skipped, failing, started_at, trace }: TestRun): Answer {
  return {
    command,
    runner,
    status,
    passed,
    failed,
    skipped,
    failingTests: failing,
    startedAt: started_at,
    traceId: trace.id,
  };
}

function fileAnswer({ lineage, revisions, hunks, ...file }: ReviewFile): Answer {
  return {
    ...file,
    revisionIds: revisions.map(({ id }) => id),
    requirements: (lineage?.requirements ?? []).map(requirementAnswer),
    hunks: hunks.map(({ revision, lines, ...hunk }) => ({
      ...hunk,
      traceId: revision?.cot_trace_id ?? null,
      lines: lines.map(({ revision, ...line }) => ({ ...line, traceId: revision?.cot_trace_id ?? null })),
    })),
  };
}

function groupAnswer({
  goal,
  ownCommits: _own,
  requirements,
  testRuns,
  commits,
  files,
  ...group
}: ReviewGroup): Answer {
  return {
    ...group,
    goalId: goal?.id ?? null,
    requirements: requirements.map(requirementAnswer),
    testRuns: testRuns.map(runAnswer),
    commits: commits.map(commitAnswer),
    files: files.map(fileAnswer),
  };
}

/** What `review --json` prints. It holds no words that the review's level keeps back. */
export function reviewAnswer({ commits, groups, testRuns, ...review }: Review): Answer {
  return {
    ...review,
    commits: commits.map(commitAnswer),
    testRuns: testRuns.map(runAnswer),
    groups: groups.map(groupAnswer),
  };
}

/** For an agent's context: no lines, since it can run `git diff`, but where each group's are. */
export function briefReviewAnswer({ base, branch, head, uncommitted, notes, origins, groups }: Review): Answer {
  return {
    base,
    branch,
    head: head.sha,
    uncommitted,
    notes: notes.map(({ kind, text, paths, traceId }) => ({ kind, text, paths, traceId })),
    origins: origins.map(({ text }) => text),
    groups: groups.map(({ kind, title, request, reasons, requirements, testRuns, commits, files }) => ({
      kind,
      title,
      request: request && gist(request, 300),
      reasons: reasons.slice(0, 3).map(({ kind, text, traceId }) => ({ kind, text, traceId })),
      requirements: requirements.map(({ key, path }) => key ?? path),
      tests: lastRuns(testRuns)
        .slice(-2)
        .map((run) => `${gist(run.command, 100)}: ${verdictOf(run)}`),
      commits: commits.map(({ commit }) => `${commit.sha.slice(0, 7)} ${commit.subject}`),
      files: files.map(({ path, added, removed, generated, hunks }) => {
        const places = hunks.slice(0, 8).map(({ newStart }) => newStart);
        return `${path} +${added} -${removed}${generated ? ' generated' : places.length > 0 ? ` at ${places.join(',')}` : ''}`;
      }),
    })),
  };
}
