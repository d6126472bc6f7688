import { type Context, type Find, getMap, type Match, type Row } from '../ports/index.ts';
import { isOwn } from '../records/index.ts';
import { compareText } from '../text/index.ts';

export type Step = Row<'trace'>;

// These bounds keep a question about a session of 5,000 steps as cheap as one about a session of 50.
const STEPS_BEFORE = 30;
const STEPS_AFTER = 8;
const PROMPTS_BEFORE = 10;
const PROMPTS_AFTER = 3;
const OPENING_TURNS = 3;
const RECENT_TURNS = 6;

/** The steps that may say why one step did what it did. */
export interface Surroundings {
  step: Step;
  /** Steps of its own thread, and of its session's other threads, nearest first. */
  before: Step[];
  after: Step[];
  /** The steps that hold the person's prompts, oldest first: those up to this step's own, and those that followed. */
  prompts: Step[];
  laterPrompts: Step[];
  /** For a subagent's step, the step that holds its brief. */
  brief: Step | null;
  /** The last step of its own thread. */
  last: Step | null;
  /** The steps whose reply or plan a prompt took up. */
  accepted: Set<string>;
  /** By id: the above, the steps that the prompts answered, and those named in `also`. */
  known: Map<string, Step>;
}

export function inOrder(a: Step, b: Step): number {
  return compareText(a.timestamp, b.timestamp) || compareText(a.run, b.run) || a.step_number - b.step_number;
}

/** `turnIds` are those of the step's goal, which may have begun in another session. */
export async function surroundingsOf(
  { store }: Context,
  step: Step,
  turnIds: readonly string[],
  also: readonly string[],
): Promise<Surroundings> {
  const place = turnIds.indexOf(step.turn_id ?? '');
  const earlier = turnIds.slice(0, Math.max(0, place));
  const turns = [...earlier.slice(0, OPENING_TURNS), ...earlier.slice(-RECENT_TURNS), step.turn_id ?? []].flat();
  const known = await getMap(store, 'trace', [...turns, step.prompt_trace_id ?? [], ...also].flat());
  // Anyone can send a step that claims a place in a session that was seen here.
  const belongs = (other: Step): boolean => !isOwn(step) || isOwn(other) || other.session_id !== step.session_id;
  for (const [id, other] of known) if (!belongs(other)) known.delete(id);
  const mainAgent = known.get(step.turn_id ?? '')?.agent_id ?? step.agent_id;

  const session = step.session_id ? { session_id: step.session_id } : { task_id: step.task_id };
  const near = (where: Match<'trace'>, side: 'lte' | 'gte', limit: number): Find<'trace'> => ({
    from: 'trace',
    where: { ...session, ...where, timestamp: { [side]: step.timestamp } },
    order: ['timestamp'],
    descending: side === 'lte',
    limit: limit + 1,
  });
  const asked = { agent_id: mainAgent, has_prompt: true };
  const own = { agent_id: step.agent_id };
  const found = await store.find([
    near(own, 'lte', STEPS_BEFORE),
    near({}, 'lte', STEPS_BEFORE),
    near(own, 'gte', STEPS_AFTER),
    near(asked, 'lte', PROMPTS_BEFORE),
    near(asked, 'gte', PROMPTS_AFTER),
    { ...near(own, 'gte', PROMPTS_AFTER), descending: true },
  ]);
  const [ownBefore = [], othersBefore = [], ownAfter = [], askedBefore = [], askedAfter = [], [last = null] = []] =
    found.map((steps) => steps.filter(belongs));

  const distinct = (steps: Step[]): Step[] => [...new Map(steps.map((each) => [each.id, each])).values()].sort(inOrder);
  const openers = turns.flatMap((id) => known.get(id) ?? []).filter(({ prompt }) => prompt !== null);
  const prompts = distinct([...openers, ...askedBefore]).filter((each) => inOrder(each, step) <= 0);
  const laterPrompts = distinct(askedAfter).filter((each) => inOrder(each, step) > 0);
  const holder = known.get(step.prompt_trace_id ?? '');
  const answered = [...prompts, ...laterPrompts].flatMap(({ parent_trace_id }) => parent_trace_id ?? []);
  const [replies, turnRows] = await Promise.all([
    getMap(store, 'trace', answered),
    getMap(
      store,
      'turn',
      prompts.map(({ id }) => id),
    ),
  ]);
  for (const [id, reply] of replies) if (belongs(reply)) known.set(id, reply);
  // A prompt that opens no turn is a bare "yes".
  const accepted = prompts.flatMap(
    ({ id, turn_id, parent_trace_id }) =>
      (id === turn_id ? turnRows.get(id)?.accepted?.trace_id : parent_trace_id) ?? [],
  );
  // Another session that only talked about the work, as a reviewer's does, didn't ask for it.
  const askers = prompts.filter(({ id }) => id === turnIds[0] || turnRows.get(id)?.paths.length);
  const sessions = new Set([step, ...askers].map(({ session_id }) => session_id));
  return {
    step,
    before: distinct([...ownBefore, ...othersBefore])
      .filter((each) => inOrder(each, step) < 0)
      .reverse(),
    after: distinct(ownAfter).filter((each) => inOrder(each, step) > 0),
    prompts: prompts.filter(({ session_id }) => sessions.has(session_id)),
    laterPrompts,
    brief: holder && holder.agent_id !== mainAgent ? holder : null,
    last,
    accepted: new Set(accepted),
    known,
  };
}
