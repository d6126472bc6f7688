import { append } from '@throughline/core/append';
import { catchUp } from '@throughline/core/indexing';
import type { Context } from '@throughline/core/ports';
import type { Draft } from '@throughline/core/records';
import { OwnIds, withoutRefutedGuesses } from '../../recording/index.ts';
import type { Marks } from './marks.ts';
import type { Tally } from './tally.ts';
import { Twins } from './twins.ts';

/** Each commit rewrites most pages of the indexes on ids, so fewer commits are cheaper. */
const BATCH_SIZE = 4_000;
const SAVE_EVERY_MS = 2_000;

/** Appends in batches, and marks a file as imported only once its last records are committed. */
export class BatchWriter {
  private readonly context: Context;
  private readonly marks: Marks;
  private readonly tally: Tally;
  private readonly ownIds: OwnIds;
  private readonly twins: Twins;
  private drafts: Draft[] = [];
  private finished: Parameters<Marks['set']>[] = [];
  private savedAt = Date.now();

  constructor(context: Context, marks: Marks, tally: Tally) {
    this.context = context;
    this.marks = marks;
    this.tally = tally;
    this.ownIds = new OwnIds(context.store);
    this.twins = new Twins(context);
  }

  async write(drafts: readonly Draft[]): Promise<void> {
    for (const draft of drafts) this.drafts.push(draft);
    if (this.drafts.length < BATCH_SIZE) return;
    await this.flush();
    // Linking now overlaps with the other thread's reading. At the end it would run alone.
    await catchUp(this.context);
  }

  finish(...mark: Parameters<Marks['set']>): void {
    this.finished.push(mark);
  }

  async close(): Promise<void> {
    await this.flush();
    await this.marks.save();
  }

  private async flush(): Promise<void> {
    const { drafts: read, finished } = this;
    this.drafts = [];
    this.finished = [];
    const settled = await this.ownIds.settle(await this.twins.join(read));
    const drafts = await withoutRefutedGuesses(this.context.store, settled);
    const outcomes = await append(this.context, drafts);
    for (const [i, draft] of drafts.entries()) this.tally.add(draft, outcomes[i]);
    for (const mark of finished) this.marks.set(...mark);
    if (Date.now() - this.savedAt < SAVE_EVERY_MS) return;
    await this.marks.save();
    this.savedAt = Date.now();
  }
}
