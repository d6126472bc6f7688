import {
  type BlameRange,
  blame,
  fileSource,
  type LineMatch,
  type Source,
  type Unavailable,
} from '@throughline/core/lines';
import { sha256 } from '@throughline/core/records';
import { AttestationType } from './attestation.ts';
import { builder, lowerCaseEnum } from './builder.ts';
import { CommitType } from './commit.ts';
import { oneAtATime } from './one-at-a-time.ts';

export const LineMatchEnum = lowerCaseEnum<LineMatch>('LineMatch', 'How lines are tied to their revision.', {
  written: 'It put them in this file, under its present name or a former one.',
  moved: 'It put them in another file, which they have left.',
  repeated: 'They are a copy of lines that it wrote. Who made the copy is not recorded.',
});

const BlameRangeType = builder.objectRef<BlameRange>('BlameRange').implement({
  description: 'Neighbouring lines with one revision and one commit.',
  fields: (t) => ({
    startLine: t.exposeInt('startLine', { description: 'The first line, counting from 1.' }),
    endLine: t.exposeInt('endLine', { description: 'The last line, included.' }),
    commit: t.string({
      nullable: true,
      description: "The id of the lines' commit. Null where they aren't committed.",
      resolve: (range) => range.commit?.sha,
    }),
    match: t.expose('match', { type: LineMatchEnum, nullable: true, description: 'Null where there is no revision.' }),
    attestation: t.expose('attestation', {
      type: AttestationType,
      nullable: true,
      description: "Where there is no revision, another tool's word on who wrote them.",
    }),
    commitDetails: t.expose('commit', { type: CommitType, nullable: true, description: 'That commit.' }),
    revision: t.expose('revision', {
      type: 'Revision',
      nullable: true,
      description: 'The change that wrote them. Null means no evidence, not that a person did.',
    }),
  }),
});

const UnavailableEnum = lowerCaseEnum<Unavailable>('SourceUnavailable', "Why a file's text isn't served.", {
  no_checkout: 'The server has no checkout of this repository.',
  missing: 'There is no such file inside the checkout.',
  ignored: 'Git ignores it.',
  untracked: 'Git does not track it, and it has no revision.',
  binary: 'It is not text.',
  too_large: 'It is over the size limit.',
});

const SourceType = builder.objectRef<Source>('Source').implement({
  description: "A file as the server's checkout holds it now. It is read from the disk, and never stored.",
  fields: (t) => ({
    path: t.exposeString('path', { description: 'Its normalised path.' }),
    text: t.exposeString('text', { nullable: true, description: 'Its text, with line feeds as line ends.' }),
    digest: t.string({
      nullable: true,
      description: 'The SHA-256 of `text`, to tell whether an answer about a line is about the text in hand.',
      resolve: ({ text }) => (text === null ? null : sha256(text)),
    }),
    unavailable: t.expose('unavailable', {
      type: UnavailableEnum,
      nullable: true,
      description: 'Why there is no text.',
    }),
    message: t.exposeString('message', { nullable: true, description: 'The same, in words for a person.' }),
    blame: t.field({
      type: [BlameRangeType],
      description: 'As `Query.blame`, but empty where there is no text.',
      resolve: async ({ path, text }, _, request) =>
        text === null ? [] : (await oneAtATime(request, () => blame(request.ctx, path))).ranges,
    }),
  }),
});

builder.queryFields((t) => ({
  blame: t.field({
    type: [BlameRangeType],
    description:
      "Who wrote each line of a file in the server's checkout, committed or not. Every line is in one range.",
    args: { path: t.arg.string({ required: true }) },
    resolve: async (_, { path }, request) => (await oneAtATime(request, () => blame(request.ctx, path))).ranges,
  }),
  source: t.field({
    type: SourceType,
    description: "A file's text, where git tracks the file or it has a revision.",
    args: { path: t.arg.string({ required: true }) },
    resolve: (_, { path }, request) => oneAtATime(request, () => fileSource(request.ctx, path)),
  }),
}));
