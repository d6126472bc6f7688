import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { TOKEN } from './github.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const ACTION = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));

/** Runs the steps of action.yml as a runner would. GitHub's own two actions are only stood in for. */
export async function runAction(box, github, event, given = {}) {
  const temp = mkdtempSync(join(box.base, 'job-'));
  const file = (name, text = '') => {
    writeFileSync(join(temp, name), text);
    return join(temp, name);
  };
  const context = { github: { token: TOKEN }, inputs: {}, steps: {} };
  const lookUp = (path) => path.split('.').reduce((value, key) => value?.[key], context) ?? '';
  const filled = (text) => text.replace(/\$\{\{ (\S+) \}\}/g, (_, path) => lookUp(path));
  const each = (object = {}, read = (value) => value) =>
    Object.fromEntries(Object.entries(object).map(([name, value]) => [name, filled(read(value))]));
  context.inputs = { ...each(ACTION.inputs, (input) => input.default), ...given };
  const env = {
    ...box.env,
    RUNNER_TEMP: temp,
    GITHUB_ACTION_PATH: ROOT,
    GITHUB_EVENT_NAME: event.pull_request ? 'pull_request' : 'push',
    GITHUB_EVENT_PATH: file('event.json', JSON.stringify(event)),
    GITHUB_STEP_SUMMARY: file('summary.md'),
    GITHUB_SERVER_URL: github.url,
    GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_RUN_ID: '7',
  };

  const job = { temp, passed: true, log: '', page: null };
  for (const step of ACTION.runs.steps) {
    if (!job.passed || (step.if && !lookUp(/^(\S+) != ''$/.exec(step.if)[1]))) continue;
    if (step.uses?.startsWith('actions/upload-artifact@')) {
      job.page = readFileSync(filled(step.with.path), 'utf8');
      context.steps[step.id] = { outputs: { 'artifact-url': `${github.url}/artifacts/1` } };
    }
    if (!step.run) continue;
    const options = { cwd: box.root, env: { ...env, ...each(step.env), GITHUB_OUTPUT: file('output') } };
    await new Promise((resolve) => {
      execFile('bash', ['-eo', 'pipefail', '-c', filled(step.run)], options, (error, stdout, stderr) => {
        resolve(Object.assign(job, { passed: !error, log: job.log + stdout + stderr }));
      });
    });
    const written = readFileSync(options.env.GITHUB_OUTPUT, 'utf8').matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm);
    context.steps[step.id] = { outputs: Object.fromEntries([...written].map(([, name, , value]) => [name, value])) };
  }
  return {
    ...job,
    summary: readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8'),
    outputs: each(ACTION.outputs, (output) => output.value),
    /** The lines of the log that a runner would obey. */
    commands: job.log.replace(/^::stop-commands::(.+)\n[\s\S]*?^::\1::$/gm, '').match(/^[ \t]*::.*|.*##\[.*/gm) ?? [],
  };
}
