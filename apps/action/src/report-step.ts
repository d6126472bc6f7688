import { readFileSync } from 'node:fs';
import { messageOf } from '@throughline/core/errors';
import { keepComment, Refused } from './comment.ts';
import { type Findings, hasRecords } from './findings.ts';
import { isFromFork, pullRequest } from './pull-request.ts';
import { MAX_COMMENT_BYTES, MAX_SUMMARY_BYTES, reportText } from './report-text.ts';
import { addSummary, annotate, isOn, setOutput, variable } from './runner.ts';

/** Writes the summary and the comment. The gate comes last, so that a job that fails has said why. */
export async function reportStep(): Promise<void> {
  const pull = pullRequest();
  const findings: Findings = JSON.parse(readFileSync(variable('FINDINGS'), 'utf8'));
  const report = {
    ...findings,
    sha: pull.head.sha,
    pageUrl: process.env.PAGE_URL || null,
    runUrl: `${variable('GITHUB_SERVER_URL')}/${variable('GITHUB_REPOSITORY')}/actions/runs/${variable('GITHUB_RUN_ID')}`,
  };
  addSummary(reportText(report, MAX_SUMMARY_BYTES));

  if (isOn('comment')) {
    try {
      // A pull request that no agent worked on needs no comment.
      const begin = hasRecords(findings.review) || findings.failed;
      const url = await keepComment(pull, reportText(report, MAX_COMMENT_BYTES), { begin });
      if (url) setOutput('comment-url', url);
    } catch (error) {
      const instead = "The review is in this job's summary.";
      if (!(error instanceof Refused))
        annotate('warning', `The comment wasn't written. ${messageOf(error)} ${instead}`);
      else if (isFromFork(pull)) annotate('notice', `The token of a fork's pull request can't comment. ${instead}`);
      else annotate('warning', `The token can't comment without the permission pull-requests: write. ${instead}`);
    }
  }
  if (findings.failed) throw new Error("The review has a note of a kind that `strict` names. See this job's summary.");
}
