import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer, json } from 'node:stream/consumers';
import { buildSchema, graphql } from 'graphql';
import { onTestFinished } from 'vitest';

export const TOKEN = 'token-of-this-job';

/** As much of GitHub's schema as a comment needs. */
const SCHEMA = buildSchema(`
  type Query { node(id: ID!): Node }
  type Mutation {
    addComment(input: AddCommentInput!): AddCommentPayload
    updateIssueComment(input: UpdateIssueCommentInput!): UpdateIssueCommentPayload
  }
  interface Node { id: ID! }
  type PullRequest implements Node {
    id: ID!
    headRefOid: String!
    comments(first: Int, after: String): IssueCommentConnection!
  }
  type IssueComment { id: ID! url: String! body: String! viewerDidAuthor: Boolean! }
  type IssueCommentConnection { nodes: [IssueComment] pageInfo: PageInfo! }
  type IssueCommentEdge { node: IssueComment }
  type PageInfo { hasNextPage: Boolean! endCursor: String }
  input AddCommentInput { subjectId: ID! body: String! }
  input UpdateIssueCommentInput { id: ID! body: String! }
  type AddCommentPayload { commentEdge: IssueCommentEdge }
  type UpdateIssueCommentPayload { issueComment: IssueComment }
`);

/** A stand-in for GitHub on loopback: the private repositories in `folder`, and one pull request's comments. */
export async function startGitHub(folder, env) {
  const github = { url: '', head: '', comments: [], readOnly: false, down: false };
  github.comment = (body, viewerDidAuthor = false) => {
    const id = `comment-${github.comments.length}`;
    github.comments.push({ id, url: `${github.url}/#${id}`, body, viewerDidAuthor });
    return github.comments.at(-1);
  };

  function accepted(body) {
    if (github.readOnly)
      throw Object.assign(new Error('Resource not accessible by integration'), { type: 'FORBIDDEN' });
    if (body.length > 65_536) throw new Error('Body is too long');
    return body;
  }
  const rootValue = {
    node: () => ({
      __typename: 'PullRequest',
      headRefOid: github.head,
      comments({ first, after }) {
        const end = Number(after ?? 0) + first;
        const pageInfo = { hasNextPage: end < github.comments.length, endCursor: String(end) };
        return { nodes: github.comments.slice(end - first, end), pageInfo };
      },
    }),
    addComment: ({ input }) => ({ commentEdge: { node: github.comment(accepted(input.body), true) } }),
    // A token that may write can edit anybody's comment.
    updateIssueComment: ({ input: { id, body } }) => ({
      issueComment: Object.assign(
        github.comments.find((each) => each.id === id),
        { body: accepted(body) },
      ),
    }),
  };

  async function serveApi(request, response) {
    if (github.down) return response.writeHead(502).end();
    const { query, variables } = await json(request);
    const { data, errors } = await graphql({ schema: SCHEMA, source: query, variableValues: variables, rootValue });
    const typed = errors?.map(({ message, originalError }) => ({ message, type: originalError?.type }));
    response.end(JSON.stringify({ data, errors: typed }));
  }

  async function serveGit(request, response) {
    const { pathname, search } = new URL(request.url, github.url);
    const backend = spawn('git', ['http-backend'], {
      env: {
        ...env,
        GIT_PROJECT_ROOT: folder,
        GIT_HTTP_EXPORT_ALL: '1',
        GIT_PROTOCOL: request.headers['git-protocol'],
        PATH_INFO: pathname,
        QUERY_STRING: search.slice(1),
        REQUEST_METHOD: request.method,
        CONTENT_TYPE: request.headers['content-type'],
        HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
      },
    });
    request.pipe(backend.stdin.on('error', () => {}));
    const output = await buffer(backend.stdout);
    const end = output.indexOf('\r\n\r\n');
    const lines = output.toString('utf8', 0, end).split('\r\n');
    const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')));
    response.writeHead(Number.parseInt(Status, 10), headers).end(output.subarray(end + 4));
  }

  const server = createServer((request, response) => {
    const isApi = request.url === '/graphql';
    const wanted = isApi ? `Bearer ${TOKEN}` : `Basic ${btoa(`x-access-token:${TOKEN}`)}`;
    if (request.headers.authorization !== wanted) response.writeHead(401).end();
    else (isApi ? serveApi : serveGit)(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  github.url = `http://127.0.0.1:${server.address().port}`;
  return github;
}
