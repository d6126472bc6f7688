import type { JsonObject } from '@throughline/core/records';
import { textOf } from '../../steps/fields.ts';

/**
 * A file's records form a tree. When the person rewinds, the next prompt hangs from an earlier record, and what was
 * said since stays in the file.
 */
export class Branches {
  /** Each record's place in the file. */
  private readonly places = new Map<string, number>();
  /** The main thread's. */
  private readonly replies: { place: number; time: string }[] = [];
  private lastPrompt = 0;

  /** The place of the record that was added last. */
  get here(): number {
    return this.places.size;
  }

  /** False for a record that came before. */
  add(uuid: string): boolean {
    if (this.places.has(uuid)) return false;
    this.places.set(uuid, this.here + 1);
    return true;
  }

  noteReply(time: string): void {
    this.replies.push({ place: this.here, time });
  }

  /**
   * Takes in a prompt of the main thread. Where it passes over an earlier one, returns the place that it goes on from,
   * and when the first reply that it leaves behind began.
   */
  notePrompt({ parentUuid }: JsonObject): { place: number; time: string | null } | null {
    const place = parentUuid === null ? 0 : this.places.get(textOf(parentUuid) ?? '');
    const last = this.lastPrompt;
    this.lastPrompt = this.here;
    if (place === undefined || place >= last) return null;
    return { place, time: this.replies.find((reply) => reply.place > place)?.time ?? null };
  }
}
