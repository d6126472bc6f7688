// `npm start` serves the demo, and `npm start -- DIR` opens a repository.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { root, run } from './workspace.mjs';

run(process.execPath, ['scripts/build.mjs']);

const args = process.argv.slice(2);
const namesFolder = args.some((arg, i) => !arg.startsWith('-') && !['--port', '--host'].includes(args[i - 1]));
const launcher = join(root, 'dist/throughline.cjs');
process.chdir(process.env.INIT_CWD ?? process.cwd());
process.argv = [process.execPath, launcher, namesFolder ? 'open' : 'demo', ...args];
createRequire(import.meta.url)(launcher);
