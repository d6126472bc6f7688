import type { ReactElement } from 'react';
import { graphql } from '../client/graphql.ts';
import { useAnswer } from '../client/use-answer.ts';
import { Loaded } from '../ui/states.tsx';
import { Account, AccountFields } from './Account.tsx';
import { type Shown, useAbout } from './use-source.ts';

const LineHistoryQuery = graphql(
  `
  query LineHistory($path: String!, $line: Int!) {
    lineHistory(path: $path, line: $line) { truncated versions { text why { ...AccountFields } } }
    source(path: $path) { digest }
  }
`,
  [AccountFields],
);

/** A line as each commit left it, newest first, so that a rename or a clean-up doesn't hide the change that mattered. */
export function LineHistory({ shown, line }: { shown: Shown; line: number }): ReactElement {
  const { path } = shown;
  return (
    <Loaded answer={useAbout(shown, useAnswer(LineHistoryQuery, { path, line }))}>
      {({ lineHistory: { versions, truncated } }) => (
        <div>
          <ol className="tl-history" aria-label="Versions">
            {versions.map(({ text, why }, i) => (
              <li key={i}>
                <span className="tl-label">
                  {i === 0 ? 'Now' : 'Before'}, at {why.path === path ? `line ${why.line}` : `${why.path}:${why.line}`}
                </span>
                <pre className="tl-version">{text.trim()}</pre>
                <Account why={why} shown={1} />
              </li>
            ))}
          </ol>
          <p className="tl-muted">
            {truncated
              ? `These are the newest ${versions.length}. There are earlier ones.`
              : 'No earlier version was found.'}
          </p>
        </div>
      )}
    </Loaded>
  );
}
