import type { Kept, ReviewComment } from '@throughline/core/records';
import { builder } from './builder.ts';

const ReviewCommentType = builder.objectRef<ReviewComment>('FetchedComment').implement({
  description: 'A comment on a pull request, as the agent fetched it.',
  fields: (t) => ({
    author: t.exposeString('author', { nullable: true, description: 'Who wrote it.' }),
    path: t.exposeString('path', { nullable: true, description: 'The file that it is about.' }),
    text: t.exposeString('text', { description: 'Its words.' }),
  }),
});

const AnswerType = builder.objectRef<Kept['answers'][number]>('PersonsAnswer').implement({
  description: 'What the person answered when the agent asked through a tool.',
  fields: (t) => ({
    question: t.exposeString('question', { nullable: true, description: 'What the agent asked.' }),
    answer: t.exposeString('answer', { description: 'What the person chose or typed.' }),
  }),
});

builder.objectFields('Trace', (t) => ({
  plan: t.exposeString('plan', { nullable: true, description: 'A plan that it put to the person, accepted or not.' }),
  briefs: t.stringList({
    description: 'What it told subagents.',
    resolve: ({ briefs }) => briefs.map(({ text }) => text),
  }),
  reviewComments: t.expose('review_comments', { type: [ReviewCommentType], description: 'Those that it fetched.' }),
  answers: t.expose('answers', { type: [AnswerType], description: "The person's answers to its questions." }),
  checkErrors: t.stringList({
    description: "Its failed test runs, builds and lints: each error's first line, or else the failing tests' names.",
    resolve: ({ checks }) =>
      checks.flatMap(({ status, errors, failing }) =>
        status !== 'failed' ? [] : errors.length > 0 ? errors : failing,
      ),
  }),
}));
