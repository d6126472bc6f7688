import type { Kept } from '@throughline/core/records';
import { cutVisibly, gist } from '@throughline/core/text';
import type { Call } from '../steps/model.ts';
import { joinPath } from '../steps/roots.ts';
import { checksOf, type Ran } from './checks.ts';
import { commitsOf } from './commits.ts';
import { programsOf } from './programs.ts';
import { withoutCode } from './prose.ts';
import { commentsOfJson, commentsOfScript, isReviewTool } from './review-comments.ts';

const MAX = { plan: 20_000, brief: 8_000, comment: 1_500, answer: 2_000, line: 240 };
const MOST = { failing: 20, errors: 10, comments: 30, commits: 50, answers: 20, jobs: 64 };
/** Most commands read or search, and their output is never looked at. */
const WORTH_READING =
  /(?<!_)test|Test\b|e2e|\b(?:commit|cherry-pick|revert|gh|glab|g?make|mise|just|task|p?npm|yarn|bun|turbo|nx|mvnw?|gradlew?|cargo|go (?:build|vet)|tsc|tsgo|jest|[tn]ox|mypy|pyright|javac|rustc|staticcheck|biome|ruff|flake8)\b|lint|\.sh\b/;

/** A command that outlived its call. */
interface Job {
  start: Call;
  /** What it has printed, by the call that heard it. A step that has grown comes again. */
  heard: Map<string, string>;
  /** The call that heard it end. A later look adds nothing. */
  endedBy?: string;
}

/** Whether a folder, given from where the call's step ran, is part of the repository. */
export type IsInside = (folder: string | null) => boolean;

/** Returns a function that gives all that is kept of a call, redacted and bounded. Give it a session's calls in order. */
export function keeper(redact: (text: string) => string): (call: Call, isInside: IsInside) => Partial<Kept> {
  const jobs = new Map<string, Job>();
  // Redacted before it is cut, or half of a secret would be left.
  const line = (text: string): string => gist(redact(text), MAX.line);
  const lines = (texts: string[], most: number): string[] => [...new Set(texts)].slice(0, most).map(line);
  const passage = (text: string, max: number): string => cutVisibly(redact(text), max);

  function comments(call: Call, found: ReturnType<typeof commentsOfJson>): Kept['review_comments'] {
    return found.slice(-MOST.comments).map(({ author, path, line: number, text }) => ({
      author: author && line(author),
      call_id: call.id,
      line: number,
      path: path && line(path),
      text: passage(text, MAX.comment),
    }));
  }

  function ofCommand(call: Call, start: Call, output: string, isInside: IsInside): Partial<Kept> {
    const programs = programsOf(start.command ?? '');
    const ran: Ran = {
      programs,
      output,
      outcome: call.output?.exit ?? call.outcome,
      ended: call.output?.ended ?? false,
    };
    const inside = (folder: string | null): boolean =>
      isInside(folder === null ? start.cwd : joinPath(start.cwd, folder));
    return {
      checks: checksOf(ran).map((check) => ({
        call_id: call.id,
        command: redact(check.command),
        errors: lines(check.errors, MOST.errors),
        failed: check.failed,
        failing: lines(check.failing, MOST.failing),
        kind: check.kind,
        outside: !inside(check.folder),
        passed: check.passed,
        runner: check.runner,
        skipped: check.skipped,
        started_by: start === call ? null : start.id,
        status: check.status,
      })),
      commits: commitsOf(ran)
        .filter(({ folder }) => inside(folder))
        .slice(0, MOST.commits)
        .map(({ sha, subject }) => ({ sha, subject: line(subject) })),
      review_comments: ran.ended && ran.outcome !== 'failed' ? comments(call, commentsOfScript(programs, output)) : [],
    };
  }

  function ofOutput(call: Call, isInside: IsInside): Partial<Kept> {
    const { command, output, outcome } = call;
    if (!output || outcome === 'rejected') return {};
    if (command !== null) {
      if (output.job) jobs.delete(output.job);
      if (!WORTH_READING.test(command)) return {};
      if (!output.job || output.ended) return ofCommand(call, call, output.text, isInside);
      jobs.set(output.job, { start: call, heard: new Map([[call.id, output.text]]) });
      if (jobs.size > MOST.jobs) jobs.delete(jobs.keys().next().value ?? '');
      return { ...ofCommand(call, call, output.text, isInside), commits: [] };
    }
    const job = jobs.get(output.job ?? '');
    if (!job)
      return outcome === 'succeeded' && isReviewTool(call.tool)
        ? { review_comments: comments(call, commentsOfJson(output.text)) }
        : {};
    if (job.endedBy && job.endedBy !== call.id) return {};
    job.heard.set(call.id, output.text);
    if (!output.ended) return {};
    job.endedBy = call.id;
    // Some clients give what is new since the last look, and some all of it again.
    const all = [...job.heard.values()].reduce((before, next) => (next.startsWith(before) ? next : before + next));
    return ofCommand(call, job.start, all, isInside);
  }

  return (call, isInside) => {
    const kept = ofOutput(call, isInside);
    if (call.proposal) kept.plan = keptPlan(call.proposal, redact);
    if (call.brief && call.outcome !== 'rejected')
      kept.briefs = [
        { call_id: call.id, subagent_id: call.startedAgent, text: passage(withoutCode(call.brief), MAX.brief) },
      ];
    if (call.answers?.length)
      kept.answers = call.answers.slice(0, MOST.answers).map(({ question, answer }) => ({
        answer: passage(answer, MAX.answer),
        call_id: call.id,
        question: question && passage(question, MAX.answer),
      }));
    return kept;
  };
}

export function keptPlan(plan: string, redact: (text: string) => string): string {
  return cutVisibly(redact(withoutCode(plan)), MAX.plan);
}
