import { hasTechnicalPart, looksChosen, looksGenerated, UUID } from './randomness.ts';
import { isPlaceholder, type Rule, type RuleGroup, type Span } from './span.ts';

/** How far a telling word reaches: forwards over a few lines, and backwards within a sentence. */
const REACH_BEFORE = 160;
const REACH_AFTER = 60;
/** A digest or a chosen password is easily taken for something else, so the word must be this close. */
const CLOSE = 60;
const MIN_LENGTH = 8;

const PASSWORD_WORD =
  /pass(?:w|phrase|code)|(?:pg|require|store|db)pass|(?:root|bind)pw|(?<![a-z])(?:pass|pwd?|psk|creds?)(?![a-z])|credential|kennwort|wachtwoord|contraseña|senha|mot de passe|hasło|пароль|密码|密碼|パスワード|비밀번호/i;
const SECRET_WORD =
  /secret|token|(?:api|access|private|master|licen[cs]e|signing|encryption)[ _.-]?key|bearer|jwt|hmac|auth(?!or[^i])|(?<![a-z])(?:keys?|pat|dsn)(?![a-z])|schlüssel|clave|ключ|токен|密钥|令牌|トークン/i;
/** A password often follows a user's name with no word of its own. */
const SIGNING_IN =
  /log ?in|sign in|(?<![a-z/])(?:user(?:name)?|account)(?![a-z]|.agent)|\/user:|connect(?:ion)?\(| -u /i;
const WORD = new RegExp([PASSWORD_WORD, SECRET_WORD, SIGNING_IN].map(({ source }) => source).join('|'), 'i');
/** The word is all that stands before the value, which then needn't look like much. */
const INTRODUCED = new RegExp(
  String.raw`(?:${PASSWORD_WORD.source}|secret|api[ _-]?key|[_-]token)(?:or[dt]|d|s)?(?: (?:is|ist|are|es|est|é)|是|は)?[\s"'\x60*:=,|-]{0,10}(?:\w{1,30}[:/])?$`,
  'i',
);

const IN_VALUE = String.raw`[\w!@#$%^&*+/.~?-]`;
const IS_IN_VALUE = new RegExp(IN_VALUE);
const VALUE_START = new RegExp(String.raw`(?:\\[nrt]|\\u[\da-f]{0,4})?(${IN_VALUE}*)$`);
/** The words just before a value that say that it is public. */
const NAMED_PUBLIC =
  /(?<![a-z])(?:ids?|uuid|sha\d*|md5|hash|commit|rev|digest|checksum|fingerprint|integrity|etag|cid|h1|nonce|boundary|address|ssh-\w+|ecdsa-[\w-]+|pub(?:lic|lishable)?[ _-]?key)(?: is)?[^\w,\n]{1,6}$/i;
/** Paths, files, abbreviations, and the ids of models' messages, of GitHub's objects and of content. */
const PUBLIC =
  /^(?:[.~]{0,2}\/(?:[a-z._-]+\/|\/|[A-Z][a-z]+\/)|(?:[a-z._-]{3,}\/){2}|[a-z-]+(?:\.[a-z-]+)+\/|(?:toolu|msg|call|req|resp|pk|[A-Z]{1,5}(?=_kw))_|sha\d+-|AAAA[BCE]|baf[kyz]|Qm\w{44}$|k51|0x[\da-fA-F]{40}$)|[\w-]\.[a-z]{1,5}$|\.{3}/;

function valueNearWord({ input, index, 0: rest }: RegExpExecArray): Span | null {
  let from = index;
  // From a fixed distance back, the pattern would be tried at every word on the way.
  while (from > Math.max(0, index - 64) && IS_IN_VALUE.test(input.charAt(from))) from--;
  if (index - from + rest.length < MIN_LENGTH) return null;
  const lead = VALUE_START.exec(input.slice(from, index + 1))?.[1] ?? '';
  const start = index + 1 - lead.length;
  const value = (lead + rest.slice(1)).replace(/(?:[.?]{1,3}|\*\*\.?)$/, '');
  const end = start + value.length;
  if (value.length < MIN_LENGTH) return null;
  const before = input.slice(Math.max(0, start - REACH_BEFORE), start);
  const after = input.slice(end, end + REACH_AFTER).split(/\n\n|\. /, 1)[0] ?? '';
  if (!WORD.test(before) && !WORD.test(after)) return null;
  const sample = value.slice(0, 200);
  if (isPlaceholder(value) || PUBLIC.test(sample) || UUID.test(sample) || /^\(/.test(after)) return null;
  if (NAMED_PUBLIC.test(before.slice(-30).replace(/([a-z])([A-Z])/g, '$1 $2'))) return null;
  const close = before.slice(-CLOSE);
  // Commits are written with 7 to 12 digits or with 40, and only a name can tell that one is a secret.
  const isSecret = /^(?:0x)?[\da-f]+$/i.test(sample)
    ? value.length >= 20 && value.length !== 40 && /\d/.test(sample) && /[a-f]/i.test(sample) && WORD.test(close)
    : (looksGenerated(value) && !/(?:^|[^a-z\d])[\da-f]{7,}(?:$|[^a-z\d])/.test(sample)) ||
      (looksChosen(value) && (WORD.test(close) || WORD.test(after.slice(0, 30)))) ||
      (/^(?=.*\d)(?![A-Za-z]*[A-Z][a-z]{3,}[A-Z])[A-Za-z\d]+$/.test(sample) &&
        !hasTechnicalPart(sample) &&
        INTRODUCED.test(close));
  return isSecret ? [start, end] : null;
}

/** The general rule: a value that looks generated, or like a password, near a word for credentials in any syntax. */
export function nearbyRules(): RuleGroup {
  // Starts where a word first does what plain words don't, so most of a text is passed over.
  const odd = String.raw`\d(?:[A-Za-z!@#$%^&*]|(?<=[A-Za-z!@#$%^&*]\d))|[A-Z](?<=[a-z][A-Z])[a-z]?[A-Z]`;
  const rule: Rule = {
    pattern: new RegExp(`(?:${odd})${IN_VALUE}*(?:={1,2}(?![\\w"'=]))?`, 'g'),
    secret: valueNearWord,
    whole: true,
  };
  return { hint: null, rules: [rule] };
}
