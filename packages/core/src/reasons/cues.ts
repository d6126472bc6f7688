import type { Passage } from './passages.ts';
import { stemsOf } from './topic.ts';

// These English words only help. In another language a passage is ranked by its place and by the names that it holds.
// They are matched against lower case, since a pattern that ignores case takes several times as long to compile.

const CAUSE =
  /\b(?:because|since|so that|so (?:the|a|an|it|we|they|that|there|no|you)|to (?:avoid|prevent|keep|preserve|match)|otherwise|that's why|which (?:means|would|keeps|avoids|fixes)|means|prevents?|avoids?|eliminates?)\b|, so\b/;
const CHOICE =
  /\b(?:instead of|rather than|no longer|previously|used to|decided|cho(?:se|ose)|opted|went with|trade-?off|deliberately|intentionally|on purpose|(?:simplest|safest|cleanest|better|right) (?:way|fix|approach|option))\b/;
const PROBLEM =
  /\b(?:root cause|bug|problem|fail(?:s|ed|ing|ure)?|broken|breaks?|wrong|misleading|silently|leak\w*|crash\w*|panic\w*|reject(?:s|ed)|hang(?:s|ing)?|stall\w*|slow\w*|stale|race|unsafe|unsupported|redundant|duplicat\w+|missing|never|nothing|can(?:no|')t|(?:does|is|did)(?: not|n't)|too (?:many|large|big|long|much)|currently|today)\b|\berror[:=]/;
/** A figure that someone measured, which is how a problem of speed or size is told. */
const MEASURED = /\d ?(?:%|×|x\b|times\b|ms\b|[kmg]i?b\b)/;
const WISH = /\b(?:i(?:'d| would)? (?:like|want|need|prefer)|we (?:want|need|should)|should|must)\b/;
const DROPPED =
  /\b(?:revert(?:ed|ing)|roll(?:ed|ing) back|back(?:ed|ing) out|abandon(?:ed|ing)|rule[sd] (?:it |that |them )?out|decided against|i(?:'ve| had)?(?: first| initially)? (?:tried|considered|rejected)|(?:did|does)(?: not|n't) (?:work|help)|won't work|not worth|dead end|my (?:first|initial|earlier|previous|original) (?:attempt|approach|fix|version|idea)|i was wrong|on second thought)\b|^\W*(?:tried|considered|rejected)\b/;
const CONSTRAINT =
  /\b(?:must(?: not)?|never|always(?!-)|(?<=^\W*|[.,;:!—] \W*|\b(?:please|so|but) )do(?: not|n't)|only (?:if|when|after)|has to|have to|invariant|deliberately|intentionally|on purpose|backwards?[- ]compat\w*)\b/;
const NUDGE =
  /^\W*(?:(?:ok|okay|please)\W+)*(?:resume|continue|carry on|keep going|try again)(?:\W+please)?\W*$|^\/[\w:-]+$/;
/** How the work is to be done, whatever it is. */
const PROCEDURE = stemsOf(
  `yes yeah okay please ahead going keep continue start implement make new branch main commit meaningful individual push
  open review simplify pass another again done until them both item next`,
);
const SETS_ROLE = /^\W*(?:you are|your name is|act as)\b/;
const WHY_HEADING = /\b(?:why|cause|problem|bug|context|motivation|background|diagnosis|happening|wrong|goal)\b/;
const ASIDE_HEADING =
  /\b(?:verif\w+|validation|test(?:s|ing)?|next steps?|follow-?ups?|skipped|out of scope|not (?:done|changed|fixed)|files|commits?|usage|notes?)\b/;

/** Running, committing and reporting: true, and of no use to a reader. */
const CHORES =
  /\b(?:commit(?:ted|ting)|commit (?:\d|message|it|this|that|the|and)|pushed (?:to|as|it|and)|rebas\w+|stash\w*|amend\w*|prs?|worktree|working tree|untracked|waiting|subagents?|agents|to-?do list|(?:re-?)?running|green|(?:tests?|all|suite) (?:all |still |now )?pass\w*|lint(?:er)?|gofmt|verified|builds? clean\w*)\b|https?:\/\//g;
const ABOUT_TO =
  /\b(?:let me|let's|i'(?:ll|m)|i (?:will|need to|should|want to))(?: now| first| also| just| quickly| going to)* (?:check|look|read|see|run|verif|inspect|search|find|confirm|explor|examin|start|review|re-?read|re-?run|grep|test|trac|pull|wait|do(?:ing)? (?:a|one))/;
const ANNOUNCES = /^(?:now|next|then|first|finally|let me|also)\b/;
const GOES_ON = /(?:^|[.!] )(?:now,? )?(?:let me|i'll)\b|^now\b/;
const NOT_RUN = /\bi (?:did|could|have)(?: not|n't) (?:re-?)?run\b/;
const FOUND_ITS_WAY =
  /\bi(?: now)? have (?:(?:an?|the) (?:\w+ )?(?:picture|understanding)|all the|everything|enough)\b/;
const OFFERS = /\b(?:want me|let me know|if you (?:want|like|prefer)|should i|shall i|happy to)\b|\?\W*$/;

/** In lower case, and without code and addresses, whose words are not the speaker's. */
export function proseOf(text: string): string {
  return text
    .replace(/`[^`]*`|\]\([^()\s]*\)/g, '·')
    .replaceAll('’', "'")
    .toLowerCase();
}

/** Above zero where the wording gives a cause, a problem or a choice. Below it for chores, announcements and scraps. */
export function wordingOf({ text, heading, cutBefore }: Passage, byPerson: boolean): number {
  const prose = proseOf(text);
  const has = (cue: RegExp, within = prose): number => Number(cue.test(within));
  const merit =
    has(CAUSE) * 0.5 +
    has(CHOICE) * 0.4 +
    has(PROBLEM) * 0.5 +
    has(MEASURED) * 0.2 +
    has(WHY_HEADING, heading.toLowerCase()) * 0.4;
  const scrap = (prose.length < 40 ? 0.6 : prose.length < 80 ? 0.25 : 0) + Number(cutBefore) * 0.2;
  if (byPerson) return 0.8 * (Math.min(1, merit + has(WISH) * 0.4) - scrap / 2);
  const faults =
    Math.min(2, prose.match(CHORES)?.length ?? 0) * 0.35 +
    has(ABOUT_TO) * 0.5 +
    has(ANNOUNCES) * 0.3 +
    has(FOUND_ITS_WAY) * 0.5 +
    has(OFFERS) * 0.5 +
    has(/:\W*$/) * 0.25 +
    has(ASIDE_HEADING, heading.toLowerCase()) * 0.4;
  return Math.max(-0.9, 0.8 * (Math.min(1, merit) - faults - scrap));
}

/** Whether a passage only sets a role, tells what comes next or what wasn't run, or is a log with no problem in it. */
export function isChatter({ text }: Passage, byPerson: boolean): boolean {
  const prose = proseOf(text);
  if (NOT_RUN.test(prose) || SETS_ROLE.test(prose)) return true;
  if (!byPerson && ABOUT_TO.test(prose) && !PROBLEM.test(prose)) return true;
  const words = prose.split(/\s+/);
  const isPasted =
    /^[❯$] /.test(prose) || words.filter((word) => /\w[=/]\S*[=/.]|\w=\w/.test(word)).length * 3 > words.length;
  return (isPasted || (!byPerson && GOES_ON.test(prose))) && ![CAUSE, CHOICE, PROBLEM].some((cue) => cue.test(prose));
}

/** Whether a prompt only tells the agent to go on, or names a command. */
export function onlyNudges(prompt: string): boolean {
  return NUDGE.test(proseOf(prompt));
}

/** Whether a prompt is a slash command with at most a word after it. */
export const isCommand = (prompt: string): boolean => /^\/[\w:-]+ *\S*$/.test(prompt.trim());

/** How many of a prompt's words say what is wanted. */
export const ownWords = (stems: ReadonlySet<string>): number =>
  [...stems].filter((each) => !PROCEDURE.has(each)).length;

/** Whether a passage says what was wrong. */
export function statesProblem({ text, heading }: Passage): boolean {
  const prose = proseOf(text);
  return (
    (PROBLEM.test(prose) || WHY_HEADING.test(heading.toLowerCase())) && !ABOUT_TO.test(prose) && !OFFERS.test(prose)
  );
}

/** Whether a passage tells of something that was tried or weighed, and dropped. */
export function tellsOfDropping(text: string): boolean {
  return DROPPED.test(proseOf(text));
}

/** Whether a passage says what must hold. */
export function statesConstraint(text: string): boolean {
  return CONSTRAINT.test(proseOf(text));
}
