import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { append } from '@throughline/core/append';
import { findAll } from '@throughline/core/ports';
import { testRunsIn, traceListing } from '@throughline/core/queries';
import { describe, expect, it } from 'vitest';
import { captured, enrolled, filesBelow, hook } from '../capture/agent.ts';
import { bodies, imported, importing } from './importing.ts';
import { Claude, Codex, Gemini } from './transcripts.ts';

const SECRET = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;
const SOURCE = 'const rate = lookUpRate(region);';
const PASSING = 'ok  \tshop/cart\t0.31s\n';
const FAILING = `--- FAIL: TestTotal (0.00s)\n    cart_test.go:21: mongoose sent ${SECRET}\nFAIL\nFAIL\tshop/cart\t0.2s\n`;
const COMMENT = {
  user: { login: 'reviewer' },
  path: 'cart.go',
  line: 7,
  diff_hunk: `@@ -1 +1 @@\n+${SOURCE}`,
  body: `<!-- bot -->The walrus rounds twice, with ${SECRET}.\n\`\`\`suggestion\n${SOURCE}\n\`\`\``,
};
const PLAN = `# Round once\n\nThe pelican way, with ${SECRET}.\n\n\`\`\`ts\n${SOURCE}\n\`\`\`\n\nThen test.`;

const bash = (session, id, command, content, detail = {}) =>
  session.call(id, 'Bash', { command }, { stdout: content, ...detail }, { content });
const all = (traces, field) => traces.flatMap((trace) => trace[field] ?? []);
const verdicts = (runs) => runs.map(({ command, status }) => `${command}: ${status}`);

function story() {
  const session = new Claude().user('Fix the total');
  bash(session, 'fetch', 'gh api repos/acme/shop/pulls/4/comments', JSON.stringify([COMMENT]));
  session
    .call(
      'ask',
      'AskUserQuestion',
      { questions: [{ question: 'Up or down?' }] },
      { answers: { 'Up or down?': `Like an ocelot, ${SECRET}` } },
    )
    .call('plan', 'ExitPlanMode', { plan: PLAN })
    .call('send', 'Agent', { prompt: `Look for the narwhal with ${SECRET}, and change nothing.` }, { agentId: 'a1' });
  bash(session, 'red', 'go test ./... 2>&1 | tail', FAILING);
  bash(session, 'read', 'cat cart.ts', SOURCE);
  bash(session, 'away', 'cd /work/other && go test ./... && git commit -m Theirs', `${PASSING}[main 7654321] Theirs\n`);
  bash(session, 'green', 'go test ./cart', PASSING);
  return bash(session, 'commit', 'git commit -am "Round the quokka once"', '[main 1a2b3c4] Round the quokka once\n');
}

