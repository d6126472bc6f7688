import { join } from 'node:path';
import { Claude, Codex, PATCHED, patch, toolUse } from '../import/transcripts.ts';

const range = (count, each) => Array.from({ length: count }, (_, i) => each(i));
const FEATURES = ['001-fares', '002-berths', '003-cargo'];
const VERBS = ['Round', 'Refund', 'Reserve', 'Weigh', 'Label', 'Cancel', 'Print', 'Archive'];
const NOUNS = ['tickets', 'cabins', 'trailers', 'bicycles', 'parcels'];

/** Goal `i` is one session on its own branch, which meets one requirement with one file. */
function goal(i) {
  const [verb, noun] = [VERBS[i % 8], NOUNS[i % 5]];
  const feature = FEATURES[i % 3];
  const name = `${verb.toLowerCase()}-${noun}`;
  const requirement = `FR-${101 + Math.floor(i / 3)}`;
  return {
    title: `${verb} the ${noun}, as ${requirement} in specs/${feature}/spec.md asks.`,
    task: `${feature}/${requirement}`,
    branch: `feat/${name}`,
    feature,
    requirement,
    path: `src/${feature.slice(4)}/${name}.ts`,
    test: i % 2 === 0 ? `src/${feature.slice(4)}/${name}.test.ts` : null,
    agent: i % 4 === 3 ? 'codex' : 'claude-code',
    model: i % 4 === 3 ? 'model-b' : 'model-a',
    day: 1 + Math.floor(i / 2),
    source: range(5, (n) => `export const ${verb.toLowerCase()}_${noun}_${n + 1} = tariff(${i}, ${n});\n`).join(''),
  };
}

/** What `largeHistory` makes, for tests to assert on. All of it is made up, and dated March 2026. */
export const LARGE = {
  /** Each has FR-101 to FR-140, in `specs/NAME/spec.md`. */
  features: FEATURES,
  requirements: 120,
  /** The long task is one goal more. */
  goals: range(40, goal),
  /** Steps 1 to 240 are the main thread's, and every 60th of them delegates 15 more. Step N says "Checked sailing N". */
  long: {
    task: 'chore/timetable',
    session: 'long',
    title: 'Check the timetable against every sailing.',
    steps: 300,
    subagents: 4,
  },
  /** One design names them all. No agent wrote them, and each has 2 lines. */
  fan: { design: 'docs/design.md', paths: range(80, (i) => `src/ports/port${i + 10}.ts`) },
  /** Git tracks it, and no record or document names it. */
  untouched: 'deploy/berths.yaml',
  /** Written in the long task's first step. Line N is `export const sailingN = …`. */
  file: { path: 'src/timetable.ts', lines: 400 },
};

function datedOn(day, hour, writer) {
  const start = Date.UTC(2026, 2, day, hour);
  for (const [i, record] of writer.records.entries()) record.timestamp = new Date(start + i * 1000).toISOString();
  return writer;
}

function session({ title, branch, path, test, agent, source }, id, cwd) {
  const files = { [path]: source };
  if (test) files[test] = `import * as subject from './${path.split('/').at(-1)}';\ncheck(subject, '${path}');\n`;
  if (agent === 'codex') {
    const lines = source.trimEnd().split('\n');
    const writer = new Codex({ id, cwd, git: { branch } })
      .user(title)
      .call(`${id}-edit`, 'apply_patch', patch(`*** Add File: ${path}`, ...lines.map((line) => `+${line}`)))
      .output(`${id}-edit`, `${PATCHED}A ${path}\n`)
      .count(40);
    return { files, writer: writer.say(`Done: it is in ${path}.`).count(10) };
  }
  const writer = new Claude({ sessionId: id, cwd, gitBranch: branch }).user(title);
  for (const [i, [name, text]] of Object.entries(files).entries()) writer.write(`${id}-edit${i}`, name, text);
  return { files, writer: writer.reply(`${id}-done`, [`Done: it is in ${path}.`]) };
}

function longTask(cwd, source) {
  const envelope = { sessionId: LARGE.long.session, cwd, gitBranch: LARGE.long.task };
  const main = new Claude(envelope).user(LARGE.long.title);
  const look = (writer, id, words) =>
    writer.reply(`message-${id}`, [words, toolUse(id, 'Grep', { pattern: id })]).result(id);
  main.write('long-1', LARGE.file.path, source);
  const threads = { long: main };
  for (let n = 2; n <= 240; n++) {
    if (n % 60 !== 0) {
      look(main, `long-${n}`, `Checked sailing ${n}.`);
      continue;
    }
    const agentId = `scout${n / 60}`;
    const brief = { description: `Survey route ${n / 60}`, prompt: `Survey route ${n / 60}`, subagent_type: 'scout' };
    main.reply(`message-long-${n}`, [`Checked sailing ${n}.`, toolUse(`long-${n}`, 'Task', brief)]);
    const thread = new Claude({ ...envelope, isSidechain: true, agentId });
    thread.second = main.second;
    thread.user(brief.prompt);
    for (let k = 1; k <= 15; k++) look(thread, `${agentId}-${k}`, `Surveyed stop ${k} of route ${n / 60}.`);
    main.second = thread.second;
    main.result(`long-${n}`, { agentId });
    threads[`agent-${agentId}`] = thread;
  }
  for (const record of Object.values(threads).flatMap(({ records }) => records)) {
    record.timestamp = record.timestamp.replace('03-02', '03-21');
    if (record.message.usage) record.message.usage.cache_read_input_tokens = 200;
  }
  return threads;
}

/** Fills a sandbox with `LARGE`, the way a user's gets filled: files, commits, and an import of transcripts. */
export async function largeHistory(box) {
  const folder = join(box.base, 'transcripts');
  for (const feature of FEATURES) {
    const rules = range(40, (i) => `- **FR-${101 + i}**: Rule ${101 + i} of ${feature.slice(4)}.\n`);
    box.write({ [`specs/${feature}/spec.md`]: `# Feature Specification: ${feature.slice(4)}\n\n${rules.join('')}` });
  }
  const { design, paths } = LARGE.fan;
  box.write({ [design]: `# Ports\n\n${paths.map((path) => `- \`${path}\`\n`).join('')}` });
  for (const path of paths) box.write({ [path]: `// One port of call.\nexport const name = '${path}';\n` });
  box.write({ [LARGE.untouched]: 'north: 4\nsouth: 2\n' });
  box.commit('Describe the ferry', '2026-02-27T09:00:00Z');

  for (const [i, each] of LARGE.goals.entries()) {
    const { files, writer } = session(each, `goal${i}`, box.root);
    box.write(files);
    datedOn(each.day, i % 2 ? 15 : 9, writer).save(join(folder, `goal${i}.jsonl`));
  }
  const source = range(LARGE.file.lines, (i) => `export const sailing${i + 1} = departs(${i * 7});\n`).join('');
  box.write({ [LARGE.file.path]: source });
  for (const [name, writer] of Object.entries(longTask(box.root, source))) writer.save(join(folder, `${name}.jsonl`));
  box.commit('Build the ferry', '2026-03-22T09:00:00Z');
  await box.ok(['import', folder]);
}
