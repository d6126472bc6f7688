import type { PullRequest } from './pull-request.ts';
import { input, log, variable } from './runner.ts';

export const MARKER = '<!-- throughline-review -->\n';
const TIMEOUT_MS = 30_000;

/** The token may not do that. */
export class Refused extends Error {}

interface Comment {
  id: string;
  url: string;
  body: string;
  viewerDidAuthor: boolean;
}

interface Thread {
  headRefOid: string;
  comments: { nodes: Comment[]; pageInfo: { hasNextPage: boolean; endCursor: string | null } };
}

// Unlike REST, GraphQL tells any kind of token which comments are its own.
const THREAD = `query ($id: ID!, $after: String) {
  node(id: $id) {
    ... on PullRequest {
      headRefOid
      comments(first: 100, after: $after) { nodes { id url body viewerDidAuthor } pageInfo { hasNextPage endCursor } }
    }
  }
}`;
const ADD = `mutation ($id: ID!, $body: String!) {
  addComment(input: { subjectId: $id, body: $body }) { commentEdge { node { url } } }
}`;
const UPDATE = `mutation ($id: ID!, $body: String!) {
  updateIssueComment(input: { id: $id, body: $body }) { issueComment { url } }
}`;

/** Brings our one comment up to date, and returns its address. Only with `begin` is a first one written. */
export async function keepComment(
  pull: PullRequest,
  text: string,
  { begin }: { begin: boolean },
): Promise<string | null> {
  const body = MARKER + text;
  const { head, ours } = await readThread(pull.node_id, null);
  if (head !== pull.head.sha) {
    log('The pull request has a newer commit, so the comment is left to the run for that one.');
    return null;
  }
  if (ours) {
    if (ours.body !== body) await ask(UPDATE, { id: ours.id, body });
    return ours.url;
  }
  if (!begin) return null;
  const added = await ask<{ addComment: { commentEdge: { node: { url: string } } } }>(ADD, { id: pull.node_id, body });
  return added.addComment.commentEdge.node.url;
}

async function readThread(id: string, after: string | null): Promise<{ head: string; ours: Comment | undefined }> {
  const { headRefOid, comments } = (await ask<{ node: Thread }>(THREAD, { id, after })).node;
  // Anyone can write the marker, and another workflow with the same token may quote it.
  const ours = comments.nodes.find(({ body, viewerDidAuthor }) => viewerDidAuthor && body.startsWith(MARKER.trim()));
  if (ours || !comments.pageInfo.hasNextPage) return { head: headRefOid, ours };
  return readThread(id, comments.pageInfo.endCursor);
}

async function ask<Data>(query: string, variables: object): Promise<Data> {
  const response = await fetch(variable('GITHUB_GRAPHQL_URL'), {
    method: 'POST',
    headers: { authorization: `Bearer ${input('token')}`, 'content-type': 'application/json' },
    body: JSON.stringify({ query, variables }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (!response.ok) throw new Error(`GitHub answered ${response.status} ${response.statusText}.`);
  const { data, errors } = (await response.json()) as { data: Data; errors?: { type?: string; message: string }[] };
  const [error] = errors ?? [];
  if (error) throw new (error.type === 'FORBIDDEN' ? Refused : Error)(`GitHub answered "${error.message}".`);
  return data;
}
