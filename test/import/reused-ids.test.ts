import { revisionId, traceId } from '@throughline/agents/steps';
import { append } from '@throughline/core/append';
import { describe, expect, it } from 'vitest';
import { AGENTS, promptsBehind } from './agents.ts';
import { bodies, imported, importing } from './importing.ts';
import { Claude, Codex, PATCHED, patch, toolUse } from './transcripts.ts';

function session(agent, id, second, ...prompts) {
  const made = agent.start(id, '/work/shop', second);
  for (const prompt of prompts) agent.write(made.user(prompt), 'call_0', '/work/shop/cart.ts', `// ${prompt}\n`);
  return made;
}

const tokensOf = ({ traces }) => traces.map(({ token_count }) => token_count);

describe('a call id that is used again', () => {
  it.each(Object.entries(AGENTS))('keeps each edit with its own prompt: %s', async (_name, agent) => {
    const { load, project } = await importing();
    const first = await load([session(agent, 'a', 0, 'Add a total')]);
    expect(first.revisions[0].id).toBe(revisionId(project.context.repository, 'call_0', 'cart.ts'));
    const later = [
      session(agent, 'b', 100, 'Add tax', 'Add tips'),
      session(agent, 'c', 200, 'Add fees', 'Add rebates'),
    ];
    const all = await load(later);
    expect(promptsBehind(all)).toEqual(
      ['a total', 'tax', 'tips', 'fees', 'rebates'].map((what) => `cart.ts: Add ${what}`),
    );
    expect(bodies(all.traces.slice(0, 1))).toEqual(bodies(first.traces));
    expect(all.traces[2].parent_trace_id).toBe(all.traces[1].id);
    expect((await load(later.toReversed(), { refresh: true })).traces).toEqual(all.traces);
  });

  it("tells a subagent's call from its parent's, whichever is stored first", async () => {
    const { load, box } = await importing();
    const parent = new Claude().user('Split the cart').call('call_0', 'Task', { prompt: 'Move it' }, { agentId: 'h' });
    const helper = Object.assign(new Claude({ isSidechain: true, agentId: 'h' }), { second: 10 });
    helper.user('Move it').write('call_0', 'a.ts').write('call_1', 'b.ts');
    const paths = [parent.save(`${box.base}/parent.jsonl`), helper.save(`${box.base}/helper.jsonl`)];
    await load(paths);
    Object.assign(parent, { second: 30 }).write('call_1', 'c.ts').save(paths[0]);
    const all = await load(paths);
    expect(all.traces).toHaveLength(4);
    expect(promptsBehind(all)).toEqual([
      'a.ts: Split the cart / Move it',
      'b.ts: Split the cart / Move it',
      'c.ts: Split the cart',
    ]);
  });

  it("counts a fork's copy once, though its original had to take another id", async () => {
    const { load } = await importing();
    const original = session(AGENTS.claude, 'b', 100, 'Add tax');
    await load([session(AGENTS.claude, 'a', 0, 'Add a total'), original]);
    const fork = Object.assign(new Claude({ sessionId: 'f' }), { second: 200 });
    fork.records = original.records.map((record) => ({ ...record, sessionId: 'f' }));
    const all = await load([fork.write('call_1', 'tax.ts')]);
    expect(promptsBehind(all)).toEqual(['cart.ts: Add a total', 'cart.ts: Add tax', 'tax.ts: Add tax']);
  });

  it('is free again after an erasure, which still holds for the erased step', async () => {
    const { load, project } = await importing();
    const erased = session(AGENTS.claude, 'a', 0, 'Add a total');
    const { traces, revisions } = await load([erased]);
    const targets = [
      { kind: 'trace', id: traces[0].id },
      { kind: 'revision', id: revisions[0].id },
    ];
    const removal = { id: 'r', reason: 'erased', targets, task_ids: [], turn_ids: [], actor: null };
    await append(project.context, [
      { kind: 'removal', mode: 'latest', body: { ...removal, timestamp: '2026-03-02T09:01:00.000Z' } },
    ]);
    const all = await load([erased, session(AGENTS.claude, 'b', 100, 'Add tax')]);
    expect(promptsBehind(all)).toEqual(['cart.ts: Add tax']);
    expect(all.traces).toHaveLength(1);
  });
});

