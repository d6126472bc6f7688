import { execFileSync } from 'node:child_process';

export const BRANCH = 'refs/heads/entire/checkpoints/v1';

/** The files of a checkpoint's session, as Entire writes them. `chunks` are its transcript, in one piece or several. */
export function sessionFiles(
  id,
  chunks,
  { index = 0, at = '2026-03-02T12:00:00Z', paths = [], agent = 'Claude Code', branch = 'main' } = {},
) {
  const metadata = { session_id: id, created_at: at, files_touched: paths, agent, branch };
  return {
    [`${index}/metadata.json`]: JSON.stringify(metadata, null, 2),
    ...Object.fromEntries([chunks].flat().map((text, i) => [`${index}/full.jsonl${i ? `.00${i}` : ''}`, text])),
  };
}

/** Commits checkpoints, given as `{id: files}`: to the branch, or those with a ULID to a ref of their own. */
export function saveCheckpoints(box, checkpoints, author = 'Noor') {
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  let from = box.git('for-each-ref', BRANCH) ? `from ${BRANCH}^0\n` : '';
  const commits = Object.entries(checkpoints).map(([id, files]) => {
    const isOwn = id.length === 26;
    const folder = isOwn ? '' : `${id.slice(0, 2)}/${id.slice(2)}/`;
    const session = /"session_id": "(.*)"/.exec(files['0/metadata.json'])?.[1];
    const parent = isOwn ? '' : from;
    if (!isOwn) from = '';
    return [
      `commit ${isOwn ? `refs/entire/checkpoints/${id.slice(-2)}/${id}` : BRANCH}\n`,
      `committer ${author} <someone@example.invalid> 1772452800 +0000\n`,
      data(`Checkpoint: ${id}\n\nEntire-Session: ${session}\n`),
      parent,
      ...Object.entries(files).map(([path, text]) => `M 100644 inline ${folder}${path}\n${data(text)}`),
    ].join('');
  });
  execFileSync('git', ['fast-import', '--quiet'], { cwd: box.root, env: box.env, input: commits.join('') });
}
