import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { PrDescription } from '@throughline/core/pr';
import { cloneAt, fetchShares } from './clone.ts';
import type { Findings, ReviewSummary } from './findings.ts';
import { isFromFork, pullRequest } from './pull-request.ts';
import { input, isOn, log, setOutput, variable } from './runner.ts';

/** Clones the pull request, imports its shares and reviews it. None of its code is run. */
export async function reviewStep(): Promise<void> {
  const pull = pullRequest();
  const folder = mkdtempSync(join(variable('RUNNER_TEMP'), 'throughline-'));
  const root = join(folder, 'clone');
  const page = isOn('page') ? join(folder, `throughline-review-${pull.number}.html`) : null;
  const base = await cloneAt(root, pull);

  // The repository's own shares go in first, so that they supply any record that a fork has too.
  const fork = isFromFork(pull) ? pull.head.repo?.full_name : undefined;
  for (const [as, repository] of Object.entries({ origin: variable('GITHUB_REPOSITORY'), fork })) {
    if (repository && (await fetchShares(root, repository, as)))
      log(throughline(root, ['import', '--no-fetch']).stdout);
  }

  const asked = input('level') ? [`--level=${input('level')}`] : [];
  const described = throughline(root, ['pr', '--json', `--base=${base}`, ...asked, ...testOptions()]);
  // Without a level `pr` takes that of the settings, while `review` would hold nothing back.
  const { markdown: description, level }: PrDescription = JSON.parse(described.stdout);
  const options = [`--base=${base}`, `--level=${level}`, ...(page ? [`--html=${page}`] : []), ...strictOption()];
  const { stdout, failed } = throughline(root, ['review', 'HEAD', '--json', ...options]);
  const review: ReviewSummary = JSON.parse(stdout);

  const findings: Findings = { review, description, failed };
  for (const [name, text] of Object.entries({ json: stdout, findings: JSON.stringify(findings) })) {
    writeFileSync(join(folder, `${name}.json`), text);
    setOutput(name, join(folder, `${name}.json`));
  }
  if (page) setOutput('page', page);
}

/** A command that answers and then exits 1 has failed its gate. Any other failure is thrown. */
function throughline(root: string, args: string[]): { stdout: string; failed: boolean } {
  // The job may be set up for a team's store, where a pull request's records don't belong.
  const env = { ...process.env, INPUT_TOKEN: '', COT_STORE: 'sqlite', COT_DATA_DIR: '', NO_COLOR: '1' };
  const { status, stdout, stderr, error } = spawnSync(process.execPath, [join(__dirname, 'throughline.cjs'), ...args], {
    cwd: root,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
  });
  const failed = status === 1 && args.some((arg) => arg.startsWith('--strict')) && stdout.includes('"notes"');
  if (status !== 0 && !failed) throw new Error(`throughline ${args[0]} failed. ${error?.message ?? stderr.trim()}`);
  log(stderr);
  return { stdout, failed };
}

function strictOption(): string[] {
  const kinds =
    input('strict')
      .toLowerCase()
      .match(/[^\s,]+/g)
      ?.join(',') ?? 'false';
  if (kinds === 'false') return [];
  return [kinds === 'true' ? '--strict' : `--strict=${kinds}`];
}

/** The command runs in the clone, while the reports are in the job's own folder. */
function testOptions(): string[] {
  return (input('tests').match(/\S(?:.*\S)?/g) ?? []).map((value) => {
    const pathAt = existsSync(value) ? 0 : value.indexOf('=') + 1;
    const path = value.slice(pathAt);
    return `--tests=${existsSync(path) ? value.slice(0, pathAt) + resolve(path) : value}`;
  });
}
