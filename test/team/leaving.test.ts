import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { newRevision, newTrace } from '@throughline/core/records';
import { expect, test } from 'vitest';
import { server } from '../api/server.ts';
import { Claude, thinking, toolUse } from '../import/transcripts.ts';
import { sandbox } from '../kit/index.ts';
import { recordsIn } from './publishing.ts';
import { filesHolding, REASONING, recordedShop } from './shop.ts';

const TIME = '2026-01-01T00:00:00.000Z';
const citedPaths = (text, session) =>
  recordsIn(text).flatMap(({ body }) => (body.session_id === session ? [body.cited.paths] : []));

test("a link's evidence stays behind at the lineage level, and a pattern that is added later holds on the way out", async () => {
  const [shop, api] = await Promise.all([recordedShop(), server({ COT_REPOSITORY: 'shop' })]);
  await shop.ok(['link', 'US-01', 'src/log.ts', '--evidence', 'Agreed with Wombat Ltd']);
  expect(await shop.ok(['export', '--level', 'lineage'])).not.toContain('Wombat');
  expect(await shop.ok(['export', '--level', 'reasoning'])).toContain('Wombat');

  const env = { COT_REDACT_PATTERNS: 'quokka' };
  await shop.ok(['push', api.url], { env });
  const sent = [
    await shop.ok(['export'], { env }),
    JSON.stringify(await api.data('{ traces { nodes { reasoningText } } }')),
  ];
  for (const text of sent) expect(text).toContain(REASONING.replace('quokka', '[REDACTED]'));
  expect(await shop.ok(['pr', 'US-01', '--level', 'prompts'], { env: { COT_REDACT_PATTERNS: 'Zanzibar' } })).toMatch(
    /before the \W*REDACTED\W* launch/,
  );
});

test("of the paths that a prompt cites, only the repository's are stored", async () => {
  const shop = await recordedShop();
  new Claude({ sessionId: 's3' })
    .user('Follow /work/shop/prd.md, ~/clients/numbat/deal.md, /srv/numbat/notes.md and ../numbat/plan.md')
    .write('w3', 'src/tax.ts')
    .save(join(shop.base, 's3.jsonl'));
  await shop.ok(['import', join(shop.base, 's3.jsonl')]);
  const { context } = await shop.open();
  const [revisions] = await context.store.find([{ from: 'revision', where: { session_id: 's3' }, limit: 9 }]);
  expect(revisions.map(({ cited }) => cited.paths)).toEqual([['prd.md']]);
  const input = 'taskId: "T", agentId: "a", reasoningText: "r", decision: "d", prompt: "See /srv/numbat/notes.md"';
  await shop.query(`mutation { logTrace(input: { id: "logged", ${input} }) { id } }`);
  expect((await context.store.get('trace', ['logged']))[0].cited.paths).toEqual([]);
});

test('outside paths that the first release stored neither leave nor outlive their prompt', async () => {
  const shop = await recordedShop();
  const cited = { ids: [], paths: ['/home/me/shop/prd.md', '/srv/numbat/notes.md'] };
  const common = { task_id: 'T', session_id: 'old', turn_id: 'p', cited };
  const project = await shop.open();
  await project.context.store.append([
    {
      kind: 'trace',
      mode: 'fuller',
      body: newTrace({ ...common, id: 'p', agent_id: 'a', decision: 'd', timestamp: TIME }),
    },
    {
      kind: 'revision',
      mode: 'fuller',
      body: newRevision({ ...common, id: 'r', artifact_path: 'src/log.ts', artifact_type: 'code', created_at: TIME }),
    },
  ]);
  await project.close();
  for (const level of ['lineage', 'prompts'])
    expect(citedPaths(await shop.ok(['export', '--level', level]), 'old')).toEqual([['prd.md'], ['prd.md']]);
  await shop.ok(['erase', 'p', '--yes']);
  expect(filesHolding(join(shop.root, '.git/throughline'), 'numbat')).toEqual([]);
  expect(citedPaths(await shop.ok(['export']), 'old')).toEqual([['prd.md']]);
});

test('a push sends the documents where git shows signatures', async () => {
  const [shop, api] = await Promise.all([recordedShop(), server({ COT_REPOSITORY: 'server' })]);
  const key = join(shop.base, 'key');
  execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', key]);
  for (const pair of [
    ['gpg.format', 'ssh'],
    ['log.showSignature', 'true'],
  ])
    shop.git('config', ...pair);
  shop.git('commit', '-q', '--allow-empty', '-m', 'Signed', `-S${key}`);
  expect((await shop.json(['push', api.url])).records).toMatchObject({ document: 1 });
});

test('a password in a prompt, a thought or a command reaches neither the store nor a share', async () => {
  const box = sandbox({ COT_REPOSITORY: 'shop' });
  box.write({ 'README.md': 'Shop\n' });
  box.commit('Start', '2026-03-01T00:00:00Z');
  const settings = [
    '- name: DB_PASSWORD\n  value: §',
    '{"name": "DB_PASSWORD", "value": "§"}',
    '<add key="DbPassword" value="§"/>',
    'ENV DB_PASSWORD §',
    'password: |\n  §',
    'machine db.example.invalid login ada password §',
    "CREATE USER ada IDENTIFIED BY '§';",
    'root:§@tcp(db)/shop',
    'postgres://ada:a/§@db/shop',
  ];
  const commands = [
    'curl -su ada:§ https://example.invalid',
    'curl https://example.invalid \\\n  -u ada:§',
    'gh secret set DB --body §',
    'az login -u ada -p §',
  ];
  const filled = (form) => form.replace('§', 'tulipgarden');
  const text = [...settings, ...commands].map(filled).join('\n\n');
  const calls = commands.map((form, i) => toolUse(`c${i}`, 'Bash', { command: filled(form) }));
  const content = 'export const connect = () => open(settings.database);\n';
  const write = toolUse('w', 'Write', { file_path: '/work/shop/db.ts', content });
  new Claude()
    .user(text)
    .reply('m1', [thinking(text), text, ...calls, write])
    .result('w', { type: 'create' })
    .save(join(box.base, 'transcripts', 's1.jsonl'));
  box.git('checkout', '-qb', 'db');
  box.write({ 'db.ts': content });
  box.commit('Connect', '2026-03-03T00:00:00Z');
  await box.ok(['import', join(box.base, 'transcripts')]);
  expect(filesHolding(join(box.root, '.git', 'throughline'), 'tulipgarden')).toEqual([]);
  const shared = box.git('show', (await box.json(['share'])).ref);
  expect(shared).toContain('ENV DB_PASSWORD [REDACTED]');
  expect(shared).not.toContain('tulipgarden');
});
