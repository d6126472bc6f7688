import { type ArtifactRef, type DeclarationRecord, linkId } from '../records/index.ts';
import type { Moves } from './moves.ts';

export type Label = NonNullable<DeclarationRecord['labels']>[string];

export interface Verdict {
  /** The declarations that link it and have not been retracted since. */
  linked: DeclarationRecord[];
  retracted: boolean;
  confirmedAt: string | null;
}

/** What people have said about links, under the names that the files have now. */
export class Verdicts {
  readonly byLink = new Map<string, Verdict>();
  /** For an artifact, the requirements whose link to it was retracted. They can't reach it by way of a design either. */
  readonly denied = new Map<string, Set<string>>();

  /** The latest words that a declaration gives for an artifact that no document defines. */
  readonly labels = new Map<string, Label>();

  /** `declarations` come oldest first. */
  constructor(declarations: readonly DeclarationRecord[], moves: Moves, movedParts: ReadonlyMap<string, ArtifactRef>) {
    for (const declaration of declarations) {
      const { action, timestamp, labels } = declaration;
      const now = (ref: ArtifactRef): ArtifactRef =>
        movedParts.get(ref.id) ?? (labels?.[ref.id] ? ref : moves.partNow(ref, timestamp));
      const [parent, child] = [now(declaration.parent), now(declaration.child)];
      const childId = child.id;
      const id = linkId(parent.id, childId);
      const verdict = this.byLink.get(id) ?? { linked: [], retracted: false, confirmedAt: null };
      verdict.retracted = action === 'retracted';
      if (action === 'retracted') verdict.linked = [];
      if (action === 'linked')
        verdict.linked.push({
          ...declaration,
          ...(parent.key !== null && { parent }),
          ...(child.key !== null && { child }),
        });
      if (action === 'confirmed') verdict.confirmedAt = timestamp;
      this.byLink.set(id, verdict);
      for (const [end, label] of Object.entries(declaration.labels ?? {})) this.labels.set(end, label);
      if (parent.type !== 'requirement') continue;
      const denied = this.denied.get(childId) ?? new Set<string>();
      if (verdict.retracted) this.denied.set(childId, denied.add(parent.id));
      else denied.delete(parent.id);
    }
  }
}
