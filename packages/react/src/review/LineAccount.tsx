import type { ReactElement } from 'react';
import { graphql } from '../client/graphql.ts';
import { useAnswer } from '../client/use-answer.ts';
import { Account, AccountFields } from '../file/Account.tsx';
import { Loaded } from '../ui/states.tsx';
import type { ChangedFile, Line, Sides } from './query.ts';

const DiffLineQuery = graphql(
  `
  query WhyDiffLine($path: String!, $line: Int, $at: String) {
    why(path: $path, line: $line, at: $at) { ...AccountFields }
  }
`,
  [AccountFields],
);

/** Why a line of the diff was added, or why a removed one had been there. */
export function LineAccount({ file, line, sides }: { file: ChangedFile; line: Line; sides: Sides }): ReactElement {
  const removed = line.kind === 'REMOVED';
  const place = removed
    ? { path: file.previousPath ?? file.path, line: line.oldLine, at: sides.before }
    : { path: file.path, line: line.newLine, at: sides.after };
  return (
    <div className="tl-line-account tl-stack" aria-live="polite">
      <span className="tl-label">
        {removed ? 'Why this line was there, before the branch' : 'Why this line exists'}
      </span>
      <Loaded answer={useAnswer(DiffLineQuery, place)}>{({ why }) => <Account why={why} shown={2} />}</Loaded>
    </div>
  );
}
