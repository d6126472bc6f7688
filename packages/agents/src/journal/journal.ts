import { isKnownFormat } from '@throughline/core/ledger';
import type { Rules } from '@throughline/core/ports';
import { objectField } from '../hooks/index.ts';
import { SPOOL_FORMAT, type SpooledEvent } from '../spool/index.ts';
import type { StepRecorder } from '../steps/index.ts';
import type { Step } from '../steps/model.ts';
import { type Joined, joinStep } from './join.ts';
import { type HeardCall, noteEnd, noteEvent } from './note.ts';
import { type Bookmark, type Gap, gapOf, type JournalState, newState, type Settings, settingsAt } from './state.ts';
import { recordUnjoined, type Unjoined, type Waiting } from './unjoined.ts';

type Frozen<T> = T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T;

/** What is known of one session between its events and the store. Anyone may read it, and only this changes it. */
export class Journal {
  readonly #state: JournalState;

  private constructor(state: JournalState) {
    this.#state = state;
  }

  static begin(first: SpooledEvent): Journal {
    return new Journal(newState(first));
  }

  /** Null where the text is damaged, or from a later version. */
  static parse(text: string): Journal | null {
    const held = objectField(text);
    return isKnownFormat(held.format, SPOOL_FORMAT) ? new Journal(held as unknown as JournalState) : null;
  }

  get bookmark(): Bookmark | null {
    return this.#state.bookmark ?? null;
  }

  get known(): Frozen<Omit<JournalState, 'heard' | 'bookmark'>> {
    return this.#state;
  }

  toJSON(): Readonly<JournalState> {
    return this.#state;
  }

  /** False for an event that it has taken before, as after a crash. */
  take(spooled: SpooledEvent, heard: HeardCall | null, rules: Rules): boolean {
    if (this.#state.taken.includes(spooled.name)) return false;
    noteEvent(this.#state, spooled, heard, rules);
    this.#state.taken.push(spooled.name);
    return true;
  }

  /** Only events whose files are still in the spool can come again. */
  rememberOnly(events: readonly string[]): void {
    this.#state.taken = this.#state.taken.filter((event) => events.includes(event));
  }

  end(at: number): void {
    noteEnd(this.#state, at);
  }

  follow(transcript: string): void {
    this.#state.transcripts[transcript] ??= 0;
  }

  noteStored(transcript: string, steps: number, lastId: string | null): void {
    this.#state.transcripts[transcript] = steps;
    this.#state.lastStored ??= {};
    this.#state.lastStored[transcript] = lastId;
  }

  noteBookmark(bookmark: Bookmark | null): void {
    this.#state.bookmark = bookmark;
  }

  noteIntentsStored(): void {
    this.#state.intents = [];
  }

  join(step: Step, finished: boolean): Joined {
    return joinStep(this.#state, step, finished);
  }

  recordUnjoined(recorder: StepRecorder, waiting: Waiting): Unjoined {
    return recordUnjoined(this.#state, recorder, waiting);
  }

  gapOf(step: Step): Frozen<Gap> | undefined {
    return gapOf(this.#state, step);
  }

  settingsAt(step: Step): Frozen<Settings> {
    return settingsAt(this.#state, step);
  }

  /** A reply is known by its first call, so one that may yet get a call would be stored twice. */
  hasItsId(step: Step): boolean {
    const { state, heard } = this.#state;
    if (!step.unsettled || state === 'ended') return true;
    return state === 'idle' && !step.thread.subagent && heard.every(({ joinedTo, recorded }) => joinedTo || recorded);
  }

  /** For an erasure. Capture of a running session goes on. */
  forgetWords(): void {
    Object.assign(this.#state, { prompt: null, thinking: null, bookmark: null });
    for (const { step } of this.#state.heard) {
      Object.assign(step, { prompt: null, thinking: null, text: null });
      for (const call of step.calls) {
        call.command &&= '';
        call.subject = null;
        call.statements = call.statements.filter((statement) => !('words' in statement));
      }
    }
  }
}
