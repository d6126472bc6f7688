// `--json` output and MCP results have no schema. So a build is asked fixed questions about the first release's store,
// and the shape of each answer is kept: its fields and their types, without the values.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { BLAMED } from '../formats/answers.ts';

/** In order: the later ones write. Append to these, and change none. */
const COMMANDS = [
  'audit US-04',
  'audit',
  'trail summary',
  'scan',
  'link US-01 src/log.ts --evidence Agreed',
  'why src/log.ts:2',
  'why src/log.ts',
  'why --commit HEAD',
  'blame src/log.ts',
  'impact US-01',
  'coverage',
  'search paperbacks',
  'scope US-04',
  'pr US-04',
  'task start T-1 --files src/log.ts',
  'task end T-1',
  'token create --name ci',
  'token list',
  'export ../records.jsonl',
  'import ../records.jsonl',
  'prune --dry-run',
  'erase --matching paperbacks --dry-run',
  'verify',
  'reindex',
  'init --agent codex --dry-run',
  'doctor',
  'why src/log.ts:2 --history',
  'step 2eaa3b9d',
  'goals',
  'review HEAD --base main',
  'stats',
  'disputes',
  'secrets',
];

const STEP = { task_id: 'T-2', agent_id: 'a', step_number: 1, reasoning_text: 'Needed', decision: 'Edit' };
const CALLS = {
  task_start: { task_id: 'T-2', files: ['src/log.ts'], reason: 'Needed' },
  cot_log_reasoning: { ...STEP, files_intended: ['src/log.ts'], files_actual: ['src/other.ts'] },
  lineage_record: { artifact_path: 'src/other.ts', source_agent_id: 'a', task_id: 'T-2' },
  task_end: { task_id: 'T-2' },
  cot_get_traces: { task_id: 'US-04' },
  cot_search_traces: { query: 'paperbacks' },
  lineage_query: { artifact_path: 'src/log.ts' },
  impact: { target: 'US-01' },
  why: { path: 'src/log.ts', line: 2 },
  scope: { task_id: 'US-04' },
  audit_task: { task_id: 'US-04' },
  briefing: { path: 'src/log.ts' },
  line_history: { path: 'src/log.ts', line: 2 },
  review: { base: 'main', head: 'HEAD' },
};

/** One shape for all the values in one place. Null and an empty list show nothing, and so promise nothing. */
export function shapeOf(...given) {
  const values = given.filter((value) => value !== null && value !== undefined);
  if (values.length === 0) return null;
  if (values.every(Array.isArray)) return [shapeOf(...values.flat())];
  if (!values.every((value) => typeof value === 'object'))
    return [...new Set(values.map((value) => typeof value))].sort().join('|');
  const names = new Set(values.flatMap(Object.keys));
  return Object.fromEntries([...names].map((name) => [name, shapeOf(...values.map((value) => value[name]))]));
}

export function prepareAnswers(box) {
  mkdirSync(join(box.root, '.git/throughline'));
  const store = readFileSync(new URL('../formats/fixtures/1/store.sqlite.gz', import.meta.url));
  writeFileSync(join(box.root, '.git/throughline/store.db'), gunzipSync(store));
  box.write({
    'throughline.json': '{ "repository": "bookshop" }\n',
    'docs/prd.md': '# Shop\n\n## US-01: Totals\n\nA cart has a total.\n\n## US-09: Returns\n\nA book can go back.\n',
    'src/pricing/total.ts': 'export const total = 0;\n',
    'src/pricing/total.test.ts': "import './total.ts';\n",
  });
  box.commit('Start');
  box.git('checkout', '-qb', 'logging');
  box.write(BLAMED);
  box.commit('Log events');
}

/** `agent` is an MCP client that is connected to the same sandbox. */
export async function answersOf(box, bin, agent) {
  const shapes = {};
  for (const command of COMMANDS) {
    const { stdout, stderr } = await box.run([...command.split(' '), '--json'], { bin });
    if (!stdout) throw new Error(`throughline ${command} --json printed nothing:\n${stderr}`);
    shapes[`${command} --json`] = shapeOf(JSON.parse(stdout));
  }
  for (const [name, given] of Object.entries(CALLS)) {
    const { isError, structuredContent } = await agent.callTool({ name, arguments: given });
    if (isError) throw new Error(`The tool ${name} failed: ${structuredContent?.error}`);
    shapes[`the tool ${name}`] = shapeOf(structuredContent);
  }
  return shapes;
}
