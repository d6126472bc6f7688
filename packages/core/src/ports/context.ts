import type { ArtifactType, Origin, ShareLevel } from '../records/index.ts';
import type { Scope, State, Store } from './store.ts';
import type { Workspace } from './workspace.ts';

export { SHARE_LEVELS, type ShareLevel } from '../records/index.ts';

/** The settings that use cases follow. */
export interface Rules {
  lineageEnabled: boolean;
  maxReasoningLength: number;
  /** The source of a regular expression for requirement ids, where the default won't do. */
  idPattern: string | null;
  /** A tracker's URL for issues such as `ENG-412`, with `{id}` in it. */
  issueUrl: string | null;
  /** Globs that override the built-in types. The first match wins. */
  artifactTypes: Readonly<Record<string, ArtifactType>>;
  redactPatterns: readonly string[];
  /** Globs allowed in any task's scope, or null for the defaults. */
  scopeAllow: readonly string[] | null;
  publicUrl: string | null;
  shareLevel: ShareLevel;
}

export const DEFAULT_RULES: Rules = {
  lineageEnabled: true,
  maxReasoningLength: 10_000,
  idPattern: null,
  issueUrl: null,
  artifactTypes: {},
  redactPatterns: [],
  scopeAllow: null,
  publicUrl: null,
  shareLevel: 'reasoning',
};

/** All that a use case may touch. */
export interface Context extends Scope {
  store: Store;
  state: State;
  /** Null on a server that has no checkout of this repository. */
  workspace: Workspace | null;
  rules: Rules;
  /** Whose word it is that is written, where that is a token's holder and not this machine. */
  origin?: Origin | undefined;
  now(): string;
}
