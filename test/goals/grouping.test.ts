import { partTitle, titleAt } from '@throughline/core/goals';
import { getMap } from '@throughline/core/ports';
import { reasonsFor } from '@throughline/core/reasons';
import { expect, test } from 'vitest';
import { describeStores } from '../contract/stores.ts';
import { goalsOf, OPTIONS, PLAN, printing, Session } from './session.ts';

const turnsOf = (goals) => goals.map(({ turn_ids }) => turn_ids.join(' '));
const taskTitles = async ({ store }, ...ids) => (await store.get('task', ids)).map(({ title }) => title);

describeStores('goals', (subject) => {
  test('a request, the choice and the commit are one goal, and both of its tasks bear its title', async () => {
    const { ctx } = subject.fresh();
    const [goal, ...others] = await goalsOf(ctx, printing());
    expect(others).toEqual([]);
    expect(goal).toMatchObject({
      id: 'asked',
      title: 'Print long ticket runs in parts',
      title_source: 'commit',
      turn_ids: ['asked', 'chose', 'shipped'],
      task_ids: ['s1', 'fix/ticket-parts'],
      branches: ['main', 'fix/ticket-parts'],
      commits: [{ sha: 'abc1234', turn_id: 'shipped' }],
      proposal: { kind: 'proposal', trace_id: 'asked', turn_id: 'chose', paths: ['src/print.test.ts', 'src/print.ts'] },
    });
    expect(await taskTitles(ctx, 's1', 'fix/ticket-parts')).toEqual([goal.title, goal.title]);
  });

  test('talk goes with the work that it led to, not the work before it', async () => {
    const session = printing()
      .on('main')
      .ask('wondered', 'do cabin prices include breakfast on the night crossing?')
      .say('No. Cabin prices come from cabins.ts, and breakfast is sold aboard. It could be bundled with a cabin.')
      .ask('bundled', 'then bundle breakfast with each cabin')
      .edit('src/cabins.ts')
      .say('Cabin prices now include breakfast.');
    const goals = await goalsOf(subject.fresh().ctx, session);
    expect(turnsOf(goals)).toEqual(['asked chose shipped', 'wondered bundled']);
  });

  test('structure holds a goal together in a language that no word list knows', async () => {
    const session = new Session('s1')
      .ask('a', 'Tulostin hylkää iltavuoron liput, koska työ on liian suuri')
      .say('Tulostin hyväksyy enintään 500 sivua. Liput voisi tulostaa osissa. Teenkö niin?')
      .ask('b', 'tee niin')
      .edit('src/print.ts')
      .say('Liput tulostetaan nyt osissa.')
      .ask('c', 'tallenna muutokset versionhallintaan')
      .commit('Tulosta liput osissa')
      .say('Valmis.')
      .ask('d', 'Lisää hyttien hintoihin aamiainen yövuorolla')
      .edit('src/cabins.ts')
      .say('Aamiainen sisältyy hyttien hintoihin.');
    expect(turnsOf(await goalsOf(subject.fresh().ctx, session))).toEqual(['a b c', 'd']);
  });

  test('one session plans, the next opens with the plan, and a third answers a review on the branch', async () => {
    const planning = new Session('s1')
      .ask('picked', 'take the refund item from the to-do list')
      .call({ tool: 'ExitPlanMode', outcome: 'rejected' }, { plan: PLAN });
    const building = new Session('s2', 5)
      .ask('built', `Implement the following plan:\n\n${PLAN}`)
      .on('refunds')
      .edit('src/refund.ts')
      .commit('Add refund.ts')
      .say('Done.');
    const answering = new Session('s3', 900, 'refunds')
      .ask('answered', 'see what the bot wrote')
      .call(
        { tool: 'Bash' },
        { review_comments: [{ call_id: 'c', author: 'bot', path: null, line: null, text: 'Round down.' }] },
      )
      .edit('src/refund.ts')
      .say('Mended.');
    const stray = new Session('s4', 950, 'refunds')
      .ask('stray', 'which harbours have a ramp for lorries?')
      .say('Two harbours.');
    const goals = await goalsOf(subject.fresh().ctx, planning, building, answering, stray);
    expect(turnsOf(goals)).toEqual(['picked built answered', 'stray']);
    expect(goals[0]).toMatchObject({
      title: 'Refund cancelled sailings',
      title_source: 'plan',
      session_ids: ['s1', 's2', 's3'],
      proposal: { kind: 'plan', trace_id: 'picked', turn_id: 'built' },
    });
  });

  test('a remark typed mid-turn names neither the goal nor the branches that follow it', async () => {
    const { ctx } = subject.fresh();
    const session = new Session('s1')
      .ask('loop', 'Go through the audit findings, with a branch for each')
      .call({ tool: 'Read' })
      .ask('remark', 'oh and delete that scratch folder');
    for (const name of ['fares', 'ramps', 'berths'])
      session.on(`fix/${name}`).edit(`src/${name}.ts`).commit(`Check the ${name} before sailing`);
    const goals = await goalsOf(ctx, session.say('All three are mended.'));
    expect(goals).toMatchObject([
      { title: 'Go through the audit findings, with a branch for each', turn_ids: ['loop', 'remark'] },
    ]);
    expect(await taskTitles(ctx, 'fix/ramps', 'fix/berths')).toEqual([
      'Check the ramps before sailing',
      'Check the berths before sailing',
    ]);
    expect(partTitle(goals[0], ['fix/ramps'])).toBe('Check the ramps before sailing');
    expect(partTitle(goals[0], ['fix/ramps', 'fix/berths'])).toBeNull();
  });

  test('on one branch, work that is committed under another subject is another goal', async () => {
    const session = new Session('s1', 0, 'ana/ferry')
      .ask('parts', 'print long ticket runs in parts')
      .edit('src/print.ts')
      .commit('Print long ticket runs in parts')
      .say('Tickets print in parts. The ticket printer also logs fares in cents, and the report in euros.')
      .ask('wondered', 'which should the ticket printer log, cents or euros?')
      .say('The ticket printer should log fares in euros, as the report does. Want me to change that?')
      .ask('euros', 'yes, log the fares in euros')
      .edit('src/log.ts')
      .commit('Log fares as whole euros')
      .say('The ticket printer logs fares in euros.')
      .ask('linted', 'lint is failing')
      .edit('src/log.ts')
      .commit('Drop an unused import statement')
      .say('Mended.');
    expect(turnsOf(await goalsOf(subject.fresh().ctx, session))).toEqual(['parts', 'wondered euros linted']);
  });

  test('work that a later "commit it" delivers under another subject is another goal', async () => {
    const session = new Session('s1', 0, 'ana/ferry')
      .ask('parts', 'print long ticket runs in parts')
      .edit('src/print.ts')
      .commit('Print long ticket runs in parts')
      .say('The ticket printer takes long runs in parts, and logs each fare.')
      .ask('euros', 'have the ticket printer log each fare in euros (see commit.currency)')
      .edit('src/print.ts', 'src/log.ts')
      .call({ tool: 'Bash', command: 'grep -rn "git commit" scripts' })
      .say('The ticket printer logs each fare in euros.')
      .ask('saved', 'commit it')
      .commit('Log fares as whole euros')
      .say('Committed.');
    const goals = await goalsOf(subject.fresh().ctx, session);
    expect(turnsOf(goals)).toEqual(['parts', 'euros saved']);
    expect(goals[1].commits).toMatchObject([{ subject: 'Log fares as whole euros' }]);
  });

  test("a reviewer's session is part of the goal, but its prompt is not quoted as what was asked", async () => {
    const { ctx } = subject.fresh();
    const request = 'print long ticket runs in parts';
    const building = new Session('s1', 0, 'parts').ask('asked', request).edit('src/print.ts').say('Done.');
    const review = 'Review how this branch prints long ticket runs in parts, and list your findings';
    const reviewing = new Session('s2', 5, 'parts').ask('reviewed', review).say('Nothing found.');
    building.wait(10).edit('src/print.test.ts');
    const [goal] = await goalsOf(ctx, building, reviewing);
    expect(goal.turn_ids).toEqual(['asked', 'reviewed']);
    const lines = { steps: [{ id: 's1-2', weight: 1 }], commits: [], paths: [], clues: [[request, 1]] };
    expect((await reasonsFor(ctx, lines)).map(({ text }) => text)).toEqual([request]);
  });

  test('a fix names its goal, and not the logging that found the fault', async () => {
    const session = new Session('s1')
      .ask('asked', 'the evening tickets hang')
      .edit('src/print.ts')
      .commit('Add debug logging to the printer')
      .commit('Reconnect to an idle printer')
      .say('The printer dropped the line.');
    expect(await goalsOf(subject.fresh().ctx, session)).toMatchObject([{ title: 'Reconnect to an idle printer' }]);
  });

  test('a pasted `go run` accepts nothing, and an address is no title', async () => {
    const pasted = new Session('s1')
      .ask('asked', 'printing the evening tickets fails')
      .say(OPTIONS)
      .ask('ran', 'go run ./cmd/print --sailing evening gives "job too large" for each ticket run of this sailing')
      .edit('src/print.ts')
      .say('Mended.');
    const lead = 'The report asks for cabins to be sold with breakfast.';
    const linked = new Session('s2', 9_000).ask('look', 'look at https://example.com/ferry/issues/46').say(lead);
    expect(await goalsOf(subject.fresh().ctx, pasted, linked)).toMatchObject([{ proposal: null }, { title: lead }]);
  });

  test.each([
    ['is this meant to hang?', 'Changed the queue in print.ts so that an empty run ends at once.'],
    ['add a test for that', 'Changed the queue in print.ts so that an empty run ends at once.'],
    ["can you take a look, I'd like to drop empty ticket runs", 'Drop empty ticket runs'],
  ])('uncommitted work that was asked for with "%s" is called "%s"', async (prompt, title) => {
    const session = new Session('s1')
      .ask('asked', prompt)
      .edit('src/print.ts')
      .say(
        'All clean, and the whole suite passes again. I changed the queue in print.ts so that an empty run ends at once.',
      );
    expect(await goalsOf(subject.fresh().ctx, session)).toMatchObject([{ title }]);
  });

  test('a reply that repeats the prompt is no title below the level of prompts', async () => {
    const words = 'keep the fares of the night ferry secret until the board has met';
    const session = new Session('s1').ask('asked', words).edit('src/fares.ts').say(`I will ${words}.`);
    const [goal] = await goalsOf(subject.fresh().ctx, session);
    expect(titleAt(goal, 'reasoning')).toBe('Changes to fares.ts');
  });

  test("another repository's pull request and a slash command's name are no titles", async () => {
    const command = 'cd ../printer-lib && gh pr create --head ana:page-limit --title "Raise the page limit"';
    const upstream = new Session('s1', 0, 'fix/tickets')
      .ask('asked', 'printing the evening tickets fails')
      .edit('src/print.ts')
      .commit('Print long ticket runs in parts')
      .call({ tool: 'Bash', command })
      .say('Done.');
    const debugging = new Session('s2', 9_000).ask('debug', '/debug the fare table is empty after midnight').say('Hm.');
    expect(await goalsOf(subject.fresh().ctx, upstream, debugging)).toMatchObject([
      { title: 'Print long ticket runs in parts' },
      { title: 'The fare table is empty after midnight' },
    ]);
  });

  test('a bare "yes" accepts the reply before it, and a complaint accepts nothing', async () => {
    const { ctx } = subject.fresh();
    const session = new Session('s1')
      .ask('asked', 'printing the evening tickets fails')
      .say(OPTIONS)
      .agree('B')
      .edit('src/print.ts')
      .say(`Done. ${OPTIONS}`)
      .ask('complained', 'lint is failing')
      .edit('src/print.ts')
      .say('Mended.');
    await goalsOf(ctx, session);
    const turns = await getMap(ctx.store, 'turn', ['asked', 'complained']);
    expect([...turns.values()].map(({ accepted }) => accepted)).toEqual([
      { kind: 'proposal', trace_id: 'asked' },
      null,
    ]);
  });

  test('a series of commits is named as one, and a detail agreed late is not its design', async () => {
    const session = new Session('s1').ask('asked', 'Sell ramp tickets for lorries').on('ramps');
    for (const part of ['prices', 'stock', 'printing', 'refunds'])
      session.edit('src/ramps.ts').commit(`feat: add ramp ticket ${part}`);
    session.say(OPTIONS).ask('late', "let's do B for the ticket run").edit('src/ramps.ts', 'src/print.ts').say('Done.');
    expect(await goalsOf(subject.fresh().ctx, session)).toMatchObject([
      { title: 'Ramps: add ramp ticket prices, and 3 more commits', turn_ids: ['asked', 'late'], proposal: null },
    ]);
  });

  test.for(['the same', 'a new'])(
    'a failure of something else, in %s session on the branch, is a new goal',
    async (which) => {
      const first = printing();
      const second = (which === 'a new' ? new Session('s2', 60, first.branch) : first)
        .ask('other', 'the nightly weather download died again with "429 Too Many Requests"')
        .edit('src/weather.ts')
        .say(
          'The forecast service limits callers by the minute, so the download backs off and retries after a refusal.',
        );
      const goals = await goalsOf(subject.fresh().ctx, ...new Set([first, second]));
      expect(turnsOf(goals)).toEqual(['asked chose shipped', 'other']);
    },
  );

  test('records that list no commits or plans are grouped and named by their commands', async () => {
    const session = new Session('s1')
      .ask('asked', 'the timetable shows winter sailings in June')
      .edit('src/timetable.ts')
      .say('The season was read from the wrong column.')
      .ask('shipped', 'wrap it up')
      .call({ tool: 'Bash', command: 'git commit -m "Never made"', outcome: 'failed' })
      .call({ tool: 'Bash', command: 'git add -A && git commit -q -m "Read the \\"season\\" column"' })
      .say('Committed.');
    const [goal] = await goalsOf(subject.fresh().ctx, session);
    expect(goal).toMatchObject({
      title: 'Read the "season" column',
      turn_ids: ['asked', 'shipped'],
      commits: [{ sha: null }],
    });
  });

  test('at a lower sharing level the next best title stands in', async () => {
    const session = new Session('s1')
      .ask('asked', 'can you hide the Nakamura contract rates from the fare list?')
      .edit('src/fares.ts')
      .say('Contract rates are now left out of the public fare list.');
    const [goal] = await goalsOf(subject.fresh().ctx, session);
    expect(['prompts', 'reasoning', 'lineage'].map((level) => titleAt(goal, level))).toEqual([
      'Hide the Nakamura contract rates from the fare list',
      'Contract rates are now left out of the public fare list.',
      'Changes to fares.ts',
    ]);
  });
});