describe('one id for every reply', () => {
  const write = (id) => toolUse(id, 'Write', { file_path: `/work/shop/${id}.ts`, content: 'x\n' });
  const relayed = (sessionId, second, prompt) =>
    Object.assign(new Claude({ sessionId }), { second })
      .user(prompt)
      .reply('relay', ['First.', write(`${sessionId}1`)], 1)
      .result(`${sessionId}1`)
      .reply('relay', ['Second.', write(`${sessionId}2`)], 2)
      .result(`${sessionId}2`)
      .reply('relay', [write(`${sessionId}3`)], 3)
      .result(`${sessionId}3`)
      .reply('relay', ['Done.'], 4)
      .user('Is it tested?')
      .reply('relay', ['Done.'], 5);

  it('loses no step of Claude Code', async () => {
    const all = await imported(relayed('a', 0, 'Add tax'), relayed('b', 100, 'Add tips'));
    expect(tokensOf(all)).toEqual([1, 2, 3, 4, 5, 1, 2, 3, 4, 5]);
    expect(promptsBehind(all).slice(2, 4)).toEqual(['a3.ts: Add tax', 'b1.ts: Add tips']);
  });

  it('leaves a reply whole whose results stand among its lines, even before their calls', async () => {
    const { load, project } = await importing();
    const streamed = new Claude()
      .user('Add tax')
      .reply('m', ['Two files.'])
      .result('a')
      .reply('m', [write('a'), write('c')])
      .result('c')
      .reply('m', [write('b')])
      .result('b');
    const { traces } = await load([streamed]);
    expect(traces).toMatchObject([
      { id: traceId(project.context.repository, 'a'), files_actual: ['a.ts', 'c.ts', 'b.ts'] },
    ]);
  });

  it('loses no step or token of Codex', async () => {
    const codex = new Codex();
    for (const output_tokens of [1, 2])
      codex
        .user(`Question ${output_tokens}`)
        .item({ type: 'message', id: 'relay', role: 'assistant', content: [{ text: 'Yes.' }] })
        .line('token_usage_record', { response_id: 'relay', usage: { output_tokens } });
    expect(tokensOf(await imported(codex))).toEqual([1, 2]);
  });
});

describe("a Codex fork that leaves out its original's header", () => {
  const idAt = (n) => `019e000${n}-0000-7000-8000-000000000000`;
  function turn(codex, n) {
    codex.line('turn_context', { turn_id: idAt(n) }).user(`Step ${n}`);
    codex
      .call(`call_${n}`, 'apply_patch', patch(`*** Add File: ${n}.ts`, '+x'))
      .count(n)
      .output(`call_${n}`, PATCHED);
    return codex.say('Done.').count(10 * n);
  }
  function fork(original, n) {
    const made = new Codex({ id: idAt(n), forked_from_id: original.records[0].payload.id });
    const timestamp = new Date(Date.UTC(2026, 2, 2, 9, n)).toISOString();
    made.records = [made.records[0], ...original.records.slice(1)].map((record) => ({ ...record, timestamp }));
    return turn(Object.assign(made, { second: n * 60 + 1, total: original.total }), n + 1);
  }

  it('counts each reply once, in a fork of a fork too, in any order', async () => {
    const original = turn(new Codex({ id: idAt(1) }), 2);
    const sessions = [original, fork(original, 3), fork(fork(original, 3), 5)];
    for (const order of [sessions, sessions.toReversed()]) {
      const { load } = await importing();
      for (const each of order) await load([each]);
      const all = await load([original]);
      expect(tokensOf(all)).toEqual([2, 20, 4, 40, 6, 60]);
      expect(promptsBehind(all)).toEqual(['2.ts: Step 2', '4.ts: Step 4', '6.ts: Step 6']);
    }
  });
});
