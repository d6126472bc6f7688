import { readFileSync } from 'node:fs';
import { variable } from './runner.ts';

interface Side {
  sha: string;
  ref: string;
  /** Null for a fork that has been deleted. */
  repo: { full_name: string } | null;
}

/** As GitHub's event gives it. */
export interface PullRequest {
  node_id: string;
  number: number;
  base: Side;
  head: Side;
}

export function pullRequest(): PullRequest {
  const event: { pull_request?: PullRequest } = JSON.parse(readFileSync(variable('GITHUB_EVENT_PATH'), 'utf8'));
  if (event.pull_request) return event.pull_request;
  throw new Error(`A ${variable('GITHUB_EVENT_NAME')} event has no pull request. Run this action on pull_request.`);
}

export function isFromFork({ base, head }: PullRequest): boolean {
  return head.repo?.full_name !== base.repo?.full_name;
}
