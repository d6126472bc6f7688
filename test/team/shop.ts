import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Claude, thinking, toolUse } from '../import/transcripts.ts';
import { sandbox } from '../kit/index.ts';

export const PROMPT = 'Do US-01 before the Zanzibar launch';
export const REASONING = 'Whole cents avoid quokka rounding';
const CART = 'export const cartTotal = (lines) => lines.reduce(addLine, 0);\n';

/** A repository with a requirement, and two imported sessions: `s1` serves it and `s2` doesn't. */
export async function recordedShop(settings = {}, create = sandbox) {
  const box = create({ COT_REPOSITORY: 'shop', ...settings });
  box.write({
    'prd.md': '# Shop\n\n## US-01 Cart total\nThe total is exact.\n',
    'src/cart.ts': CART,
    'src/log.ts': 'log();\n',
  });
  box.commit('Start', '2026-03-03T00:00:00Z');
  box.transcripts = join(box.base, 'transcripts');
  const write = toolUse('w1', 'Write', { file_path: '/work/shop/src/cart.ts', content: CART });
  new Claude()
    .user(PROMPT)
    .reply('m1', [thinking(REASONING), write])
    .result('w1', { type: 'create' })
    .reply('m2', ['The ocelot total is done.'])
    .save(join(box.transcripts, 's1.jsonl'));
  new Claude({ sessionId: 's2' })
    .user('Add some logging please')
    .write('w2', 'src/log.ts')
    .save(join(box.transcripts, 's2.jsonl'));
  await box.ok(['import', box.transcripts]);
  return box;
}

export const EVERYTHING = `{
  traces { nodes { id taskId stepNumber prompt reasoningText reasoningSource decision tokenCount metadata parent { id } } }
  revisions { nodes { id taskId change traceStatus artifact { path chain { type path key title } } } }
  artifacts { nodes { id type title } }
  tasks { nodes { id title } }
}`;

/** The files below a folder whose bytes hold a text, in any letter case. */
export function filesHolding(folder, text) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => readFileSync(path, 'latin1').toLowerCase().includes(text.toLowerCase()));
}
