import { leansBack, wordCount } from './statements.ts';

export type Topic = 'change' | 'decision' | 'dropped';

const DROPPED =
  /\b(?:revert(?:ed|ing)|roll(?:ed|ing) back|back(?:ed|ing) out|abandon(?:ed|ing)|rule[sd] (?:it |that |them )?out|decided against|I(?:['’]ve| had)?(?: first| initially)? (?:tried|considered|dropped|rejected|skipped)|I['’](?:m|ll) (?:skip|drop)(?:ping)?|(?:did|does)(?: not|n['’]t) (?:work|help)|won['’]t work|not worth|out of scope|scope creep|dead end|my (?:first|initial|earlier|previous|original) (?:attempt|approach|fix|version|idea)|I was wrong|on second thought|different approach)\b|^(?:Tried|Considered|Rejected|Skipped|Skipping|Dropped the idea)\b/i;
const CHOICE =
  /\b(?:instead of|rather than|decided|cho(?:se|ose)|opted|went with|is (?:a better|enough)|going with|trade-?off|deliberately|intentionally|on purpose|root cause|the (?:real |actual |main |underlying )?(?:bug|problem|issue|cause|fix|reason)(?: here)? (?:is|was)|(?:simplest|safest|cleanest|better|right) (?:way|fix|approach|option))\b|^Fix:/i;
const REASON =
  /\b(?:because|since|so that|so (?:the|a|an|it|we|they|that|there|no)|to (?:avoid|prevent|keep|preserve)|otherwise|which (?:means|would|keeps|avoids)|would (?:break|fail|require))\b|, so\b/i;
const CHANGE =
  /\b(?:now|no longer|new|add|added|adds|removed|renamed|moved|replaced|extracted|fixed|implemented|introduced|updated|created|switched|changed|wired|returns|supports|handles)\b/i;
/** Running, committing and reporting: true, and of no use to a reviewer. */
const CHORES =
  /\b(?:commit(?:s|ted|ting)|commit (?:\d|message|it|this|that|the|`)|pushed|pushing|rebas\w+|stash\w*|amend\w*|cherry-pick\w*|PRs?|worktree|working tree|untracked|wait(?:ing)?|reviewers?|subagents?|to-?do list|task tracking|agent \d|sandbox|(?:re-?)?running|green|(?:tests?|all) (?:all |still |now )?pass\w*|lint(?:er)?|gofmt|to (?:confirm|verify))\b|https?:\/\//gi;
const ABOUT_TO_LOOK =
  /\b(?:let me|let['’]s|I['’](?:ll|m)|I (?:will|need to|should|want to))(?: now| first| also| just| quickly| going to)* (?:check|look|read|see|run|verif|inspect|search|find|confirm|explor|examin|start|review|re-?read|re-?run|grep|test|trac|pull|do(?:ing)? (?:a|one))/i;
const TO_THE_USER =
  /\b(?:you|your|want me|let me know)\b|\?$|^(?:Re-?run|Happy to|Good|Great|Perfect|Yes|No|Sure|OK|Okay|Done|Sorry)\b/i;
const OPEN_IDEA = /\b(?:could|might|maybe|option [A-D\d]|if we|I['’]d|we['’]d|next step)\b|^If\b/i;

export interface Reading {
  topic: Topic | null;
  /** Above zero where the words alone suggest that a reviewer wants them. */
  worth: number;
}

/** The cues are English. Other languages are ranked only by where in the work they were said. */
export function readCues(text: string): Reading {
  const prose = text.replace(/`[^`]*`/g, '`_`');
  const has = (cue: RegExp): number => Number(cue.test(prose));
  const words = Math.max(wordCount(text), Math.floor(text.length / 10));
  const [dropped, choice, reason, change] = [has(DROPPED), has(CHOICE), has(REASON), has(CHANGE)];
  const merit = dropped * 3 + choice * 2.5 + reason * 1.5 + change * 0.5 + has(/`|\w\.\w{1,4}\b/) * 0.5;
  const faults =
    Math.min(2, prose.match(CHORES)?.length ?? 0) * 2.5 +
    has(ABOUT_TO_LOOK) * 3 +
    has(TO_THE_USER) * 2.5 +
    has(OPEN_IDEA) * 1.5 +
    has(/:$/) * 2 +
    has(/^(?:Now|Next)\b|^\p{Ll}+ /u) +
    Number(leansBack(text)) * 2 +
    has(/\(\d\)|#\d\b|\b(?:above|below|finding \d)\b/i) +
    (words < 6 ? 3 : words < 10 ? 1 : 0);
  const topic = dropped ? 'dropped' : choice || (reason && !change) ? 'decision' : change ? 'change' : null;
  return { topic, worth: merit - faults };
}
