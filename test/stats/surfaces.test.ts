import { expect, test } from 'vitest';
import { client } from '../api/client.ts';
import { sandbox } from '../kit/index.ts';
import { PROMPT, REASONING, recordedShop } from '../team/shop.ts';

const TOKENS = '{ input output cached }';
const SPLIT = `restCount rest ${TOKENS} unassigned ${TOKENS}`;
const COUNTS =
  'total written copied unknown pending fileCount pendingFileCount byAgent { name lines } byModel { name lines }';
const FIGURES = `{ stats {
  activity { stepCount stepsWithoutInput tokens ${TOKENS} days { date stepCount agents { agent stepCount } } }
  attention { concerns { text examples { title detail } } }
  recentGoals { id title tokens ${TOKENS} }
  tokensByGoal { ${SPLIT} rows { goal { id title } tokens ${TOKENS} } }
  tokensByRequirement { ${SPLIT} rows { requirement { key } tokens ${TOKENS} } }
  lines { ${COUNTS} byFolder { path ${COUNTS} } }
} }`;

test('the command and GraphQL give the same figures, and a server has only what was shared', async () => {
  const shop = await recordedShop();
  const local = await shop.json(['stats']);
  expect(local).toMatchObject((await shop.query(FIGURES)).stats);
  expect(local.activity.tokens.input).toBeGreaterThan(0);
  expect(await shop.ok(['stats'])).toMatch(
    /^Work +2 goals, 2 sessions, 3 steps, 2 files changed.*1 requirement has code and no test.*Today's 6 lines in 3 files.*Tokens by requirement.*US-01 Cart total/s,
  );
  expect((await shop.run(['stats', '--since', 'lately'])).stderr).toContain('--since must be a date');

  const team = sandbox({ COT_REPOSITORY: 'server' });
  const { token } = await team.json(['token', 'create', '--write']);
  const { url } = await team.serve();
  await shop.ok(['push', '--level', 'lineage'], { env: { COT_SERVER_URL: url, COT_TOKEN: token } });
  const as = (repository) => client(url, { authorization: `Bearer ${token}`, 'x-repository': repository });
  const { stats } = await as('shop').data(FIGURES);
  expect(stats).toMatchObject({
    lines: null,
    activity: { stepCount: 3, stepsWithoutInput: 3, tokens: { input: null, output: local.activity.tokens.output } },
    tokensByRequirement: { rows: [{ requirement: { key: 'US-01' } }] },
  });
  expect(JSON.stringify(local)).toContain('Zanzibar');
  for (const words of [PROMPT, 'Zanzibar', REASONING, 'ocelot']) expect(JSON.stringify(stats)).not.toContain(words);
  expect((await as('another').data(FIGURES)).stats).toMatchObject({ activity: { stepCount: 0 }, recentGoals: [] });

  expect(await team.ok(['stats'])).toMatch(/^No agent work is recorded yet.\n +throughline import/);
});
