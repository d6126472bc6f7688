import { graphql, type ResultOf } from '../client/graphql.ts';
import { ArtifactName } from '../lineage/artifact.ts';
import { ReasonFields } from '../reasons/Reasons.tsx';
import { VerdictFields } from '../traces/TestVerdict.tsx';
import { OriginFields } from '../ui/Origins.tsx';

// `level` has no hold on the words of a step or a goal, so only their ids and numbers are asked for.
export const ReviewQuery = graphql(
  `
  query Review($base: String, $head: String, $level: ShareLevel) {
    review(base: $base, head: $head, level: $level) {
      base branch uncommitted fileCount added removed
      origins { ...OriginFields }
      head { sha }
      fork { sha }
      commits { sha }
      notes {
        kind text paths groupId
        trace { id stepNumber }
        evidence { label quote path line timestamp trace { id stepNumber } }
      }
      groups {
        id kind title request added removed
        reasons { ...ReasonFields }
        requirements { ...ArtifactName }
        testRuns { startedAt run { ...VerdictFields failingTests } trace { id stepNumber } }
        commits { sha subject }
        files {
          path previousPath change generated added removed omittedLines
          hunks {
            oldStart newStart
            trace { id stepNumber }
            lines { kind text oldLine newLine elsewhere traceId }
          }
        }
      }
    }
  }
`,
  [ArtifactName, OriginFields, ReasonFields, VerdictFields],
);

export type ReviewResult = ResultOf<typeof ReviewQuery>['review'];
export type Note = ReviewResult['notes'][number];
export type Group = ReviewResult['groups'][number];
export type ChangedFile = Group['files'][number];
export type Hunk = ChangedFile['hunks'][number];
export type Line = Hunk['lines'][number];

/** The commits that hold the diff's old and new side. The new one is null where it is the working tree. */
export interface Sides {
  before: string;
  after: string | null;
}
