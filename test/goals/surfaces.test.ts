import { expect, test } from 'vitest';
import { describeStores } from '../contract/stores.ts';
import { sandbox } from '../kit/index.ts';
import { cites, document } from '../lineage/records.ts';
import { goalsOf, OPTIONS, printing, Session } from './session.ts';

function history() {
  const later = printing()
    .ask('mended', 'lint is failing')
    .edit('src/print.ts', 'src/parts.ts')
    .say('Mended.')
    .on('main')
    .wait(600)
    .ask('other', 'Bundle breakfast with cabins, and put that on the receipt')
    .edit('src/cabins.ts', 'src/print.ts')
    .say('Cabins include breakfast.');
  const aside = new Session('s2', 900)
    .ask('cited', 'Implement US-01', cites('US-01'))
    .call({ tool: 'Read' })
    .ask('remark', 'keep amounts in pence')
    .edit('src/fare.ts')
    .say('Done.');
  return [later, aside, { drafts: [document('prd.md', { 'US-01': {} })] }];
}

describeStores('goals from outside', (subject) => {
  async function opened() {
    const box = sandbox({ ...subject.place.settings, COT_TENANT: subject.fresh().scope.tenant });
    box.write({ 'prd.md': '# Fares\n\n## US-01: Show fares\n\nA passenger sees the fare.\n' });
    await goalsOf((await box.open()).context, ...history());
    return box;
  }

  test('GraphQL gives the tree, and finds goals by words, file, task and commit', { timeout: 60_000 }, async () => {
    const data = await (await opened()).query(`{
      goal(id: "shipped") { id title titleSource tasks { id goals { id } } plan { type text goal { id } }
        request { children { nodes { child { type path title } } } } commits { sha } traces { totalCount } }
      print: artifact(path: "src/print.ts") { chain { type } parents { nodes { parent { type goal { id } } } } }
      fare: artifact(path: "src/fare.ts") { requirements { key } latest { goal { id } } }
      cited: goal(id: "cited") { request { parents { nodes { parent { key } } } children { nodes { child { path } } } } }
      trace(id: "chose") { goal { id } }
      all: goals(first: 1) { totalCount nodes { id } }
      words: goals(filter: { search: "PARTS tick" }) { nodes { id } }
      none: goals(filter: { search: "parts breakfast" }) { nodes { id } }
      file: goals(filter: { path: "src/print.ts" }) { nodes { id } }
      made: goals(filter: { commit: "abc1234def", taskId: "s1" }) { nodes { id } }
    }`);
    expect(data.goal).toMatchObject({
      id: 'asked',
      titleSource: 'COMMIT',
      tasks: [{ goals: [{ id: 'asked' }, { id: 'other' }] }, { id: 'fix/ticket-parts', goals: [{ id: 'asked' }] }],
      plan: { type: 'PLAN', text: OPTIONS, goal: { id: 'asked' } },
      commits: [{ sha: 'abc1234' }],
      traces: { totalCount: 8 },
    });
    const children = data.goal.request.children.nodes.map(
      ({ child }) => `${child.type} ${child.path ?? child.title.slice(0, 15)}`,
    );
    expect(children.sort()).toEqual([
      'CODE src/parts.ts',
      'PLAN The printer ref',
      "REQUEST let's go for B,",
      'REQUEST lint is failing',
    ]);
    expect(data.print.chain.map(({ type }) => type)).toEqual(['REQUEST', 'PLAN', 'CODE']);
    const parents = data.print.parents.nodes.map(({ parent }) => `${parent.type} ${parent.goal.id}`);
    expect(parents.sort()).toEqual(['PLAN asked', 'REQUEST other']);
    expect(data.fare).toEqual({ requirements: [{ key: 'US-01' }], latest: { goal: { id: 'cited' } } });
    expect(data.cited.request.parents.nodes).toEqual([{ parent: { key: 'US-01' } }]);
    expect(data.cited.request.children.nodes).toContainEqual({ child: { path: 'src/fare.ts' } });
    expect(data.trace.goal.id).toBe('asked');
    expect(data.all).toEqual({ totalCount: 3, nodes: [{ id: 'cited' }] });
    const ids = ['words', 'none', 'file', 'made'].map((name) => data[name].nodes.map(({ id }) => id));
    expect(ids).toEqual([['asked'], [], ['other', 'asked'], ['asked']]);
  });

  test('the command lists, searches and shows goals', { timeout: 60_000 }, async () => {
    const box = await opened();
    expect(await box.ok(['goals', '--limit', '2'])).toMatch(
      /^cited .*Implement US-01 +1 file\nother .*\n\nThe newest 2 of 3 goals/,
    );
    expect(await box.json(['goals', 'ticket', '--file', 'src/print.ts'])).toMatchObject({
      total: 1,
      goals: [{ id: 'asked' }],
    });
    expect(await box.ok(['goals', 'submarine'])).toContain('No goal matches');
    const shown = await box.ok(['goals', 'asked']);
    expect(shown).toMatch(
      /^Print long ticket runs in parts\n[\s\S]*Asked +printing the evening[\s\S]*Proposed +The printer refuses/,
    );
    expect(shown).toMatch(/Commits +abc1234 +Print long ticket runs in parts/);
    expect((await box.json(['goals', 'asked'])).plan).toEqual({ kind: 'proposal', traceId: 'asked', text: OPTIONS });
  });
});
