import { holdsSecret, KEYWORD } from './names.ts';
import { lastGroup, type Rule, type RuleGroup, type Span, tail } from './span.ts';

/** The end of a name. `nameAt` finds its start. */
const NAME = String.raw`((?:${KEYWORD})(?:[_-]\w{1,30}|\d{1,2})?)`;
const QUOTE = String.raw`\\?["']`;
const QUOTED = String.raw`${QUOTE}([^"'\n\\]{1,500})`;
const VALUE = String.raw`(?:${QUOTED}|([^\s"'\x60<>,\\]{1,500}))`;
const BREAK = String.raw`(?:\r?\n|\\n)`;
const BETWEEN = String.raw`(?:[\s"',;\\]|(?<=\\)n){1,80}`;

/** What stands between a name and its value, where that is more than a sign. Each ends with the value. */
const JOINS = [
  // A field for each: Kubernetes, ECS, CloudFormation, .NET's settings, Terraform's variables.
  String.raw`${BETWEEN}(?:\{\s{1,40})?(?:(?!name|key)[a-z]{2,20}(?:${QUOTE})? {0,20}[:=] (?:\x22[^\x22\n]{0,100}\x22|\w{1,20})${BETWEEN}){0,3}(?:parameter)?(?:value|default)(?:${QUOTE})?\s{0,20}[:=] {0,5}(?:[|>][+-]?\s{1,80})?${VALUE}`,
  // An element for each, or the name in an attribute.
  String.raw`(?:<\/(?:name|key|param-name)>|["'][^<>\n]{0,60}>)\s{0,80}<(?:param-)?(?:value|string)>([^<\n]{1,500})(?=<)`,
  String.raw`["']?>\s{0,80}(?:<!\[CDATA\[)?([^\s<]{1,500}?)(?=(?:\]\]>)?\s{0,80}<\/)`,
  // Two arguments of a call, or the default of a variable.
  String.raw`${QUOTE}(?:, {0,2}|[)\]] (?:\|\||\?\?|or) )${QUOTED}(?=${QUOTE}\))`,
  String.raw`(?:${QUOTE}[)\]])? (?:\|\||\?\?|or) ${QUOTED}`,
  // A here-document.
  String.raw` {0,5}= {0,5}<<[-~]?["']?[A-Z]{2,20}["']?${BREAK}[ \t]{0,80}(\S{1,500})(?=${BREAK})`,
  // The value on the line below: a YAML block, or an assignment that a formatter broke.
  String.raw`(?:${QUOTE})?(?::| =) {0,5}${BREAK}[ \t]{1,80}(?:${QUOTED}(?=${QUOTE}(?!:))|([^\s"'\x60<>,:\\(]{1,500})(?=${BREAK}|$))`,
];

/** The whole name whose end a match begins with. */
function nameAt({ input, index, 1: end = '' }: RegExpExecArray): string {
  return (/(?:\\[nrt])?([\w.-]*)$/.exec(input.slice(Math.max(0, index - 60), index))?.[1] ?? '') + end;
}

function pairedValue(match: RegExpExecArray): Span | null {
  const name = nameAt(match);
  const isSecret = (value: string): boolean =>
    // In a list of names, the next one is no value.
    !(/^[A-Za-z_. -]+$/.test(value) && new RegExp(KEYWORD, 'i').test(value) && /[A-Z_ ]/.test(value)) &&
    (/value|default|<|>|^password:\r?\n/i.test(match[0].slice(0, -value.length)) || /\d|\w[!@#%^]/.test(value)) &&
    holdsSecret(name, value, /^[A-Z\d_]+$/.test(name) && !/^[A-Z_]+$|\s/.test(value) ? 'environment' : 'quoted');
  return lastGroup(isSecret)(match);
}

/** The lines of a YAML block, as far as they are indented like its first. */
function block(match: RegExpExecArray): Span | null {
  const value = match[3] ?? '';
  return holdsSecret(nameAt(match), value.split(/\s/, 1)[0] ?? '', 'environment') ? tail(match, value) : null;
}

/** Every value under `data` is a secret in a Kubernetes Secret, whatever its name. */
function secretData(match: RegExpExecArray): Span | null {
  const above = match.input.slice(Math.max(0, match.index - 2_000), match.index);
  const section = above.slice(above.search(/\n\S[^\n]*(?:\n[ \t][^\n]*)*$/) + 1);
  if (!/^(?:data|stringData):/.test(section)) return null;
  const below = match.input.slice(match.index, match.index + 2_000);
  const manifest = (above.split('\n---').at(-1) ?? '') + below.split('\n---', 1)[0];
  return /^kind: Secret\s/m.test(manifest) ? lastGroup((value) => !/^[|>]/.test(value))(match) : null;
}

/** Secrets whose name stands apart from them: on another line, or in another field, element or argument. */
export function pairRules(): RuleGroup[] {
  const rules: Rule[] = [
    { pattern: new RegExp(`${NAME}(?:${JOINS.join('|')})`, 'gi'), secret: pairedValue },
    {
      pattern: new RegExp(String.raw`${NAME}: [|>][+-]?\r?\n( {1,80})(\S.*(?:\r?\n\2.+){0,200})`, 'gi'),
      secret: block,
    },
    {
      // The value first, as where keys are sorted or typed freely.
      pattern: new RegExp(
        String.raw`value(?:${QUOTE})? ?[:=] ?${VALUE}(?=["'\\]{0,2},?\s{0,40}(?:${QUOTE})?(?:name|key)(?:${QUOTE})? ?[:=] ?(?:${QUOTE})?([\w.-]{1,80}))`,
        'gi',
      ),
      secret(match) {
        const [, quoted, bare, name = ''] = match;
        const value = quoted ?? bare ?? '';
        return holdsSecret(name, value, 'quoted') ? tail(match, value) : null;
      },
    },
  ];
  return [
    { hint: new RegExp(KEYWORD, 'i'), rules },
    { hint: /kind: Secret\s/, rules: [{ pattern: /\n {1,8}[\w.-]{1,100}: ["']?([^\s"']+)/g, secret: secretData }] },
  ];
}
