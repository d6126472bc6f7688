import { expect, it } from 'vitest';
import { DEFAULT_RULES } from '../ports/index.ts';
import { issueCited, issueUrl } from './issues.ts';

it.each([
  ['Fix #63', '#63'],
  ['look at issue 7', '#7'],
  ['see https://github.com/a/b/pull/9#review-1', 'https://github.com/a/b/pull/9'],
  ['https://linear.app/acme/issue/ENG-412/round-fares', 'https://linear.app/acme/issue/ENG-412'],
  ['do #4 next', null],
  ['make it #333333, or color #404', null],
  ['mend LOW-2 with SHA-256, for US-1', null],
])('finds the issue in %j', (prompt, issue) => expect(issueCited(prompt, DEFAULT_RULES)).toBe(issue));

it.each([
  ['#63', 'github.com/a/b', 'https://github.com/a/b/issues/63'],
  ['#63', 'gitlab.example.org/a/b/c', 'https://gitlab.example.org/a/b/c/-/issues/63'],
  ['#63', 'commit-473fe07ecfea', null],
  ['ENG-412', 'github.com/a/b', null],
])('links %s in %s', (cited, repository, url) =>
  expect(issueUrl(cited, { repository, rules: DEFAULT_RULES })).toBe(url),
);
