import { describe, expect, it } from 'vitest';
import { AGENTS, promptsBehind } from './agents.ts';
import { imported } from './importing.ts';
import { Claude } from './transcripts.ts';

const start = (name) => AGENTS[name].start('s', '/work/shop', 0);
const write = (name, session, id) => AGENTS[name].write(session, id, `/work/shop/${id}.ts`, 'x\n');

/** Each runs `abandoned`, which adds one turn, and goes back to before it as its client does. */
const REWINDS = {
  claude(session, abandoned, prompt) {
    const parentUuid = session.records.at(-1)?.uuid ?? null;
    abandoned().user(prompt, { parentUuid });
  },
  codex: (_session, abandoned, prompt) => abandoned().event({ type: 'thread_rolled_back', num_turns: 1 }).user(prompt),
  gemini(session, abandoned, prompt) {
    const { length } = session.records;
    abandoned().add({ $rewindTo: session.records[length].id }).user(prompt);
  },
  pi(session, abandoned, prompt) {
    const { leaf } = session;
    Object.assign(abandoned(), { leaf }).user(prompt);
  },
};

describe.each(Object.entries(REWINDS))('a rewind in %s', (name, rewind) => {
  it('drops a prompt that had no answer, even the first', async () => {
    const session = start(name);
    rewind(session, () => session.user('Add tax'), 'Add tips');
    write(name, session, 'a');
    rewind(session, () => session.user('Add fees'), 'Add rebates');
    write(name, session.user('In pence'), 'b');
    expect(promptsBehind(await imported(session))).toEqual(['a.ts: Add tips', 'b.ts: Add rebates\n\nIn pence']);
  });

  it('is not read into a line that was lost', async () => {
    const session = write(name, start(name).user('Add tax'), 'a');
    const { length } = session.records;
    write(name, write(name, write(name, session, 'lost'), 'b'), 'c').records.splice(length, 1);
    expect(promptsBehind(await imported(session)).at(-1)).toBe('c.ts: Add tax');
  });

  it('keeps what an answered prompt did, and goes on from the turn before it', async () => {
    const session = write(name, start(name).user('Add tax'), 'a');
    rewind(session, () => write(name, session.user('Add fees'), 'b'), 'go on');
    expect(promptsBehind(await imported(write(name, session, 'c')))).toEqual([
      'a.ts: Add tax',
      'b.ts: Add fees',
      'c.ts: Add tax / go on',
    ]);
  });
});

const NOTICE = '<teammate-message teammate_id="pat">\n{"type":"idle_notification"}\n</teammate-message>';
const REPORT = '<teammate-message teammate_id="pat" summary="Found it">\nThe tax is in rates.ts\n</teammate-message>';

describe("another agent's message", () => {
  it.each([
    [
      'claude',
      [
        NOTICE,
        REPORT,
        `Another Claude session sent a message:\n${REPORT}`,
        '<agent-message from="a1">Done</agent-message>',
      ],
    ],
    ['codex', ['<subagent_notification>{"status":"done"}</subagent_notification>']],
    ['copilot', ['<system_notification>Agent "pat" has finished.</system_notification>']],
    ['opencode', ['<system-reminder>A background task has ended.</system-reminder>']],
  ])('is no prompt in %s', async (name, messages) => {
    const session = write(name, start(name).user('Add tax'), 'a');
    for (const message of messages) session.user(message);
    expect(promptsBehind(await imported(write(name, session, 'b')))).toEqual(['a.ts: Add tax', 'b.ts: Add tax']);
  });

  it("is a subagent's brief, unless it is a notice", async () => {
    const helper = new Claude({ isSidechain: true, agentId: 'h' })
      .user(REPORT)
      .write('a', 'a.ts')
      .user(NOTICE)
      .write('b', 'b.ts');
    expect((await imported(helper)).traces.map(({ prompt }) => prompt)).toEqual(['The tax is in rates.ts', null]);
  });
});

it("keeps only the request of what Codex's editor and app send", async () => {
  const typed = 'The template has this line:\n## My request: none\nRemove it';
  const messages = [
    '# Context from my IDE setup:\n\n## Active selection of the file:\n## My request:\nconst rate = 2;\n\n## My request:\nAdd tax\n',
    '\n# Files mentioned by the user:\r\n\r\n## a.png: /home/pat/a.png\r\n\r\n## My request for Codex:\r\nAdd tips',
    '<in-app-browser-context source="tab">\nurl: localhost\n</in-app-browser-context>\n## My request:\nAdd fees',
    typed,
  ];
  const session = start('codex');
  for (const [i, message] of messages.entries()) write('codex', session.user(message), `c${i}`);
  expect((await imported(session)).traces.map(({ prompt }) => prompt)).toEqual([
    'Add tax',
    'Add tips',
    'Add fees',
    typed,
  ]);
});

it("keeps nothing of what Gemini CLI adds in the person's name", async () => {
  const session = start('gemini');
  for (const added of [
    'Here is the user\'s editor context as a JSON object. This is for your information only.\n{"selectedText":"rate = 2"}',
    "Here is a summary of changes in the user's editor context, in JSON format.\n{}",
    'I ran the following shell command:\n```sh\ncat rates.ts\n```\n\nThis produced the following result:\nrate = 2',
    '- **Workspace Directories:**\n  - /home/pat/shop',
  ])
    session.user(added);
  write('gemini', session.user('Add tax'), 'a');
  expect(promptsBehind(await imported(session))).toEqual(['a.ts: Add tax']);
});

it('takes no step or prompt from the turns that Gemini CLI writes again after a compression', async () => {
  const session = write('gemini', start('gemini').user('Add tax'), 'a');
  const again = (id, part) => session.add({ id, timestamp: session.tick(), type: 'gemini', content: [part] });
  session.user('<state_snapshot>Tax is added.</state_snapshot>');
  again('x', { text: 'Understood.' }).user('Add tax');
  again('y', { functionCall: { name: 'write_file' } });
  const stored = await imported(write('gemini', session.user('Add tips'), 'b'));
  expect(stored.traces).toHaveLength(2);
  expect(promptsBehind(stored)).toEqual(['a.ts: Add tax', 'b.ts: Add tips']);
});
