import { join } from 'node:path';
import { sha256 } from '@throughline/core/records';
import { expect, test } from 'vitest';
import { bodies, importing } from './importing.ts';
import { Gemini } from './transcripts.ts';

const shell = (id, command, output) => ({
  id,
  name: 'run_shell_command',
  args: { command },
  result: [{ functionResponse: { response: { output } } }],
});
const write = (id, file_path) => ({
  id,
  name: 'write_file',
  args: { file_path, content: 'x = 1\n' },
  resultDisplay: { isNewFile: true },
});

function chat() {
  return new Gemini({ projectHash: sha256('/work/shop') })
    .user('<session_context>The date and the folder</session_context>')
    .user('Fix @a.py\n--- Content from referenced files ---\nuniqueSource()')
    .reply('m1', 'Writing.', [write('w', '/work/shop/src/deep/cart.py')])
    .reply('m2', '', [
      { id: 'r', name: 'replace', args: { file_path: 'b.py' }, status: 'error' },
      shell('s', 'rm c.py', 'Output: no\nExit Code: 1'),
    ])
    .reply('m3', 'Done.');
}

test('a message that is written again counts once, and the old document reads the same', async () => {
  const [lines, document] = [await importing({ COT_REPOSITORY: 'shop' }), await importing({ COT_REPOSITORY: 'shop' })];
  const { traces, paths } = await lines.load([chat()]);
  const old = await document.load([chat().save(join(document.box.base, 'chat.json'), chat().document())]);

  expect(traces.map(({ decision, token_count }) => [decision, token_count])).toEqual([
    ['Created src/deep/cart.py', 10],
    ['Tried to edit b.py (failed); ran `rm c.py` (failed)', 10],
    ['Replied: Done.', 10],
  ]);
  expect(traces[0]).toMatchObject({ prompt: 'Fix @a.py', reasoning_text: '**Plan**\nThinking about m1.' });
  expect(paths).toEqual(['src/deep/cart.py']);
  expect(bodies(old.traces)).toEqual(bodies(traces));
});

test("a subagent's chat hangs from the call that started it", async () => {
  const { box, load } = await importing();
  const project = join(box.base, 'project');
  new Gemini()
    .user('Implement US-04')
    .reply('m1', '', [{ id: 'i', name: 'invoke_agent', args: {}, agentId: 'g2' }])
    .save(join(project, 'chats/session-1.jsonl'));
  const child = new Gemini({ sessionId: 'g2', kind: 'subagent' });
  child.second = 20;
  child
    .user('Write the docs')
    .reply('m2', '', [write('w', 'docs/a.md')])
    .save(join(project, 'chats/g1/g2.jsonl'));
  child.save(join(project, '.project_root'), '/work/shop');
  const { traces, paths, skipped } = await load([project]);

  expect(traces[1]).toMatchObject({
    agent_id: 'gemini-cli:g2',
    session_id: 'g1',
    task_id: 'US-04',
    parent_trace_id: traces[0].id,
  });
  expect([paths, skipped]).toEqual([['docs/a.md'], []]);
});

test('a document whose keys were sorted, so that its messages come first, is still recognised', async () => {
  const { box, load } = await importing();
  const chat = new Gemini().user('Explain the cart. '.repeat(400)).reply('m1', 'It adds up.');
  const { messages, ...header } = JSON.parse(chat.document());
  const path = chat.save(join(box.base, 'chat.json'), JSON.stringify({ messages, ...header }, null, 2));
  expect((await load([path])).traces).toMatchObject([{ session_id: 'g1', narration: 'It adds up.' }]);
});
