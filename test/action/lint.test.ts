import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { lacks, sandbox } from '../kit/index.ts';
import { ACTION, ROOT } from './job.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const installed = (program) => !spawnSync(program, ['--version']).error;

function lint(workflow) {
  const box = sandbox();
  box.write({ 'action.yml': read('action.yml'), '.github/workflows/review.yml': workflow });
  const { status, stdout, stderr } = spawnSync('actionlint', ['-oneline'], { cwd: box.root, encoding: 'utf8' });
  return { status, output: stdout + stderr };
}

describe.skipIf(lacks(installed('actionlint') && installed('shellcheck'), 'actionlint and shellcheck'))(
  'actionlint',
  () => {
    const [, documented] = /```yaml\n([\s\S]*?)```/.exec(read('docs/reference/github-action.md'));
    const workflow = documented.replace('OWNER/throughline@REF', './');

    test('passes the workflow of the docs, and holds it to the inputs of the action', () => {
      expect(lint(workflow)).toEqual({ status: 0, output: '' });
      expect(lint(workflow.replace('strict:', 'severe:')).output).toContain('input "severe" is not defined');
    });

    test('passes the steps, which it reads only in a workflow', () => {
      const inputs = Object.fromEntries(Object.keys(ACTION.inputs).map((name) => [name, { type: 'string' }]));
      const outputs = Object.fromEntries(Object.entries(ACTION.outputs).map(([name, { value }]) => [name, value]));
      const job = { 'runs-on': 'ubuntu-latest', outputs, steps: ACTION.runs.steps };
      expect(lint(stringify({ on: { workflow_call: { inputs } }, jobs: { job } }))).toEqual({ status: 0, output: '' });
    });
  },
);

test('no script has an expression in its text', () => {
  for (const { run = '' } of ACTION.runs.steps) expect(run).not.toContain('${{');
});
