import { citationsIn } from '@throughline/core/citations';
import { fingerprint } from '@throughline/core/lines';
import { mentionOf, plannedChanges } from '@throughline/core/plans';
import { DEFAULT_RULES as rules } from '@throughline/core/ports';
import { readJUnit } from '@throughline/core/pr';
import { redactor } from '@throughline/core/redaction';
import { gist, parseTime, termsOf } from '@throughline/core/text';
import { keeper } from '../../packages/agents/src/output/keeper.ts';
import { newCall } from '../../packages/agents/src/steps/model.ts';
import { readDocument, readSource } from '../../packages/repository/src/conventions/index.ts';

const DOCUMENTS = [
  'docs/prd.md',
  'docs/design.md',
  'specs/001-a/tasks.md',
  '.kiro/specs/a/requirements.md',
  '.workitems/P1-F1-a/tasks.md',
];
const redact = redactor();
const kept = (command, text) =>
  keeper(redact)(newCall({ id: 'a', tool: 'Bash', command, output: { text, ended: true } }), () => true);

/** Everything of ours that reads free text with regular expressions. */
export const PARSERS = {
  ...Object.fromEntries(DOCUMENTS.map((path) => [path, (text) => readDocument(path, text, rules)])),
  source: (text) => readSource('src/a.test.ts', text, rules),
  prompt: (text) => citationsIn(text, rules),
  plan: plannedChanges,
  mention: (text) => mentionOf('src/a.ts', text),
  command: (text) => kept(`make ${text}`, ''),
  output: (text) => kept('make test lint && git commit -m a', text),
  comments: (text) => kept('gh pr view --comments', `author: a\n${text}`),
  junit: (text) => readJUnit('unit', `<testsuite>${text}`),
  redaction: redact,
  fingerprint: (text) => fingerprint(text, { wholeFile: true }),
  terms: termsOf,
  time: parseTime,
  gist,
};

/** What those expressions look for, so that random text gets past their first character. */
export const PIECES = [
  ...[
    '\n',
    ' ',
    '\t',
    '#',
    '## ',
    '- ',
    '- [x] ',
    '1. ',
    '*',
    '**',
    '_',
    '`',
    '```\n',
    '|',
    '>',
    '[',
    '](',
    '(',
    ')',
    '{',
    ',',
    '<',
    '<!--',
    '-->',
  ],
  ...[
    'US-01',
    'T001',
    '-',
    '–',
    '..',
    '1',
    '1.1',
    '.',
    '/',
    'a',
    'a.ts',
    'src/',
    'req~a~1',
    '~',
    '[impl->',
    'Requirements: ',
    'Covers:',
  ],
  ...[
    '// ',
    '/*',
    'import ',
    'from ',
    '"',
    "'",
    '\\',
    'Add ',
    'password',
    '=',
    ':',
    '://',
    '@',
    '<testcase name="',
    '&amp;',
    '購',
    '\u0301',
  ],
];
