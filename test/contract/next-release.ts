// A later release, as a process of its own: its traces have a `mood`, and it has a kind of record called `note`.
// On a cluster it has one more index too.
// It opens the store that argv names, and so upgrades it. Then it uses what is new, and prints what it finds.
import { commitKind, KINDS, RECORD_KINDS, traceKind } from '@throughline/core/records';
import { LAYOUT_CHANGES } from '../../packages/core/src/ports/layout-changes.ts';

const { kind, options, scope, killAtRow } = JSON.parse(process.argv[2]);
let rowsWorkedOut = 0;

const earlierDefaults = traceKind.addedLater;
traceKind.addedLater = () => ({ ...earlierDefaults(), mood: 'calm' });
Object.assign(traceKind.filters.fields, { mood: 'keyword', is_edit: 'boolean' });
traceKind.filters.lookups.push(['mood', 'timestamp']);
traceKind.derived.is_edit = ({ decision }) => {
  if (++rowsWorkedOut === killAtRow) process.kill(process.pid, 'SIGKILL');
  return decision === 'Edit';
};
KINDS.note = { ...commitKind, filters: { fields: { kind: 'keyword' }, lookups: [['kind']] } };
RECORD_KINDS.push('note');
LAYOUT_CHANGES.push('trace +mood +mood:keyword +is_edit:boolean +by(mood,timestamp)', 'note +kind:keyword +by(kind)');
LAYOUT_CHANGES.push('cot-notes +index');

// These read the lists above as they load.
const { countRows, findAll } = await import('@throughline/core/ports');
const { verifyIn } = await import('../faults/verified.ts');
const { at, trace } = await import('./drafts.ts');
const { contextOn } = await import('./context.ts');
const { INDICES } = await import('../../packages/store-elasticsearch/src/mappings.ts');
INDICES.unshift('cot-notes');
const backend =
  kind === 'sqlite'
    ? await (await import('@throughline/store-sqlite')).openSqlite(options)
    : await (await import('@throughline/store-elasticsearch')).openElasticsearch(options);
const ctx = contextOn(backend, scope);
const { store } = ctx;

await store.head();
const upgradedRows = rowsWorkedOut;
const note = { kind: 'note', mode: 'latest', body: { id: 'n', kind: 'aside' } };
await store.append([note, trace('new', { mood: 'tense' })]);
const [again] = await store.append([{ ...trace('t0', { timestamp: at(5) }, 'unique'), defaulted: ['timestamp'] }]);
await store.settle();
const [old] = await store.get('trace', ['t0']);
const [superseded] = await store.versions('trace', [{ id: 't1', version: 1 }]);
const found = {
  upgradedRows,
  again,
  // A cluster's health asks every index for an answer.
  health: await backend.health(),
  moods: [old.mood, superseded.mood, (await store.search({ phrases: [['read']], limit: 1 }))[0].mood],
  digest: old.stamp.digest,
  calm: await countRows(store, 'trace', { mood: 'calm' }),
  edits: await countRows(store, 'trace', { is_edit: true }),
  tense: (await findAll(store, { from: 'trace', where: { mood: 'tense' } })).map(({ id }) => id),
  notes: (await findAll(store, { from: 'note', where: { kind: 'aside' } })).map(({ id }) => id),
  seals: await store.seals('trace', ['t2']),
  findings: (await verifyIn(backend, ctx)).findings,
};
await backend.close();
console.log(JSON.stringify(found));
