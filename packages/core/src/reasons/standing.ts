import { spokenWords } from '../goals/index.ts';
import { callsOf } from '../records/index.ts';
import { agentsWords, findingsIn, personsWords, wordsIn } from './accounts.ts';
import { onlyReads } from './briefs.ts';
import { picksAnOption } from './options.ts';
import type { Account } from './reason.ts';
import { inOrder, type Step, type Surroundings } from './surroundings.ts';

/** How much a text counts for where it was said, before its words are read. */
const STANDING = {
  request: 1,
  prompt: 0.95,
  brief: 0.8,
  proposal: 1,
  plan: 0.9,
  step: 0.95,
  report: 0.9,
  finding: 0.95,
  /** The discussion before, and the work after. */
  earlier: 0.8,
  later: 0.55,
};
/** What is left of it for each prompt, and for each step with words, that lies between the text and the change. */
const PER_PROMPT = 0.88;
const PER_STEP = 0.93;
/** A request that lies further back than this many prompts may have been outgrown. */
const NEAR_PROMPTS = 3;
/** A failure this few steps before an edit is what the edit answers. */
const NEAR_STEPS = 2;
/** And where the text belongs to another goal, which it may only seem to. */
const OTHER_GOAL = 0.6;

/** Every text around a step that may give its reason. `turnIds` are those of its goal. */
export function accountsAround(around: Surroundings, turnIds: readonly string[], paths: readonly string[]): Account[] {
  const goal = new Set([...turnIds, around.step.turn_id]);
  const share = (step: Step): number => (goal.has(step.turn_id) ? 1 : OTHER_GOAL);
  const accounts = [...discussion(around, turnIds[0], share), ...reports(around, share), ...work(around, paths, share)];
  // A text may be met twice, such as a reply that is both a proposal and a step before the edit.
  const seen = new Set<string>();
  const reasoner = reasonerOf(around);
  return accounts
    .filter(({ traceId, text }) => !seen.has(traceId + text) && seen.add(traceId + text))
    .map((each) => ({
      ...each,
      isOwnReasoning: each.traceId === reasoner?.id && each.text === reasoner.reasoning_text,
    }));
}

/** The step that reasoned for an edit: its own, or where that is silent, the one just before it in its turn. */
function reasonerOf({ step, before }: Surroundings): Step | undefined {
  if (step.reasoning_source === 'declared') return step;
  if (step.files_actual.length === 0) return undefined;
  const previous = before.find(({ agent_id }) => agent_id === step.agent_id);
  const leadsUp = previous?.turn_id === step.turn_id && previous?.files_actual.length === 0;
  const speaker = step.reasoning_text === null && leadsUp ? previous : step;
  return ['thinking', 'declared'].includes(speaker.reasoning_source) ? speaker : undefined;
}

/** The person's prompts, and the replies that they answered. */
function discussion(around: Surroundings, requestId: string | undefined, share: (step: Step) => number): Account[] {
  const { step, prompts, known, brief, accepted } = around;
  let nearest = true;
  // A remark that was typed while the agent worked is seldom what the work is for.
  const latest =
    prompts.findLast(({ parent_trace_id }) => !isAtWork(known.get(parent_trace_id ?? ''))) ?? prompts.at(-1);
  const accounts = prompts.toReversed().flatMap((holder, distance) => {
    const isRequest = holder.id === (requestId ?? step.turn_id);
    const fading = PER_PROMPT ** distance;
    const standing = isRequest ? STANDING.request * Math.sqrt(fading) : STANDING.prompt * fading * share(holder);
    const direct = isRequest && distance <= NEAR_PROMPTS;
    const answer = {
      ...personsWords(holder, holder.prompt ?? '', { standing, direct }),
      isRequest,
      isLatest: holder === latest,
    };
    const reply = known.get(holder.parent_trace_id ?? '');
    const text = reply && (reply.plan ?? spokenWords(reply));
    if (!reply || !text) return [answer];
    if (!(accepted.has(reply.id) || picksAnOption(text, answer.text)) || share(holder) < 1) {
      return [
        answer,
        agentsWords(reply, text, 'said', { standing: STANDING.earlier * fading * share(reply), direct: false }),
      ];
    }
    const at = { standing: STANDING.proposal * fading, direct: nearest && distance <= 1 };
    nearest = false;
    return [answer, { ...agentsWords(reply, text, 'proposed', at), answer }];
  });
  // A subagent that was sent only to read made its edit for some other reason.
  if (!brief?.prompt || onlyReads(brief.prompt)) return accounts;
  const sender = known.get(brief.parent_trace_id ?? '')?.agent_id ?? known.get(step.turn_id ?? '')?.agent_id ?? null;
  const sent = agentsWords(brief, brief.prompt, 'delegated', { standing: STANDING.brief, direct: true });
  return [...accounts, { ...sent, speaker: sender }];
}

const isAtWork = (step: Step | undefined): boolean => step !== undefined && callsOf(step).length > 0;

/** What the agent said on finishing this work, and after the next few prompts. */
function reports({ step, laterPrompts, known, last }: Surroundings, share: (step: Step) => number): Account[] {
  const closings = [...laterPrompts.map(({ parent_trace_id }) => known.get(parent_trace_id ?? '')), last].filter(
    (each): each is Step => Boolean(each && inOrder(each, step) > 0 && each.files_actual.length === 0),
  );
  return closings.flatMap((closing) => {
    const isOwn = closing.turn_id === step.turn_id;
    const text = spokenWords(closing);
    if (!text || share(closing) < 1) return [];
    return [
      agentsWords(closing, text, 'reported', { standing: isOwn ? STANDING.report : STANDING.later, direct: false }),
    ];
  });
}

/** The step's own words, and what was said, planned and found in the steps around it. */
function work(
  { step, before, after, known }: Surroundings,
  paths: readonly string[],
  share: (step: Step) => number,
): Account[] {
  const accounts = wordsIn(step, 'said', { standing: STANDING.step, direct: true });
  let fading = 1;
  for (const [distance, earlier] of before.entries()) {
    const standing = fading * share(earlier);
    const isReport = earlier.agent_id !== step.agent_id && earlier.agent_id.includes(':');
    // Of another subagent, only what it found can have led here.
    if (isReport && isAtWork(earlier)) continue;
    const words = wordsIn(earlier, isReport ? 'prompted_by' : 'said', {
      standing: STANDING.earlier * standing,
      direct: false,
    });
    accounts.push(...words, ...findingsIn(earlier, paths, STANDING.finding * standing, distance < NEAR_STEPS));
    for (const { answer } of earlier.answers) {
      accounts.push(personsWords(earlier, answer, { standing: STANDING.prompt * standing, direct: false }));
    }
    if (words.length > 0 && !isReport) fading *= PER_STEP;
  }
  for (const planner of [...before, ...known.values()]) {
    if (!planner.plan || share(planner) < 1 || inOrder(planner, step) > 0) continue;
    accounts.push(agentsWords(planner, planner.plan, 'proposed', { standing: STANDING.plan, direct: false }));
  }
  for (const later of after.filter(({ turn_id }) => turn_id === step.turn_id)) {
    accounts.push(...wordsIn(later, 'said', { standing: STANDING.later, direct: false }));
  }
  return accounts;
}
