// Fails on an import that breaks the layout in docs/architecture.md.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { root } from './workspace.mjs';

const ADAPTERS = ['store-sqlite', 'store-elasticsearch', 'agents', 'repository', 'evidence', 'integrations'];
const MAY_IMPORT = {
  'packages/core': [],
  ...Object.fromEntries([...ADAPTERS, 'api', 'mcp'].map((name) => [`packages/${name}`, ['core']])),
  // An agent may keep its sessions in SQLite, and one package knows which binding this Node can load.
  'packages/agents': ['core', 'store-sqlite'],
  'packages/runtime': ['core', ...ADAPTERS],
  'packages/react': [],
  'apps/cli': ['core', ...ADAPTERS, 'runtime', 'api', 'mcp'],
  'apps/action': ['core', 'repository'],
  'apps/web': ['react'],
  'apps/embed-example': ['react'],
};
const SPECIFIER = /(?:\bfrom\s+|\bimport\s+|\b(?:import|require)\(\s*)'([^']+)'/g;

function fault(file, specifier) {
  const home = file.split('/', 2).join('/');
  const ours = /^@throughline\/([^/]+)/.exec(specifier)?.[1];
  if (!MAY_IMPORT[home]) return `${home} is not in the layout`;
  if (ours) return MAY_IMPORT[home].includes(ours) ? null : `${home} may not import @throughline/${ours}`;
  if (specifier.startsWith('.')) {
    const target = posix.join(posix.dirname(file), specifier);
    return target.startsWith(`${home}/`) || target === 'package.json' ? null : 'it reaches into another package';
  }
  const doesIo = specifier.startsWith('node:') && specifier !== 'node:crypto';
  return home === 'packages/core' && doesIo ? 'core does no I/O' : null;
}

const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard', 'packages', 'apps'];
const faults = execFileSync('git', listing, { cwd: root, encoding: 'utf8' })
  .split('\0')
  .filter((file) => /^\w+\/[^/]+\/src\/.*\.tsx?$/.test(file) && !/\.test\.|\/(fixtures|demo)\//.test(file))
  .filter((file) => existsSync(join(root, file)))
  .flatMap((file) =>
    [...readFileSync(join(root, file), 'utf8').matchAll(SPECIFIER)].flatMap(([, specifier]) => {
      const reason = fault(file, specifier);
      return reason ? [`${file}: '${specifier}': ${reason}`] : [];
    }),
  );
for (const line of faults) console.error(line);
process.exitCode = faults.length > 0 ? 1 : 0;
