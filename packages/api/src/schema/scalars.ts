import { parseTime } from '@throughline/core/text';
import { GraphQLError, valueFromASTUntyped } from 'graphql';
import { builder } from './builder.ts';

builder.scalarType('DateTime', {
  description:
    'A time in ISO 8601, such as `2026-02-09T14:30:00.000Z`. Answers are in UTC, as is input without a zone.',
  serialize: (time) => time,
  parseValue(value) {
    const time = parseTime(value);
    if (time === null) throw new GraphQLError('That is not a time. Write it like "2026-02-09T14:30:00Z".');
    return time;
  },
});

builder.scalarType('JSON', {
  description: 'Any JSON value.',
  serialize: (value) => value,
  parseValue: (value) => value,
  parseLiteral: valueFromASTUntyped,
});
