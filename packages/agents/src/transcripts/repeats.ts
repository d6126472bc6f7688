import { isRandomId, numbered } from '../steps/ids.ts';
import type { Step, Use } from '../steps/model.ts';

type Latest = Use & { since: string };

/** Relays and some providers give many replies or calls one id. This numbers the later ones in each thread of a file. */
export class Repeats {
  private readonly latest = new Map<string, Latest>();
  private readonly earlier: Repeats | undefined;

  constructor(earlier?: Repeats) {
    this.earlier = earlier;
  }

  /** For steps that will come again, and so mustn't be counted yet. */
  tentative(): Repeats {
    return new Repeats(this);
  }

  /** Give it the steps in order. It changes them in place. */
  number(step: Step): Step {
    const thread = step.thread.subagent?.id ?? '';
    step.id = numbered(step.id, this.use(`step ${thread} ${step.id}`, step.timestamp).number);
    const useOf = (id: string): Use => this.use(`call ${thread} ${id}`, step.timestamp);
    for (const call of step.calls) if (!isRandomId(call.id)) call.use = useOf(call.id);
    if (step.knownBy !== null && !isRandomId(step.knownBy))
      step.knownBy = numbered(step.knownBy, useOf(step.knownBy).number);
    return step;
  }

  private use(key: string, time: string): Use {
    const last = this.latest.get(key) ?? this.earlier?.latest.get(key);
    // At the very same time, it is one record written twice.
    if (last?.since === time) return last;
    if (last) last.until = time;
    const use = { number: last ? last.number + 1 : 0, until: null, since: time };
    this.latest.set(key, use);
    return use;
  }
}
