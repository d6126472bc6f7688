import type { Step } from '@throughline/agents/steps';
import type { Transcript } from '@throughline/agents/transcripts';

const STEPS_AHEAD = 50;

export interface Ahead {
  finished: Iterable<Step>;
  /** Filled in by the time that `finished` has ended. */
  pending: Step[];
}

/**
 * Starts to read at once, and stays some steps ahead. A call then knows whether its id is used again, and doesn't
 * take what a hook told of the later call.
 */
export function readAhead(transcript: Transcript): Ahead {
  const source = transcript.read();
  const held: Step[] = [];
  const pending: Step[] = [];
  let ended = false;

  function fill(): void {
    while (!ended && held.length < STEPS_AHEAD) {
      const next = source.next();
      ended = next.done === true;
      if (next.done) pending.push(...transcript.pending());
      else held.push(next.value);
    }
  }

  function* finished(): Generator<Step> {
    for (let step = held.shift(); step; step = held.shift()) {
      fill();
      yield step;
    }
  }

  fill();
  return { finished: finished(), pending };
}
