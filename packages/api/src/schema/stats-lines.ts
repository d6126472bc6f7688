import { type FolderLines, type LineCounts, type LineShare, type LineStats, lineStats } from '@throughline/core/stats';
import { builder } from './builder.ts';
import { oneAtATime } from './one-at-a-time.ts';
import { StatsType } from './stats.ts';

const ShareType = builder.objectRef<LineShare>('LineShare').implement({
  description: "One agent's or one model's lines.",
  fields: (t) => ({
    name: t.exposeString('name', { nullable: true, description: "Null where the record doesn't name it." }),
    lines: t.exposeInt('lines', { description: 'How many.' }),
  }),
});

const CountsType = builder.interfaceRef<LineCounts>('LineCounts').implement({
  description: 'Lines, by what `blame` says of them.',
  fields: (t) => ({
    total: t.exposeInt('total', {
      description: 'The sum of `written`, `attested`, `copied`, `unknown` and `pending`.',
    }),
    written: t.exposeInt('written', { description: 'A recorded edit wrote them, here or where they moved from.' }),
    attested: t.exposeInt('attested', {
      description: 'No edit holds them, and another tool says that an agent wrote them.',
    }),
    attestedByAgent: t.expose('attestedByAgent', { type: [ShareType], description: '`attested` by agent.' }),
    attestedByModel: t.expose('attestedByModel', { type: [ShareType], description: '`attested` by model.' }),
    copied: t.exposeInt('copied', { description: "They repeat an agent's lines. Who made the copy is not recorded." }),
    unknown: t.exposeInt('unknown', { description: 'No evidence, which does not mean that a person wrote them.' }),
    pending: t.exposeInt('pending', { description: 'In files that there was no time to read.' }),
    fileCount: t.exposeInt('fileCount', { description: 'The text files that hold them.' }),
    pendingFileCount: t.exposeInt('pendingFileCount', { description: 'Those not yet read. Ask again until it is 0.' }),
    byAgent: t.expose('byAgent', { type: [ShareType], description: '`written` by agent, with the most first.' }),
    byModel: t.expose('byModel', { type: [ShareType], description: '`written` by model, with the most first.' }),
  }),
});

const FolderType = builder.objectRef<FolderLines>('FolderLines').implement({
  description: "A folder's lines, without those of any folder in it that is listed too.",
  interfaces: [CountsType],
  fields: (t) => ({ path: t.exposeString('path', { description: 'The folder, or `.` for the root.' }) }),
});

const LineStatsType = builder.objectRef<LineStats>('LineStats').implement({
  description: "The lines of the checkout's text files that git tracks or that have a revision.",
  interfaces: [CountsType],
  fields: (t) => ({
    byFolder: t.expose('byFolder', {
      type: [FolderType],
      description: 'The top folders, with those that hold much of the code opened. The largest is first.',
    }),
    generatedFileCount: t.exposeInt('generatedFileCount', { description: 'Lockfiles and the like, left out.' }),
  }),
});

builder.objectField(StatsType, 'lines', (t) =>
  t.field({
    type: LineStatsType,
    nullable: true,
    description: 'Who wrote the lines that are there now, whatever the period. Null where there is no checkout.',
    resolve: (_, __, request) => oneAtATime(request, () => lineStats(request.ctx)),
  }),
);
