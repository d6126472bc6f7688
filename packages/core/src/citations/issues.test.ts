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
  ['make the text #333', null],
  ['the background should be #123', null],
  ['sign in with EIP-4361 and BIP-39, in UTF-8', null],
  ['fix issue 2 of these:\n1. slow\n2. wrong', null],
  ['mend LOW-2 with SHA-256, for US-1', null],
])('finds the issue in %j', (prompt, issue) => expect(issueCited(prompt, DEFAULT_RULES)).toBe(issue));

it.each([
  ['fix #2', null],
  ['fix issue #2 and bug 3', null],
  ['resolve #2, then SEC-3', null],
  ['now GitHub issue 2', '#2'],
  ['see PR 7', '#7'],
  ['now issue 63', '#63'],
  ['now ENG-412', 'ENG-412'],
])('tells an issue from a finding in the reply %j', (prompt, issue) =>
  expect(issueCited(prompt, DEFAULT_RULES, true)).toBe(issue),
);

it.each([
  ['#63', 'github.com/a/b', 'https://github.com/a/b/issues/63'],
  ['#63', 'gitlab.example.org/a/b/c', 'https://gitlab.example.org/a/b/c/-/issues/63'],
  ['#63', 'commit-473fe07ecfea', null],
  ['ENG-412', 'github.com/a/b', null],
])('links %s in %s', (cited, repository, url) =>
  expect(issueUrl(cited, { repository, rules: DEFAULT_RULES })).toBe(url),
);