describe('a step', () => {
  it('keeps verdicts, comments, answers, plans, briefs and commits, without secrets or code', async () => {
    const { project, load } = await importing();
    const { traces } = await load([story()]);
    expect(all(traces, 'review_comments')).toEqual([
      {
        call_id: 'fetch',
        author: 'reviewer',
        path: 'cart.go',
        line: 7,
        text: 'The walrus rounds twice, with [REDACTED].\n[code]',
      },
    ]);
    expect(all(traces, 'answers')).toEqual([
      { call_id: 'ask', question: 'Up or down?', answer: 'Like an ocelot, [REDACTED]' },
    ]);
    expect(all(traces, 'plan')).toEqual(['# Round once\n\nThe pelican way, with [REDACTED].\n\n[code]\n\nThen test.']);
    expect(all(traces, 'briefs')).toEqual([
      { call_id: 'send', subagent_id: 'a1', text: 'Look for the narwhal with [REDACTED], and change nothing.' },
    ]);
    expect(all(traces, 'commits')).toEqual([{ sha: '1a2b3c4', subject: 'Round the quokka once' }]);
    expect(all(traces, 'checks')[0]).toMatchObject({
      failing: ['TestTotal'],
      errors: ['cart_test.go:21: mongoose sent [REDACTED]'],
    });
    expect(JSON.stringify(traces)).not.toMatch(/lookUpRate|a1B2/);
    expect(new Set(traces.map((trace) => trace.turn_id)).size).toBe(1);

    const expected = ['go test ./...: failed', 'go test ./cart: passed'];
    expect(verdicts(testRunsIn(traces))).toEqual(expected);
    const failed = await findAll(project.context.store, traceListing({ testStatus: 'failed' }));
    expect(all(failed, 'checks').map((check) => check.call_id)).toEqual(['red']);
  });

  it('keeps within bounds, and leaves no half of a secret at the cut', async () => {
    const failures = Array.from(
      { length: 500 },
      (_, i) => `--- FAIL: Test${i} (0s)\n    a_test.go:${i}: ${'word '.repeat(42)}${SECRET}\n`,
    );
    const session = new Claude().user('Go').call('plan', 'ExitPlanMode', { plan: 'A long plan. '.repeat(9_000) });
    bash(session, 'red', 'go test ./...', failures.join(''));
    const comments = Array.from({ length: 200 }, () => ({
      body: `${'word '.repeat(293)}${SECRET} ${'more '.repeat(999)}`,
    }));
    const { traces } = await imported(
      bash(session, 'fetch', 'gh pr view 4 --json comments', JSON.stringify({ comments })),
    );
    const [{ failing, errors }] = all(traces, 'checks');
    expect([traces[0].plan.length, failing.length, errors.length]).toEqual([20_000, 20, 10]);
    expect(all(traces, 'review_comments').map(({ text }) => text.length)).toEqual(Array(30).fill(1_500));
    expect(JSON.stringify(traces)).not.toContain('ghp_');
  });

  it('that was stored without them gains them from the next import, once', async () => {
    const whole = bodies((await imported(story())).traces);
    const { project, load } = await importing();
    const empty = { plan: null, checks: [], review_comments: [], briefs: [], answers: [], commits: [] };
    await append(
      project.context,
      whole.map((body) => ({ kind: 'trace', mode: 'fuller', body: { ...body, ...empty } })),
    );
    const { traces, figures } = await load([story()]);
    expect(figures).toMatchObject({ newSteps: 0, updatedSteps: 8 });
    expect(bodies(traces)).toEqual(whole);
    expect((await load([story()], { refresh: true })).figures).toMatchObject({ newSteps: 0, updatedSteps: 0 });
  });

  it('shares each at its level, and is erased by the words of any', async () => {
    const { box, load } = await importing();
    await load([story()]);
    const animals = async (level) => {
      const { stdout } = await box.run(['export', '--level', level]);
      return [...new Set(stdout.match(/walrus|ocelot|pelican|narwhal|mongoose/g))].sort();
    };
    expect(await animals('lineage')).toEqual([]);
    expect((await box.run(['export', '--level', 'lineage'])).stdout).toContain('"status":"failed"');
    expect(await animals('reasoning')).toEqual(['mongoose', 'pelican']);
    const kept = await animals('prompts');
    expect(kept).toEqual(['mongoose', 'narwhal', 'ocelot', 'pelican', 'walrus']);
    for (const word of kept) expect((await box.run(['erase', '--matching', word, '--yes'])).status).toBe(0);
    expect(await animals('prompts')).toEqual([]);
  });
});

