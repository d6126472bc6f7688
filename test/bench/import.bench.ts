import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { BIN, createSandbox } from '../kit/sandbox.ts';
import { HISTORIES, writeHistory } from './histories.ts';
import { elapsed, node, race, SCALE } from './measure.ts';

const PARSE = `const fs = require('fs'), folder = process.argv[1];
  for (const name of fs.readdirSync(folder))
    for (const line of fs.readFileSync(folder + '/' + name, 'utf8').split('\\n')) if (line) JSON.parse(line);`;

const BINDING = Number(process.versions.napi) >= 10 ? 'better-sqlite3-prebuilt' : 'better-sqlite3';
const SQLITE = JSON.stringify(createRequire(import.meta.url).resolve(BINDING));
const PARSE_ROWS = `const database = require(${SQLITE})(process.argv[1] + '/opencode.db', { readonly: true });
  for (const data of database.prepare('SELECT data FROM message UNION ALL SELECT data FROM part').pluck().iterate())
    JSON.parse(data);`;

const MEGABYTES = 400 * SCALE;

export default async function bench() {
  const figures = [];
  for (const history of HISTORIES) figures.push(...(await measure(history)));
  return figures;
}

async function measure(history) {
  const box = createSandbox();
  try {
    const [folder, report, watcher] = ['logs', 'peak', 'peak.cjs'].map((name) => join(box.base, name));
    const note = `require('fs').writeFileSync(${JSON.stringify(report)}, String(process.resourceUsage().maxRSS))`;
    writeFileSync(watcher, `process.on('exit', () => ${note});`);
    writeHistory(folder, MEGABYTES, history);
    // Each run is long and the files are already in memory, so one import between two readings is enough.
    const parse = () => elapsed(() => node(box, ['-e', history.inDatabase ? PARSE_ROWS : PARSE, folder]));
    const before = await parse();
    const importing = await elapsed(() => node(box, ['--require', watcher, BIN, 'import', folder]));
    const parsing = (before + (await parse())) / 2;
    const peak = (Number(readFileSync(report, 'utf8')) * 1024) / 1e6;
    const [again] = await race([() => node(box, [BIN, 'import', folder])], 3);
    const detail = (time) => `${Math.round(time)} ms against ${Math.round(parsing)} ms`;
    return [
      {
        what: `import of ${MEGABYTES} MB of ${history.of}, against reading and parsing it`,
        value: importing / parsing,
        atMost: 4,
        detail: detail(importing),
      },
      { what: 'its peak memory', value: peak, atMost: 300, unit: ' MB' },
      { what: 'the same import again', value: again / parsing, atMost: 0.25, detail: detail(again) },
    ];
  } finally {
    await box.dispose();
  }
}
