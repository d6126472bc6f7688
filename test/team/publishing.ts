import { execFileSync } from 'node:child_process';

/** Puts a share of this text into a repository, as a fetch from the clone would. */
export function plantShare(box, clone, text, ...commitFlags) {
  const git = (input, ...args) => execFileSync('git', args, { cwd: box.root, input, encoding: 'utf8' }).trim();
  const blob = git(text, 'hash-object', '-w', '--stdin');
  const tree = git(`100644 blob ${blob}\trecords.jsonl\n`, 'mktree');
  const commit = box.git('commit-tree', '-m', 'Records', ...commitFlags, tree);
  box.git('update-ref', `refs/throughline/shares/${clone}/main`, commit);
}

export function exportOf(records) {
  const lines = [{ throughline: 'export', format: 1 }, ...records, { throughline: 'end', records: records.length }];
  return `${lines.map((line) => JSON.stringify(line)).join('\n')}\n`;
}

export function recordsIn(text) {
  return text
    .trim()
    .split('\n')
    .slice(1, -1)
    .map((line) => JSON.parse(line));
}
