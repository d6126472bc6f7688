import type { Revision } from '@throughline/core/lines';
import type { Hunk, HunkLine, ReviewFile } from '@throughline/core/review';
import { traceById } from './batches.ts';
import { builder, lowerCaseEnum } from './builder.ts';
import { ChangeEnum } from './enums.ts';

const stepOf = ({ revision }: { revision: Revision | null }): string | null => revision?.cot_trace_id ?? null;

const LineKindEnum = lowerCaseEnum<HunkLine['kind']>('DiffLineKind', 'Which side of a diff a line is on.', {
  added: 'Only the new side has it.',
  removed: 'Only the old side has it.',
  context: 'Both sides have it.',
});

const LineType = builder.objectRef<HunkLine>('ReviewLine').implement({
  description: 'One line of a hunk.',
  fields: (t) => ({
    kind: t.expose('kind', { type: LineKindEnum, description: 'Its side.' }),
    text: t.exposeString('text', { description: 'Without its line end.' }),
    oldLine: t.exposeInt('oldLine', { nullable: true, description: 'Its number on the old side.' }),
    newLine: t.exposeInt('newLine', { nullable: true, description: 'Its number on the new side.' }),
    elsewhere: t.exposeBoolean('elsewhere', { description: "It is another group's change, shown for its place." }),
    traceId: t.id({ nullable: true, description: 'The step that wrote it.', resolve: stepOf }),
  }),
});

const HunkType = builder.objectRef<Hunk>('ReviewHunk').implement({
  description: "Some of one group's changed lines, with up to three lines on each side.",
  fields: (t) => ({
    oldStart: t.exposeInt('oldStart', { description: 'Its first line on the old side.' }),
    oldLines: t.exposeInt('oldLines', { description: 'How many lines it has there.' }),
    newStart: t.exposeInt('newStart', { description: 'Its first line on the new side.' }),
    newLines: t.exposeInt('newLines', { description: 'How many lines it has there.' }),
    added: t.exposeInt('added', { description: 'The lines that its group adds.' }),
    removed: t.exposeInt('removed', { description: 'The lines that its group removes.' }),
    lines: t.expose('lines', { type: [LineType], description: 'Both sides, in order.' }),
    revision: t.expose('revision', {
      type: 'Revision',
      nullable: true,
      description: 'The edit that wrote the most of it. Null where it only removes or moves lines, or has no record.',
    }),
    trace: t.field({
      type: 'Trace',
      nullable: true,
      description: 'The step that made that edit.',
      resolve: (hunk, _, request) => request.loadOptional(traceById, stepOf(hunk)),
    }),
  }),
});

export const ReviewFileType = builder.objectRef<ReviewFile>('ReviewFile').implement({
  description: "One group's changes to a file. A file may be in several groups.",
  fields: (t) => ({
    path: t.exposeString('path', { description: 'Its path on the new side.' }),
    previousPath: t.exposeString('previousPath', { nullable: true, description: 'Its path before a rename.' }),
    change: t.expose('change', { type: ChangeEnum, description: 'What the whole diff does to it.' }),
    generated: t.exposeBoolean('generated', {
      description: 'By `.gitattributes`, its name or its header, a tool wrote it.',
    }),
    added: t.exposeInt('added', { description: 'The lines that this group adds.' }),
    removed: t.exposeInt('removed', { description: 'The lines that this group removes.' }),
    hunks: t.expose('hunks', {
      type: [HunkType],
      description: 'None for a binary file, a bare rename, or an edit that was recorded without its text.',
    }),
    omittedLines: t.exposeInt('omittedLines', {
      description:
        'Its changed lines, where `hunks` is empty because it is past 10,000 lines, or the review past 50,000. Else 0.',
    }),
    revisions: t.expose('revisions', { type: ['Revision'], description: "This group's edits that the diff shows." }),
    requirements: t.field({
      type: ['Artifact'],
      description: 'What those edits serve.',
      resolve: ({ lineage }) => lineage?.requirements ?? [],
    }),
  }),
});
