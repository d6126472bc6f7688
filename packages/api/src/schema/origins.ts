import {
  type Dispute,
  MAX_VERSIONS,
  type OriginNote,
  originNotesOfEach,
  originText,
  type RecordVersion,
  recordVersions,
  standingDisputes,
} from '@throughline/core/origins';
import type { Context } from '@throughline/core/ports';
import type { Origin } from '@throughline/core/records';
import { batched } from './batches.ts';
import { builder, lowerCaseEnum } from './builder.ts';

const MAX_DISPUTES = 1_000;

const WayEnum = lowerCaseEnum<Origin['via']>('OriginWay', 'The door by which a record came in.', {
  share: "A clone's share.",
  token: 'The API, with a token.',
  api: 'A push to a server that has no tokens.',
  file: 'An export.',
  tool: "A file of another tool's records.",
});

const OriginType = builder.objectRef<Origin>('Origin').implement({
  description: 'Where a record came from, as this store saw it arrive.',
  fields: (t) => ({
    via: t.expose('via', { type: WayEnum, description: 'The door.' }),
    source: t.exposeString('id', { description: "The share's clone, the token's id or the file's path." }),
    name: t.exposeString('name', { nullable: true, description: "The trusted signer, or the token's label." }),
    text: t.string({ description: 'All of that in words.', resolve: originText }),
  }),
});

const NoteTypeEnum = lowerCaseEnum<OriginNote['type']>('OriginNoteType', 'What an origin has to do with records.', {
  told: 'They are its account.',
  added: 'It filled gaps in them.',
  disputed: 'It gives another account, which is not served.',
});

export const OriginNoteType = builder.objectRef<OriginNote>('OriginNote').implement({
  description: "That some of an answer's records were not observed here, or are disputed.",
  fields: (t) => ({
    type: t.expose('type', { type: NoteTypeEnum, description: 'Which of those.' }),
    origin: t.expose('origin', { type: OriginType, description: 'Whose account it is.' }),
    recordIds: t.idList({
      description: 'For `recordVersions`.',
      resolve: ({ records }) => records.map(({ id }) => id),
    }),
    text: t.exposeString('text', { description: 'The note as a sentence.' }),
  }),
});

const StatusEnum = lowerCaseEnum<RecordVersion['status']>('VersionStatus', 'What became of a version.', {
  served: 'Queries answer with it.',
  superseded: 'A later one took its place.',
  disputed: 'It contradicts what was held, and is not served.',
});

const VersionType = builder.objectRef<RecordVersion>('RecordVersion').implement({
  description: 'One version of a record.',
  fields: (t) => ({
    kind: t.exposeString('kind', { description: "The record's kind, such as `trace` or `evidence`." }),
    version: t.exposeInt('version', { nullable: true, description: 'Counts from 1. Null for a dispute.' }),
    status: t.expose('status', { type: StatusEnum, description: 'What became of it.' }),
    origin: t.expose('origin', { type: OriginType, nullable: true, description: 'Who sent it. Null is this machine.' }),
    entry: t.exposeFloat('seq', { description: "The ledger's entry that holds it." }),
    receivedAt: t.expose('receivedAt', { type: 'DateTime', nullable: true, description: "That entry's time." }),
    body: t.expose('body', { type: 'JSON', description: 'The record as an export would hold it.' }),
  }),
});

const DisputeType = builder.objectRef<Dispute>('Dispute').implement({
  description: 'A version from elsewhere that contradicts what is held. It is kept, and never served.',
  fields: (t) => ({
    id: t.exposeID('id', { nullable: true, description: 'For `throughline disputes --accept`.' }),
    kind: t.exposeString('kind', { description: "The record's kind." }),
    recordId: t.exposeID('recordId', { description: 'The record.' }),
    origin: t.expose('origin', { type: OriginType, description: 'Who sent it.' }),
    fields: t.exposeStringList('fields', { description: 'Where it differs.' }),
    body: t.expose('body', { type: 'JSON', nullable: true, description: 'The version, whole.' }),
    receivedAt: t.expose('receivedAt', { type: 'DateTime', nullable: true, description: 'When it came.' }),
  }),
});

const NOTES = "Whose account it is, and who disputes it. Empty where it is this machine's own and nobody does.";

const notesOfTraces = (ctx: Context, ids: readonly string[]) =>
  originNotesOfEach(
    ctx,
    ids.map((id) => ({ trace: [id] })),
  );
const notesOfRevisions = (ctx: Context, ids: readonly string[]) =>
  originNotesOfEach(
    ctx,
    ids.map((id) => ({ revision: [id] })),
  );
const versionsOfEach = batched(recordVersions);

builder.objectField('Trace', 'origins', (t) =>
  t.field({
    type: [OriginNoteType],
    description: NOTES,
    resolve: ({ id }, _, request) => request.load(notesOfTraces, id),
  }),
);

builder.objectField('Revision', 'origins', (t) =>
  t.field({
    type: [OriginNoteType],
    description: NOTES,
    resolve: ({ id }, _, request) => request.load(notesOfRevisions, id),
  }),
);

builder.queryFields((t) => ({
  recordVersions: t.field({
    type: [VersionType],
    description: `The last ${MAX_VERSIONS} versions of any record, oldest first, then its disputes.`,
    args: { id: t.arg.id({ required: true }) },
    resolve: (_, { id }, request) => request.load(versionsOfEach, id),
  }),
  disputes: t.field({
    type: [DisputeType],
    description: `The last ${MAX_DISPUTES} disputes, oldest first.`,
    args: { taskId: t.arg.id() },
    resolve: async (_, { taskId }, { ctx }) =>
      (await standingDisputes(ctx, { task_id: taskId ?? undefined })).slice(-MAX_DISPUTES),
  }),
}));
