import { holdsSecret, isWritten, KEYWORD } from './names.ts';
import { looksChosen, looksGenerated } from './randomness.ts';
import { lastGroup, type Rule, type RuleGroup } from './span.ts';

/** Other arguments of the same command, which may go on over lines that end in a backslash. */
const ARGUMENTS = String.raw`(?:[^\n|;&]|(?<=\\\r?)\n){0,300}?`;
const ARGUMENT = String.raw`(?:"([^"\n]{1,500})(?=")|'([^'\n]{1,500})(?=')|["']?([^\s"'\x60-][^\s"'\x60]{0,500}))`;
const SIGNS_IN = `(?:login|sqlcmd|bcp|mongo(?:sh|dump|restore|import|export)?|mosquitto_[ps]ub|ipmitool)`;

/** Where a command or a statement takes a password, whatever it looks like. Each ends with the password. */
const PLACES = [
  String.raw`(?:curl|wget|https?) (?:${ARGUMENTS}\s)?(?:-[a-zA-Z]{0,5}[uU]|--(?:proxy-)?user|--auth|-a)[ =]?["']?[^\s:"']{1,100}:(?!\/\/)([^\s"'\x60]+)`,
  String.raw`(?:mysql|mariadb)[\w-]{0,6} (?:${ARGUMENTS}\s)?-p${ARGUMENT}`,
  String.raw`(?:sshpass -p ?|${SIGNS_IN} (?:${ARGUMENTS}\s)?-[pP] (?!\d{1,5}\s)|redis-cli (?:${ARGUMENTS}\s)?-a |ldap[a-z]{3,8} (?:${ARGUMENTS}\s)?-w )${ARGUMENT}`,
  String.raw`secret (?:set|create|put) (?:${ARGUMENTS}\s)?(?:(?:--body|-b|--value)[ =]|-b(?=["']))${ARGUMENT}`,
  String.raw` -u [^\s-]\S{0,100} -p (?!\S{0,100}[:/]|(?:emerg|alert|crit|err|warning|notice|info|debug)\b)${ARGUMENT}`,
  String.raw`ssh-keygen (?:${ARGUMENTS}\s)?-[NP] (?!["']{2})${ARGUMENT}`,
  String.raw`secret generic (?:${ARGUMENTS}\s)?--from-literal[ =][\w.-]{1,100}=${ARGUMENT}`,
  `(?:secret-string|storepass|keypass|requirepass|masterauth|ConvertTo-SecureString(?: -String)?) ${ARGUMENT}(?<![a-z] [a-z]{1,5})`,
  `pass(?:in|out)? pass:${ARGUMENT}`,
  String.raw`htpasswd -\w{0,4}b\w{0,4} (?:[^\s|;&>]{1,200} ){1,2}(?![|>])${ARGUMENT}`,
  String.raw`(?:echo|printf) (?:-n )?${ARGUMENT}(?=["']? ?\| ?[^\n|;&]{0,200}?(?:-stdin|--with-token|chpasswd|sudo -S|secrets? (?:set|put|create)))`,
  String.raw`(?:machine \S{1,200}|default)\s{1,20}login \S{1,200}\s{1,20}password ([^\s"'\x60]{1,500})`,
  String.raw`machine \S{1,200}\s{1,20}password ([^\s"'\x60]{1,500})(?=\s{1,20}login )`,
  String.raw`(?:USER|ROLE) \S{1,200} IDENTIFIED BY (?!PASSWORD|RANDOM|VALUES)([\w#$]{1,100})`,
  String.raw`(?:(?:key|store)Password|rootpw|bindpw) (?:["']([^"'\n]{1,500})|([^\s"'=:.(]{6,500})(?=\r?\n|$))`,
  String.raw`\.login\(["'][^"'\n]{1,200}["'], ?["']([^"'\n]{1,500})(?=["']\))`,
  String.raw`[Pp]assword\W{1,6}\.(?:type|fill|send_keys|sendKeys)\(["']([^"'\n]{1,500})`,
  String.raw`(?:IDENTIFIED|identified) (?:(?:WITH|with) \w{1,40} )?(?:BY|by) (?:["']([^"'\n]{1,500})|(\w{1,100})(?=;))`,
  String.raw`(?:PASSWORD|(?:with|encrypted|login) password) '([^'\n]{1,500})(?=')`,
];

