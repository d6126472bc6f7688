import type { JsonObject } from '@throughline/core/records';
import { millisecondsBetween, nameOf } from '../../steps/fields.ts';

/** A copy is written in one go, so a record this much later is not part of it. */
const COPYING_MS = 2_000;
/** A number or a random UUID, which says nothing of when it was made. */
const UNORDERED = /^\d+$|^[\da-f]{8}-[\da-f]{4}-4/;

/**
 * An older fork opens with its original's records, stamped with its own time, and may leave out the original's
 * header. Ids sort by time, so a turn belongs to the last session that began before it.
 */
export class Copies {
  /** The session whose history is being repeated, while it is. */
  original: string | null = null;
  /** The turn is older than any session that the file names, so its replies' made-up ids can't be known. */
  isNameless = false;
  private readonly own: string;
  private readonly startedAt: string | null;
  private readonly ancestors: string[] = [];

  constructor(meta: JsonObject, startedAt: string | null) {
    this.own = nameOf(meta.id) ?? '';
    this.startedAt = startedAt;
    // A newer fork only points back.
    if (!meta.history_base && !meta.subagent_history_start_ordinal) this.addAncestor(nameOf(meta.forked_from_id));
  }

  /** Returns whether the copy ended before this record. */
  endsAt(type: unknown, { id, turn_id }: JsonObject, time: string | null): boolean {
    if (type === 'session_meta' && id !== this.own) this.addAncestor(nameOf(id));
    if (type === 'session_meta' || !this.original) return false;
    const turn = nameOf(turn_id);
    const isOrdered = turn !== null && !UNORDERED.test(turn);
    if (isOrdered ? turn > this.own : (millisecondsBetween(this.startedAt, time) ?? 0) > COPYING_MS) {
      Object.assign(this, { original: null, isNameless: false });
      return true;
    }
    if (isOrdered) {
      const owner = this.ancestors.find((ancestor) => ancestor < turn);
      this.original = owner ?? this.original;
      this.isNameless = !owner && turn.length === this.original.length;
    }
    return false;
  }

  private addAncestor(id: string | null): void {
    if (id && !this.ancestors.includes(id)) this.ancestors.push(id);
    this.original = id;
  }
}
