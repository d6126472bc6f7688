import { append } from '@throughline/core/append';
import { goalsOfTurns } from '@throughline/core/goals';
import { catchUp } from '@throughline/core/indexing';
import { findAll, INDEX_NAMES } from '@throughline/core/ports';
import { seal, selectRecords } from '@throughline/core/retention';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeStore, describeStores } from '../contract/stores.ts';
import { cites, document } from '../lineage/records.ts';
import { goalsOf, OPTIONS, PLAN, printing, Session } from './session.ts';

const indexOf = ({ store }) => Promise.all(INDEX_NAMES.map((from) => findAll(store, { from })));
const PROMPTS = [
  'yes, do B then',
  'commit it please',
  'lint is failing',
  'why are cabin prices so high in winter?',
  'Implement US-01',
];

/** A turn, as what it does to a session. */
const turn = fc
  .record({
    prompt: fc.constantFrom(...PROMPTS, `Implement the following plan:\n\n${PLAN}`, null),
    pause: fc.constantFrom(0, 0, 200),
    branch: fc.constantFrom(null, null, 'main', 'tickets', 'cabins'),
    paths: fc.subarray(['src/a.ts', 'src/b.ts']),
    commits: fc.boolean(),
    ending: fc.constantFrom('offer', 'report', 'plan', 'none'),
  })
  .map(({ prompt, pause, branch, paths, commits, ending }) => (session, id) => {
    session.wait(pause).ask(id, prompt, prompt?.includes('US-01') ? cites('US-01') : {});
    session.on(branch ?? session.branch).edit(...paths);
    if (commits) session.commit(`Commit of ${id}`);
    if (ending === 'plan') session.call({ tool: 'ExitPlanMode', outcome: 'rejected' }, { plan: PLAN });
    else if (ending !== 'none') session.say(ending === 'offer' ? OPTIONS : 'Cabin prices are lower now.');
  });

function draftsOf(sessions) {
  const made = sessions.flatMap(([start, turns], s) => {
    const session = new Session(`s${s}`, start);
    for (const [t, play] of turns.entries()) play(session, `t${s}.${t}`);
    return session.drafts;
  });
  return [document('prd.md', { 'US-01': {} }), ...made];
}

/** Some sessions' records, and the same in another order and in parts. */
const histories = (maxLength) =>
  fc
    .array(fc.tuple(fc.nat(20), fc.array(turn, { minLength: 1, maxLength, size: 'max' })), {
      minLength: 1,
      maxLength: 3,
    })
    .map(draftsOf)
    .chain((drafts) => fc.tuple(fc.constant(drafts), fc.shuffledSubarray(drafts, { minLength: drafts.length })));

async function inParts(ctx, drafts, parts) {
  const size = Math.ceil(drafts.length / parts);
  for (let start = 0; start < drafts.length; start += size) {
    await append(ctx, drafts.slice(start, start + size));
    await catchUp(ctx);
  }
}

/** The same context, but for some methods of its store. */
function spying(ctx, methods) {
  return { ...ctx, store: { ...ctx.store, ...methods } };
}

const numRuns = Number(process.env.PROPERTY_RUNS ?? 12);

describeStores('keeping goals up', (subject) => {
  const isServer = subject.kind === 'elasticsearch';

  test.for([
    ['short sessions, a few records at a time', 4, 20],
    ['sessions longer than a turn can reach', 30, 6],
  ])('gives the rows of a rebuild in any order of arrival: %s', { timeout: 120_000 }, async ([, length, parts]) => {
    const property = fc.asyncProperty(histories(length), async ([drafts, shuffled]) => {
      const [whole, kept] = [subject.fresh().ctx, subject.fresh().ctx];
      await inParts(whole, drafts, 1);
      await inParts(kept, shuffled, isServer ? 3 : parts);
      expect(await indexOf(kept)).toEqual(await indexOf(whole));
    });
    await fc.assert(property, { numRuns: isServer ? 1 : numRuns, endOnFailure: true });
  });

  test('a goal keeps its id as it grows, and an id still leads to it when earlier turns arrive', async () => {
    const { ctx } = subject.fresh();
    const { drafts } = printing();
    expect(await goalsOf(ctx, { drafts: drafts.slice(1, 5) })).toMatchObject([{ id: 'chose' }]);
    expect(await goalsOf(ctx, { drafts: drafts.slice(5) })).toMatchObject([
      { id: 'chose', turn_ids: ['chose', 'shipped'] },
    ]);
    await goalsOf(ctx, { drafts });
    expect((await goalsOfTurns(ctx, ['chose'])).get('chose').turn_ids).toEqual(['asked', 'chose', 'shipped']);
  });

  test.for(['erased', 'expired'])('words that are %s leave every row of the index', async (reason) => {
    const { ctx } = subject.fresh();
    const session = new Session('s1')
      .ask('asked', 'hide the Zanzibar contract rates from the fare list')
      .call({ tool: 'Read' })
      .say(`The Zanzibar rates come from the contract table. ${OPTIONS}`)
      .ask('chose', "let's do the second one, thanks")
      .edit('src/fares.ts')
      .commit('Hide the Zanzibar rates')
      .say('Done.');
    await goalsOf(ctx, session);
    expect(JSON.stringify(await indexOf(ctx))).toMatch(/zanzib/i);
    await seal(ctx, await selectRecords(ctx, { text: 'zanzibar' }), { reason, actor: null });
    await catchUp(ctx);
    expect(JSON.stringify(await indexOf(ctx))).not.toMatch(/zanzib/i);
    expect((await goalsOfTurns(ctx, ['chose'])).get('chose').paths).toEqual(['src/fares.ts']);
  });
});

describeStore('sqlite', 'keeping goals up', (subject) => {
  test('a run that dies after any write is finished by the next', async () => {
    const { drafts } = printing();
    const whole = subject.fresh().ctx;
    await inParts(whole, drafts, 1);
    let survives = 0;
    for (let died = true; died; survives++) {
      const { ctx } = subject.fresh();
      await inParts(ctx, drafts.slice(1), 1);
      await append(ctx, drafts.slice(0, 1));
      let writes = 0;
      const writeIndex = async (changes) => {
        if (writes++ === survives) throw new Error('killed');
        await ctx.store.writeIndex(changes);
      };
      died = await catchUp(spying(ctx, { writeIndex })).then(
        () => false,
        () => true,
      );
      await catchUp(ctx);
      expect(await indexOf(ctx), `after ${survives} writes`).toEqual(await indexOf(whole));
    }
    expect(survives).toBeGreaterThan(4);
  });

  test('one new step reads no more steps or turns in a long history than in a short one', async () => {
    async function rowsRead(size) {
      const { ctx } = subject.fresh();
      const session = new Session('s1');
      for (let n = 0; n < size; n++)
        session.on(`b${n}`).ask(`t${n}`, `Add route ${n}`).edit(`src/${n}.ts`).commit(`Add ${n}`).say('Done.');
      session.on('last').ask('last', 'Survey the harbours');
      for (let n = 0; n < size * 5; n++) session.call({ tool: 'Read' });
      await goalsOf(ctx, session);
      let rows = 0;
      const counting =
        (method) =>
        async (...args) => {
          const found = await ctx.store[method](...args);
          rows += found.flat().length;
          return found;
        };
      await append(ctx, session.say('There are nine.').drafts.slice(-1));
      await catchUp(spying(ctx, { find: counting('find'), get: counting('get') }));
      return rows;
    }
    const short = await rowsRead(30);
    expect(short).toBeGreaterThan(0);
    expect(await rowsRead(200)).toBe(short);
  });
});