const PLACE_HINT =
  /curl|wget|http |https |redis-cli|ldap| -[pP]|ecret|pass[ iow]|auth |-stdin|-with-token|sudo -S|Secure|IDENTIF|identified|PASSWORD '|assword|pw |ssh-keygen|\.login\(/;

/** What sets a variable or an option to the argument after its name. */
const SETTER = String.raw`ENV|ARG|[Ss]et[Ee]nv|setx|set(?: -[a-zA-Z]{1,3})?|config(?: --?\w{1,10})?|--name|--key`;

function namedArgument(match: RegExpExecArray): ReturnType<Rule['secret']> {
  const name = match[1] ?? '';
  // "Set API_KEY before you start" has the shape of a command.
  const isCertain = /^(?:ENV|setx|[Ss]et[Ee]nv|set -)|--value/.test(match[0]);
  const isSecret = (value: string): boolean =>
    (isCertain || /\d/.test(value)) && new RegExp(KEYWORD, 'i').test(name) && holdsSecret(name, value, 'environment');
  return lastGroup(isSecret)(match);
}

/** "Use the --password option" is a sentence. In a command, more flags or the end of the line come with the value. */
function isPasswordArgument({ input, index, 0: whole }: RegExpExecArray, value: string): boolean {
  if (!/^-pass(?:word|wd|phrase)/i.test(whole) || /^[A-Z_]+$|^[<[]|[Pp]assw|^string$|[.,:)]$/.test(value)) return false;
  const before = input.slice(Math.max(0, index - 200), index);
  const after = input.slice(index + whole.length, index + whole.length + 4);
  if (value.length < 4 || /(?<!-\w )\b(?:the|an?|no|its|and|or) -[a-z-]*$/i.test(before)) return false;
  return /^(?:$|["'\x60\r\n]| [-\\|&>])/.test(after) || / -{1,2}[a-z][\w-]*[ =]\S+ -[a-z-]*$/i.test(before);
}

/** Secrets among the arguments of a command. */
export function commandRules(): RuleGroup[] {
  const places = PLACES.map((place) => ({
    pattern: new RegExp(place, 'g'),
    secret: lastGroup((value) => !/^\d{1,5}$/.test(value)),
  }));
  const named: Rule[] = [
    {
      pattern: new RegExp(
        String.raw`(?:${SETTER}) ["']?([\w./:@-]{1,100})["']? {1,20}(?:(?:--type \w{1,20} )?--value )?${ARGUMENT}`,
        'g',
      ),
      secret: namedArgument,
    },
    {
      pattern: new RegExp(
        String.raw`-(?:[Pp]ass(?:word|wd|phrase)?|pwd?|[Tt]oken|[Ss]ecret|api-?key)(?: \\\r?\n)? {1,20}${ARGUMENT}`,
        'g',
      ),
      secret: (match) =>
        /(?:^|\s)(?:-[a-z-]{0,30})?$/.test(match.input.slice(Math.max(0, match.index - 32), match.index))
          ? lastGroup((value) => isWritten(value) || isPasswordArgument(match, value))(match)
          : null,
    },
  ];
  // Any program's `-p`, where the value is no port, path or package.
  const flag: Rule = {
    pattern: new RegExp(` -[pPw] ?${ARGUMENT}`, 'g'),
    secret: lastGroup(
      (value) => !/[/:\s]|^[\da-f]+(?:[~^]|$)/.test(value) && (looksChosen(value) || looksGenerated(value)),
    ),
  };
  return [
    { hint: PLACE_HINT, rules: places },
    { hint: new RegExp(KEYWORD, 'i'), rules: named },
    { hint: null, rules: [flag] },
  ];
}
