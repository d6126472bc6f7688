import { catchUp, indexedCheckouts } from '@throughline/core/indexing';
import { isLoggedStep } from '@throughline/core/records';
import { redactor } from '@throughline/core/redaction';
import {
  findSecrets,
  refileWithoutOutsidePaths,
  repeatingOutsidePaths,
  type SecretFinding,
  type Selection,
  seal,
  selectRecords,
  textMatcher,
} from '@throughline/core/retention';
import { type KindCounts, type Portable, portable, tally } from '@throughline/core/transfer';
import { tryGit } from '@throughline/repository/git';
import { forgetSpooledWords } from '../capture/index.ts';
import type { Project } from '../project/index.ts';
import { type Copy, knownCopies } from '../transfer/index.ts';

export interface ErasePlan {
  records: KindCounts;
  ids: string[];
  /** Where the same words may still be. */
  unreachable: { kind: Copy['kind'] | 'transcript' | 'file' | 'commit' | 'integration' | 'backup'; where: string }[];
}

/** Nothing is removed until `erase` is called. */
export interface PreparedErasure {
  plan: ErasePlan;
  erase(): Promise<void>;
}

/** Finds what a selection names. */
export async function prepareErase(project: Project, selection: Selection): Promise<PreparedErasure> {
  const matches = selection.text === undefined ? () => false : textMatcher(selection.text);
  return prepare(project, await selectRecords(project.context, selection), matches);
}

/** Finds the records that were stored before a rule that would have redacted them. */
export async function prepareSecretErasure(project: Project): Promise<PreparedErasure & { findings: SecretFinding[] }> {
  const { records, findings } = await findSecrets(project.context);
  const redact = redactor(project.context.rules.redactPatterns);
  return { ...(await prepare(project, records, (text) => redact(text) !== text)), findings };
}

/** `matches` tells whether some other text, such as a session's journal, holds what is being erased. */
async function prepare(
  project: Project,
  records: readonly Portable[],
  matches: (text: string) => boolean,
): Promise<PreparedErasure> {
  const { context: ctx, backend } = project;
  const unreachable = records.length > 0 ? await copiesOf(project, records) : [];
  return {
    plan: { records: tally({}, records), ids: records.map(({ body }) => body.id), unreachable },
    async erase() {
      const actor = (await tryGit(project.root, ['config', 'user.name']).catch(() => null))?.trim() || null;
      const repeating = await repeatingOutsidePaths(ctx, records);
      await refileWithoutOutsidePaths(ctx, repeating);
      await seal(ctx, [...repeating.map((row) => portable('revision', row)), ...records], {
        reason: 'erased',
        actor: actor && matches(actor) ? null : actor,
        mayName: (id) => !matches(id),
      });
      const sessions = records.flatMap((record) => (record.kind === 'trace' && record.body.session_id) || []);
      await forgetSpooledWords(project, new Set(sessions), matches);
      await catchUp(ctx);
      // Another worktree's index repeats prompts in its titles, and might not be opened again for months.
      for (const checkout of records.length > 0 ? await indexedCheckouts(ctx) : []) {
        const scope = { tenant: ctx.tenant, repository: ctx.repository, checkout };
        if (checkout !== ctx.checkout) await catchUp({ ...ctx, ...scope, store: backend.store(scope) });
      }
      // Also with nothing to seal, so that running it again finishes an erasure that was interrupted.
      await ctx.store.compact('erased');
    },
  };
}

async function copiesOf(
  { context, settings }: Project,
  records: readonly Portable[],
): Promise<ErasePlan['unreachable']> {
  const copies = new Map<string, ErasePlan['unreachable'][number]['kind']>();
  for (const record of records) {
    if (record.kind === 'trace' && !isLoggedStep(record.body)) {
      copies.set(`the transcript of session ${record.body.session_id}, in the agent's own folder`, 'transcript');
    } else if (record.kind === 'document' || record.kind === 'evidence') copies.set(record.body.path, 'file');
    else if (record.kind === 'commit') copies.set(`the message of commit ${record.body.sha.slice(0, 12)}`, 'commit');
  }
  if (settings.redisUrl)
    copies.set(`the Redis stream ${settings.redisStream}, which holds ids and paths`, 'integration');
  if (settings.guardrailsAudit)
    copies.set('the guardrails audit index, which holds decisions and paths', 'integration');
  copies.set('backups and snapshots of the store, and pull request descriptions made from it', 'backup');
  return [...(await knownCopies(context)), ...[...copies].map(([where, kind]) => ({ kind, where }))];
}
