import {
  type AnyBody,
  canonicalJson,
  type FieldRule,
  kindOf,
  type RecordKind,
  withoutDefaults,
} from '../records/index.ts';

type Rule = FieldRule<AnyBody, unknown>;

const same = (a: unknown, b: unknown): boolean => a === b || canonicalJson(a ?? null) === canonicalJson(b ?? null);

/** What one version of a record says, field by field. It is judged by content alone: `completeness` is only a claim. */
export class Claims {
  readonly body: AnyBody;
  readonly #kind: RecordKind;
  readonly #claimed: AnyBody;
  readonly #given: AnyBody;

  constructor(kind: RecordKind, body: object) {
    this.#kind = kind;
    this.body = body as AnyBody;
    this.#claimed = kindOf(kind).claims(this.body);
    this.#given = withoutDefaults(kind, body);
  }

  /** The fields in which the two can't both be true. */
  contradictions(other: Claims): string[] {
    return Object.keys({ ...this.#claimed, ...other.#claimed })
      .filter((field) => !same(this.#claimed[field], other.#claimed[field]))
      .filter((field) => !this.#leavesRoomFor(other, field) && !other.#leavesRoomFor(this, field))
      .sort();
  }

  /** The fields that `other` says more of, without denying anything that is said here. */
  gapsFilledBy(other: Claims): string[] {
    return Object.keys(other.body)
      .filter((field) => !same(this.body[field], other.body[field]) && !other.#isSilentOn(field))
      .filter((field) => field !== 'completeness' && this.#leavesRoomFor(other, field))
      .sort();
  }

  #leavesRoomFor(other: Claims, field: string): boolean {
    if (this.#isSilentOn(field)) return true;
    const rule = this.#rule(field);
    if (!rule || rule.sharedFrom === 'lineage' || !this.#standsIn(field, rule.sharedFrom)) return false;
    return same(rule.standIn(other.body), this.body[field]);
  }

  /** A record that is always read whole, such as a gate run, means its nulls, unless a level left them out. */
  #isSilentOn(field: string): boolean {
    if (this.#given[field] != null) return false;
    return kindOf(this.#kind).mode !== 'latest' || (this.#rule(field)?.sharedFrom ?? 'lineage') !== 'lineage';
  }

  /**
   * Whether the field holds what stands in below its level. A real decision may read like one, so the level's fields
   * that are no claims, and so are never filled in, must show it too.
   */
  #standsIn(field: string, level: Rule['sharedFrom']): boolean {
    return Object.entries(kindOf(this.#kind).fields)
      .filter(([name, rule]) => name === field || (rule.sharedFrom === level && !(name in this.#claimed)))
      .every(([name, rule]) => rule.sharedFrom === 'lineage' || same(rule.standIn(this.body), this.body[name]));
  }

  #rule(field: string): Rule | undefined {
    return kindOf(this.#kind).fields[field];
  }
}
