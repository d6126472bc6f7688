import { countOf } from '../steps/fields.ts';
import type { Call, RawCall, Step, Usage } from '../steps/model.ts';

/** A call that awaits its result. */
export type Request = Pick<RawCall, 'id' | 'tool' | 'input'>;

export interface Reply {
  step: Step;
  /** By id. A request's input is kept only until its result comes. */
  open: Map<string, Request>;
  /** Nothing more will be added, whether or not its calls were answered. */
  closed: boolean;
}

/** The replies of a client that writes each one whole, and its calls' results after it. They leave in order. */
export class Replies {
  private readonly queue: Reply[] = [];
  private readonly read: (raw: RawCall) => Call;

  constructor(read: (raw: RawCall) => Call) {
    this.read = read;
  }

  add(step: Step): Reply {
    const reply = { step, open: new Map(), closed: false };
    this.queue.push(reply);
    return reply;
  }

  request(reply: Reply, request: Request): void {
    reply.open.set(request.id, request);
  }

  /** `more` are calls that this one made itself. */
  answer(reply: Reply, raw: RawCall, endedAt: string, more: readonly RawCall[] = []): void {
    reply.open.delete(raw.id);
    for (const each of [raw, ...more]) reply.step.calls.push({ ...this.read(each), endedAt });
  }

  take(): Step[] {
    const first = this.queue.findIndex(({ closed }) => !closed);
    return first === 0 ? [] : this.queue.splice(0, first < 0 ? this.queue.length : first).map(this.stepOf, this);
  }

  pending(): Step[] {
    return this.queue.map(this.stepOf, this);
  }

  /** A copy, since capture adds what hooks know to the calls that it is given. */
  private stepOf({ step, open }: Reply): Step {
    const unanswered = [...open.values()].map((request) => this.read({ ...request, result: null, outcome: 'unknown' }));
    return { ...step, calls: [...step.calls.map((call) => ({ ...call })), ...unanswered] };
  }
}

/** Null where the client gave no count of output tokens. */
export function usageOf(figures: { [Name in keyof Usage]?: unknown }): Usage | null {
  const output = countOf(figures.output);
  if (output === null) return null;
  return {
    output,
    input: countOf(figures.input),
    cacheRead: countOf(figures.cacheRead),
    cacheWrite: countOf(figures.cacheWrite),
    reasoning: countOf(figures.reasoning),
  };
}

/** A call of the model that gives no reply, such as a compaction, is counted with the next reply. */
export function plus(usage: Usage | null, more: Usage | null): Usage | null {
  if (!usage || !more) return usage ?? more;
  const sum = (name: keyof Usage): number | null =>
    countOf((usage[name] ?? 0) + (more[name] ?? Number.NaN)) ?? usage[name];
  return usageOf({
    output: sum('output'),
    input: sum('input'),
    cacheRead: sum('cacheRead'),
    cacheWrite: sum('cacheWrite'),
    reasoning: sum('reasoning'),
  });
}