describe('a command that outlives its call', () => {
  const running = (text) => `Chunk ID: 1\nProcess running with session ID 42\nOutput:\n${text}`;
  const exited = (code, text) => `Chunk ID: 2\nProcess exited with code ${code}\nOutput:\n${text}`;

  async function polled(cmd, first, ...outputs) {
    const session = new Codex().user('Go').call('start', 'exec_command', { cmd }).output('start', first).count(1);
    for (const [i, output] of outputs.entries())
      session.call(`poll${i}`, 'write_stdin', { session_id: 42 }).output(`poll${i}`, output).count(1);
    const { load } = await importing();
    const { traces } = await load([session]);
    return { traces, runs: testRunsIn(traces) };
  }

  it('is one run in Codex, judged by all that its polls heard', async () => {
    const { traces, runs } = await polled('go test ./... | cat', running(FAILING), running(''), exited(0, PASSING));
    expect(runs).toMatchObject([
      { status: 'failed', call_id: 'poll1', started_by: 'start', started_at: traces[0].timestamp },
    ]);
    expect(verdicts((await polled('go test ./...', running(''), exited(0, PASSING))).runs)).toEqual([
      'go test ./...: passed',
    ]);
    expect(verdicts((await polled('go test ./...', running(PASSING), running(PASSING))).runs)).toEqual([
      'go test ./...: unknown',
    ]);
  });

  it('gives its commit once', async () => {
    const { traces } = await polled('git commit -m Round', running('[main 1a2b3c4] Round\n'), exited(0, ''));
    expect(all(traces, 'commits')).toEqual([{ sha: '1a2b3c4', subject: 'Round' }]);
  });

  it('is followed in the background in Claude Code', async () => {
    const session = bash(new Claude().user('Go'), 'start', 'go test ./...', '', { backgroundTaskId: 'b1' });
    session.call(
      'wait',
      'TaskOutput',
      { task_id: 'b1' },
      { task: { status: 'completed', exitCode: 0, output: PASSING } },
    );
    const { traces } = await imported(session);
    expect(verdicts(all(traces, 'checks'))).toEqual(['go test ./...: unknown', 'go test ./...: passed']);
  });
});

it('reads the plans, briefs and answers of Codex and Gemini CLI', async () => {
  const codex = new Codex()
    .user('Plan it')
    .call('ask', 'request_user_input', { questions: [{ id: 'way', question: 'Up?' }] })
    .output('ask', '{"answers":{"way":{"answers":["Down"]}}}')
    .call('send', 'spawn_agent', { message: 'Look around' })
    .output('send', '{"agent_id":"c2"}')
    .say('Here it is.\n<proposed_plan>\n# Round once\n</proposed_plan>');
  const tool = (id, name, args, output) => ({
    id,
    name,
    args,
    result: [{ functionResponse: { response: { output } } }],
  });
  const gemini = new Gemini()
    .user('Test it')
    .reply('m1', 'Testing.', [
      tool('g1', 'ask_user', { questions: [{ question: 'All?' }] }, '{"answers":{"0":"Yes"}}'),
      tool('g2', 'invoke_agent', { agent_name: 'scout', prompt: 'Find it' }, ''),
      tool(
        'g3',
        'run_shell_command',
        { command: 'go test .' },
        `<untrusted_context>\nOutput: ${PASSING}Process Group PGID: 7\n</untrusted_context>`,
      ),
    ]);
  const { traces } = await imported(codex, gemini);
  expect(all(traces, 'plan')).toEqual(['# Round once']);
  expect(
    all(traces, 'answers')
      .map(({ answer }) => answer)
      .sort(),
  ).toEqual(['Down', 'Yes']);
  expect(
    all(traces, 'briefs')
      .map(({ text }) => text)
      .sort(),
  ).toEqual(['Find it', 'Look around']);
  expect(verdicts(all(traces, 'checks'))).toEqual(['go test .: passed']);
});

it('reads a run from a hook alone, and leaves none of its output on the disk', async () => {
  const box = enrolled();
  const output = `${SOURCE}\n${FAILING}`;
  await hook(box, {
    conversation_id: 'talk',
    cwd: box.root,
    hook_event_name: 'afterShellExecution',
    command: 'go test ./...',
    output,
  });
  const { traces } = await captured(box);
  expect(all(traces, 'checks')).toMatchObject([{ status: 'failed', failing: ['TestTotal'], outside: false }]);
  for (const path of filesBelow(join(box.root, '.git/throughline')))
    expect(readFileSync(path, 'latin1'), path).not.toMatch(/lookUpRate|a1B2/);
});
