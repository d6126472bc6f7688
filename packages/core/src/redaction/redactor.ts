import { assignmentRules } from './assignments.ts';
import { commandRules } from './commands.ts';
import { issuerRules } from './issuers.ts';
import { nearbyRules } from './nearby.ts';
import { pairRules } from './pairs.ts';
import { REDACTED, type Rule, type RuleGroup, type Span, tail } from './span.ts';
import { tokenRules } from './tokens.ts';

/** No built-in rule matches a shorter text. */
const SHORTEST_SECRET = 6;

const NO_PATTERNS: readonly string[] = [];
const ownRules = new WeakMap<readonly string[], Rule[]>();
let builtIn: RuleGroup[] | undefined;

/** Most texts hold no hint of a secret, and so meet no rule. */
function rulesFor(text: string, patterns: readonly string[]): Rule[] {
  builtIn ??= [...tokenRules(), issuerRules(), assignmentRules(), ...pairRules(), ...commandRules(), nearbyRules()];
  let rules = ownRules.get(patterns) ?? patterns.map(ownRule);
  if (rules.length > 0) ownRules.set(patterns, rules);
  for (const group of builtIn) if (group.hint?.test(text) ?? true) rules = rules.concat(group.rules);
  return rules;
}

function ownRule(source: string): Rule {
  return {
    pattern: new RegExp(source, 'gm'),
    secret(match) {
      // A text may be redacted twice, and the pattern may match a part of the mark.
      const around = match.input.slice(
        Math.max(0, match.index + match[0].length - REDACTED.length),
        match.index + REDACTED.length,
      );
      return match[0] === '' || around.includes(REDACTED) ? null : tail(match, match[0]);
    },
  };
}

/** Where the secrets of a text lie, in order and without overlaps. */
export function secretsIn(text: string, patterns: readonly string[] = NO_PATTERNS): Span[] {
  const found: Span[] = [];
  if (text.length < SHORTEST_SECRET && patterns.length === 0) return found;
  for (const { pattern, secret, whole } of rulesFor(text, patterns)) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const span = secret(match);
      if (span) found.push(span);
      // A harmless value may hold an assignment of its own, as a quoted address does.
      if (match[0].length <= 500 && !span && !whole)
        pattern.lastIndex = match.index + Math.max(1, match[1]?.length ?? 0);
      else if (span) pattern.lastIndex = Math.max(span[1], match.index + 1);
    }
  }
  if (found.length < 2) return found;
  const merged: Span[] = [];
  for (const span of found.sort(([a], [b]) => a - b)) {
    const last = merged.at(-1);
    if (last && span[0] <= last[1]) last[1] = Math.max(last[1], span[1]);
    else merged.push(span);
  }
  return merged;
}

/** Returns a function that replaces secrets in a text. `patterns` are the user's own regular expressions. */
export function redactor(patterns: readonly string[] = NO_PATTERNS): (text: string) => string {
  return (text) => {
    let redacted = '';
    let from = 0;
    for (const [start, end] of secretsIn(text, patterns)) {
      redacted += text.slice(from, start) + REDACTED;
      from = end;
    }
    return from === 0 ? text : redacted + text.slice(from);
  };
}
