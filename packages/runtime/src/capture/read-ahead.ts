import type { Step } from '@throughline/agents/steps';
import type { Place, Transcript } from '@throughline/agents/transcripts';

const STEPS_AHEAD = 50;

interface Read {
  step: Step;
  place: Place;
}

export interface Ahead {
  /** Each with the place that the reading had reached when it was finished. */
  finished: Iterable<Read>;
  /** Filled in by the time that `finished` has ended. */
  pending: Step[];
}

/**
 * Starts to read at once, and stays some steps ahead. A call then knows whether its id is used again, and doesn't
 * take what a hook told of the later call.
 */
export function readAhead(transcript: Transcript): Ahead {
  const source = transcript.read();
  const held: Read[] = [];
  const pending: Step[] = [];
  let ended = false;

  function fill(): void {
    while (!ended && held.length < STEPS_AHEAD) {
      const next = source.next();
      ended = next.done === true;
      if (next.done) pending.push(...transcript.pending());
      else held.push({ step: next.value, place: transcript.place });
    }
  }

  function* finished(): Generator<Read> {
    for (let read = held.shift(); read; read = held.shift()) {
      fill();
      yield read;
    }
  }

  fill();
  return { finished: finished(), pending };
}
