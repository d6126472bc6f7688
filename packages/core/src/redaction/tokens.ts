import { isWritten } from './names.ts';
import { looksRandom } from './randomness.ts';
import { isPlaceholder, lastGroup, type Rule, type RuleGroup, type Span, tail } from './span.ts';

/** Keys with a prefix that the rule set in `issuers.ts` lacks, or knows only at full length. People paste parts of keys. */
const PREFIXED = [
  /sk-[\w-]{20,}/, // OpenAI, Anthropic, OpenRouter
  /[sr]k_(?:live|test)_\w{10,}|whsec_[\w+/=]{20,}/, // Stripe
  /gh[pousr]_\w{20,}|github_pat_\w{20,}/,
  /gl(?:pat|ptt|rt|dt|oas|sa|c)[-_][\w.-]{19,}[\w=]/, // GitLab, Grafana
  /(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}\b/, // AWS
  /AIza[\w-]{30,}|ya29\.[\w-]{20,}|GOCSPX-[\w-]{20,}/, // Google
  /xox[abeprs]-[\w-]{10,}|xapp-\d-[\w-]{10,}/, // Slack
  /(?:npm|hf|gsk|r8|sbp|ntn|do[opr]_v1)_[A-Za-z\d]{30,}/,
  /(?:xai|pplx|nvapi|tvly|pypi|PMAK|dckr_pat|sntry[su]|sb_secret|lsv2_pt)[-_][\w-]{24,}/,
  /SG\.[\w-]{16,32}\.[\w-]{16,}|hv[sb]\.[\w-]{24,}|ATATT3[\w=-]{30,}|AGE-SECRET-KEY-1[A-Z\d]{50,}/,
  /(?:figd|ph[sx]|pcsk|nfp|rubygems|pscale_(?:pw|tkn|oauth)|fm2|ops(?=_eyJ))_[\w+/=-]{30,}/,
  /(?:sq0(?:atp|csp)|tskey|xkeysib|NRAK)-[\w-]{22,}|dp\.(?:pt|st|ct|sa)\.[\w.-]{30,}\w|1\/\/0[\w-]{40,}/,
  // These prefixes are words too, so the rest must be one unbroken run.
  /(?:sk_|csk-|pul-|secret_)[A-Za-z\d]{40,}|re_[A-Za-z\d]{8,10}_[A-Za-z\d]{24}\b|SK[a-f\d]{32}\b|EAA[A-Za-z\d]{80,}/,
  /LS0tLS1CRUdJTi[A-Za-z\d+/=]{100,}/, // A PEM block in base 64, as Kubernetes keeps it
  /eyJ(?<![\w-]eyJ)[\w-]{8,4000}\.[\w-]{2,20000}\.[\w-]{8,}/, // JSON Web Tokens
];

const MAX_KEY_LENGTH = 16_384;

/** Secrets that show what they are by their own shape. */
export function tokenRules(): RuleGroup[] {
  const rules: Rule[] = [
    {
      // A key may follow an escaped line end, or `%20`, with no break.
      pattern: new RegExp(
        `(?:\\b|(?<=_|\\\\[nrt]|%[\\dA-F]{2}))(?:${PREFIXED.map(({ source }) => source).join('|')})`,
        'g',
      ),
      // `sk-learn-compatible-estimators` is a phrase.
      secret: (match) => (/^(?:[a-z]{1,15}\d?[-_]){3,20}[a-z]{1,15}\d?$/.test(match[0]) ? null : tail(match, match[0])),
    },
    { pattern: /\d{8}:(AA[\w-]{32,})/g, secret: (match) => tail(match, match[1] ?? '') }, // Telegram
    { pattern: /-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----/g, secret: privateKey },
    { pattern: /(?:oracle:thin:|sqlplus (?:-\w+ )?)\w{1,100}\/([^\s"'`@]{1,200})/g, secret: lastGroup() },
    {
      pattern:
        /(?:hooks\.slack\.com\/(?:services|workflows|triggers)|discord(?:app)?\.com\/api\/webhooks)\/([\w/-]{20,})/g,
      secret: (match) => tail(match, match[1] ?? ''),
    },
  ];
  const addresses: Rule[] = [
    {
      pattern: /:\/\/(?:[^\s/:,"'`]{0,200}:(?!\d{1,5}[?#,"'])([^\s/"`]{1,500})|([\w-]{20,500}))@/g,
      secret: urlPassword,
    },
    // A password with a slash ends what looks like the host, so this takes one only where no port could be meant.
    {
      pattern: /:\/\/[\w.%-]{1,100}:(?!\d{1,5}\/|[$<{])([^\s"'`@/]{0,100}\/[^\s"'`@]{0,100})(?=@[\w[])/g,
      secret: lastGroup(),
    },
    // A database's address has no path with an `@` in it, so there digits before the slash are no port.
    {
      pattern:
        /(?:postgres(?:ql)?|mysql|mariadb|mongodb(?:\+srv)?|rediss?|amqps?):\/\/[\w.%-]{0,100}:(\d{1,5}\/[^\s"'`@?]{0,100})(?=@[\w[])/g,
      secret: lastGroup(),
    },
    // The same without a scheme, unless it is an image's tag or a package's version.
    {
      pattern: /:(?<=\w:)(?<!mailto:|mail:)([^\s"'`:/@,]{6,200})(?=@(?!sha\d)[a-z][\w-]{0,60}(?:\.[a-z]|:\d{2,5}\b))/g,
      secret: lastGroup((value) => isWritten(value) && !value.includes('.')),
    },
    // Go's MySQL driver, and Oracle's clients.
    { pattern: /:(?!\/\/)([^\s"'`:]{1,200})(?=@(?:tcp|unix)\()/g, secret: lastGroup() },
  ];
  const hints = [...PREFIXED, /-----BEGIN|hooks[./]|:AA|:thin:|sqlplus/];
  return [
    { hint: new RegExp(hints.map(({ source }) => source).join('|')), rules },
    { hint: /@/, rules: addresses },
  ];
}

function urlPassword(match: RegExpExecArray): Span | null {
  const [, password, token = ''] = match;
  if (password === undefined ? !looksRandom(token) : isPlaceholder(password)) return null;
  const [start, end] = tail(match, `${password ?? token}@`);
  return [start, end - 1];
}

/** To its closing line, or where it was pasted without one, as far as it looks like a key. */
function privateKey({ index, input, 0: opening }: RegExpExecArray): Span | null {
  const from = index + opening.length;
  const next = input.indexOf('-----', from);
  const body = input.slice(from, Math.min(next < 0 ? input.length : next, from + MAX_KEY_LENGTH));
  const closing = /^-----END [A-Z\d ]{0,50}-----/.exec(input.slice(from + body.length, from + body.length + 70));
  if (closing) return /[A-Za-z\d+/]{8}/.test(body) ? [index, from + body.length + closing[0].length] : null;
  const line = /(?:[\s"'+,>]|\\[nr]){1,40}(?:[A-Za-z\d+/=]{16,}|(?:Proc-Type|DEK-Info): \S+)/y;
  let end = 0;
  while (line.test(body)) end = line.lastIndex;
  return end > 0 ? [index, from + end] : null;
}
