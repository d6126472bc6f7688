import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openProject } from '@throughline/runtime/project';

export const BIN = fileURLToPath(new URL('../../dist/throughline.cjs', import.meta.url));

/** A scratch git repository with a scratch HOME, and the built command to run in it. */
export function createSandbox(settings = {}) {
  const base = realpathSync(mkdtempSync(join(tmpdir(), 'throughline-')));
  const root = join(base, 'repo');
  const home = join(base, 'home');
  mkdirSync(root);
  mkdirSync(home);
  writeFileSync(
    join(home, '.gitconfig'),
    '[user]\nname = Test\nemail = test@example.invalid\n[init]\ndefaultBranch = main\n',
  );
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    USERPROFILE: home,
    GIT_CONFIG_NOSYSTEM: '1',
    NO_COLOR: '1',
    ...settings,
  };
  const children = new Set();
  const projects = [];

  const sandbox = {
    base,
    root,
    home,
    env,
    git: (...args) => execFileSync('git', args, { cwd: root, env, encoding: 'utf8', stdio: 'pipe' }).trim(),
    read: (path) => readFileSync(join(root, path), 'utf8'),
    write(files) {
      for (const [path, content] of Object.entries(files)) {
        mkdirSync(dirname(join(root, path)), { recursive: true });
        writeFileSync(join(root, path), content);
      }
    },
    /** Commits everything, at `date` if given, and returns the commit's id. */
    commit(message, date = undefined) {
      sandbox.git('add', '-A');
      const dates = date ? { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date } : {};
      execFileSync('git', ['commit', '-q', '--allow-empty', '-m', message], { cwd: root, env: { ...env, ...dates } });
      return sandbox.git('rev-parse', 'HEAD');
    },
    /** Starts the command. `child.done` resolves to its status and output. */
    start(args, options = {}) {
      const child = spawn(process.execPath, [options.bin ?? BIN, ...args], {
        cwd: options.cwd ?? root,
        env: { ...env, ...options.env },
      });
      child.output = { stdout: '', stderr: '' };
      for (const name of ['stdout', 'stderr']) {
        child[name].setEncoding('utf8').on('data', (text) => {
          child.output[name] += text;
        });
      }
      child.stdin.on('error', () => {}).end(options.input);
      child.done = new Promise((resolve) => child.on('close', (status) => resolve({ status, ...child.output })));
      children.add(child);
      return child;
    },
    run: (args, options = {}) => sandbox.start(args, options).done,
    /** Runs a command that must succeed, and returns what it printed. */
    async ok(args, options = {}) {
      const { status, stdout, stderr } = await sandbox.run(args, options);
      if (status !== 0) throw new Error(`throughline ${args.join(' ')} exited ${status}:\n${stderr}${stdout}`);
      return stdout;
    },
    json: async (args, options = {}) => JSON.parse(await sandbox.ok([...args, '--json'], options)),
    query: async (operation, options = {}) => JSON.parse(await sandbox.ok(['query', operation], options)).data,
    /** Starts a serving command on a free port, and returns its address once it prints one. */
    async serve(args = ['serve'], options = {}) {
      const child = sandbox.start(args, { ...options, env: { COT_PORT: '0', ...options.env } });
      const url = await new Promise((resolve, reject) => {
        child.stdout.on('data', () => {
          const address = /http:\/\/[\w.]+:\d+/.exec(child.output.stdout);
          if (address) resolve(address[0]);
        });
        child.done.then(({ stderr }) => reject(new Error(`The server ended:\n${stderr}`)));
      });
      return { url, child, stop: (signal = 'SIGTERM') => child.kill(signal) && child.done };
    },
    /** The same store, opened in this process. */
    async open(options = {}) {
      const project = await openProject({ cwd: options.cwd ?? root, env: { ...env, ...options.env } });
      projects.push(project);
      return project;
    },
    async dispose() {
      for (const child of children) child.kill('SIGKILL');
      await Promise.allSettled([
        ...[...children].map((child) => child.done),
        ...projects.map((project) => project.close()),
      ]);
      rmSync(base, { recursive: true, force: true, maxRetries: 5 });
    },
  };
  sandbox.git('init', '-q');
  return sandbox;
}
