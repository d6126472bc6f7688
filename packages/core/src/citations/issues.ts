import type { Rules } from '../ports/index.ts';
import { findIds, type IdRules, isCertainId } from './ids.ts';

/** A request says what it is about at its start. Further down is pasted matter. */
const MAX_ASKING_TEXT = 400;
const KEY = '[A-Z][A-Z\\d]{1,9}-[1-9]\\d{0,6}';
const URLS = [
  /https:\/\/[\w.-]{1,100}(?:\/[\w.-]{1,100}){2,6}\/(?:issues|pull|pulls|pull-requests|merge_requests)\/\d{1,7}\b/,
  new RegExp(`https://[\\w.-]{1,100}(?:/[\\w.-]{1,100}){0,3}/(?:issue|browse)/${KEY}\\b`),
];
const TRACKED = /\b(?:pr|pull request|ticket|(?:github|gitlab|gh) issue)\b:? ?#?([1-9]\d{0,6})\b(?![.:-]\d)/i;
/** These words suit a review's findings too. */
const WORDED = /\b(?:issue|bug)\b:? ?#?([1-9]\d{0,6})\b(?![.:-]\d)|\b(?:close|resolve)[sd]? #([1-9]\d{0,6})\b/i;
/** A list of findings is seldom longer. */
const MAX_LISTED = 19;
const LIST = /^\W{0,6}(?:\w+ #?)?2[.):]/m;
const COLOURING = /colou?r|background|\b(?:bg|border|fill|stroke|shade|gr[ae]y|dark(?:er)?|light(?:er)?)\b/i;
/** A small number is as likely an item of the list that the agent has just shown, and a long one a colour. */
const BARE =
  /(?<![\w&#/])(?<!(?:item|option|finding|comment|step|point|number|task|todo|colou?r:?) )#(?!(\d)\1\1)([2-9]\d|[1-9]\d{2,4})\b(?!;)/i;
/** Reviews number their findings this way, and standards their proposals. */
const FINDING =
  /^(?:EIP|ERC|BIP|SLIP|NIP|JEP|KEP|SECP|ED|HS|RS|PBKDF|BLAKE|ADR|LOW|MED|MEDIUM|HIGH|CRIT|CRITICAL|INFO|MINOR|MAJOR|NIT|FINDING|PHASE|STEP|TOP|P\d)-/;

/**
 * The first issue or pull request that a prompt cites: its URL, `#63` or `ENG-412`. In a reply, or beside a list,
 * `issue 2` and `SEC-2` are as likely the second finding.
 */
export function issueCited(prompt: string, rules: IdRules, isReply = false): string | null {
  const text = prompt.slice(0, MAX_ASKING_TEXT);
  const url = URLS.map((pattern) => pattern.exec(text)?.[0]).find(Boolean);
  if (url) return url;
  const prose = text.replace(/```[\s\S]*|https?:\S+/g, '');
  const least = isReply || LIST.test(prompt) ? MAX_LISTED + 1 : 1;
  const isKey = (id: string): boolean =>
    new RegExp(`^${KEY}$`).test(id) &&
    !FINDING.test(id) &&
    !isCertainId(id, rules) &&
    Number(id.split('-')[1]) >= least;
  const key = findIds(prose, rules).find(({ text: id }) => isKey(id))?.text;
  const [worded, bare] = [WORDED.exec(prose)?.slice(1).find(Boolean), BARE.exec(prose)?.[2]];
  const isColour = (bare?.length ?? 0) > 2 && COLOURING.test(prose);
  const number = TRACKED.exec(prose)?.[1] ?? (Number(worded) >= least ? worded : isColour ? null : bare);
  return key ?? (number ? `#${number}` : null);
}

/** What people call a cited issue. */
export function issueTitle(cited: string): string {
  const name = cited.slice(cited.lastIndexOf('/') + 1);
  if (!/^\d/.test(name)) return name;
  return `${/\/issues\/\d+$/.test(cited) ? 'Issue' : 'Pull request'} #${name}`;
}

/** Where a cited issue is in its tracker, if the citation, the settings or the repository's remote say. */
export function issueUrl(
  cited: string,
  { repository, rules }: { repository: string; rules: Pick<Rules, 'issueUrl'> },
): string | null {
  if (cited.startsWith('https://')) return cited;
  if (!cited.startsWith('#')) return rules.issueUrl?.replace('{id}', cited) ?? null;
  if (!/^[\w-]+(?:\.[\w-]+)+(?:\/[\w.-]+){2,}$/.test(repository)) return null;
  return `https://${repository}${/^[^/]*gitlab/.test(repository) ? '/-' : ''}/issues/${cited.slice(1)}`;
}
