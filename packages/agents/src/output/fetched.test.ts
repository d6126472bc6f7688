import { expect, it } from 'vitest';
import { commitsOf } from './commits.ts';
import { programsOf } from './programs.ts';
import { commentsOfScript, isReviewTool } from './review-comments.ts';

const comments = (command, output) =>
  commentsOfScript(programsOf(command), output).map(({ author, path, line, text }) => [author, path, line, text]);
const API = 'gh api repos/acme/shop/pulls/4/comments';
const FOUND = ['ann', 'src/cart.ts', 7, 'Rounds twice.'];

it.each([
  ['one on each line', API, '{"user":"ann","path":"src/cart.ts","line":7,"body":"Rounds twice."}\n{"id":3}\n'],
  [
    'cut off',
    API,
    '[{"user":{"login":"ann"},"path":"src/cart.ts","line":7,"body":"Rounds twice."},{"diff_hunk":"@@ -1',
  ],
  [
    'in threads',
    "gh api graphql -f query='{ repository { pullRequest(number: 4) { reviewThreads { nodes { path } } } } }'",
    '{"title":"Cart","body":"Mine","nodes":[{"path":"src/cart.ts","line":7,"comments":[{"author":{"login":"ann"},"body":"Rounds twice."}]}]}',
  ],
  ['under labels', `${API} --jq '.[] | .body'`, '---\nAuthor: ann\nFile: src/cart.ts:7\nBody: Rounds twice.\n---\n'],
  ['under one line', `${API} | jq -r '.[] | .body'`, '=== id:3 | ann | src/cart.ts:7 ===\nRounds twice.\n'],
])('reads review comments that come %s', (_, command, output) => {
  expect(comments(command, output)).toEqual([FOUND]);
});

it('reads the conversation that `gh pr view --comments` prints', () => {
  const output =
    'author:\tann\nassociation:\tmember\nstatus:\tnone\n--\nRounds twice.\n--\nauthor:\tbo\n--\nAgreed.\n--\n';
  expect(comments('gh pr view 4 --comments', output)).toEqual([
    ['ann', null, null, 'Rounds twice.'],
    ['bo', null, null, 'Agreed.'],
  ]);
});

it.each([
  ["the agent's own reply", `${API} --raw-field body=Fixed`, '{"body":"Fixed"}'],
  ['another resource', 'gh api repos/acme/shop/releases', '[{"body":"Notes"}]'],
  ['text mixed with a file', `${API} --jq '.[].body'; cat a.ts`, 'File: a.ts:1\nHm\nconst a = 1;'],
  ['text with hunks', `${API} --jq '.[] | .body, .diff_hunk'`, 'File: a.ts:1\nHm\n+const a = 1;'],
  ['an error', `${API} --jq '.[].body'`, 'gh: Not Found (HTTP 404)'],
])('takes no comment from %s', (_, command, output) => {
  expect(comments(command, output)).toEqual([]);
});

it('knows the MCP tools that read comments from those that write them', () => {
  const tools = [
    'get_pull_request_comments',
    'pull_request_read',
    'add_pull_request_review_comment',
    'get_file_contents',
  ];
  expect(tools.map((tool) => isReviewTool(`mcp__github__${tool}`))).toEqual([true, true, false, false]);
});

it.each([
  [
    'git commit -m x | tail -2',
    '[fix/cart (root-commit) 1a2b3c4] Round once\n 1 file changed\n',
    [['1a2b3c4', 'Round once']],
  ],
  [`git add . && git commit -qm "$(cat <<'EOF'\nRound once\n\nBecause.\nEOF\n)"`, '', [[null, 'Round once']]],
  [
    "git commit -qF - <<'EOF'\nRound once\nEOF\ngit log --oneline -2",
    '1a2b3c4 Round once\n7654321 Older\n',
    [['1a2b3c4', 'Round once']],
  ],
  ['git commit -m "Round once" | tail -1', 'husky - pre-commit script failed\n', []],
  ['git init demo && git -C demo commit -m Try', '[main 1a2b3c4] Try\n', []],
  ['cat commit.log', '[main 1a2b3c4] Round once\n', []],
])('reads the commits of `%s`', (command, output, expected) => {
  const commits = commitsOf({ programs: programsOf(command), output, outcome: 'succeeded', ended: true });
  expect(commits.map(({ sha, subject }) => [sha, subject])).toEqual(expected);
});
