import type { ReactElement } from 'react';
import { graphql } from '../client/graphql.ts';
import { useAnswer } from '../client/use-answer.ts';
import { Prose } from '../ui/Prose.tsx';
import { QuotedContext } from '../ui/passage.ts';
import { Loaded } from '../ui/states.tsx';

const MessageQuery = graphql(`
  query CommitMessage($ref: String!) { commit(ref: $ref) { sha subject body } }
`);

/** A commit's whole message, with the passage that was quoted from it marked. */
export function CommitMessage({ sha, quote }: { sha: string; quote: string }): ReactElement {
  return (
    <Loaded answer={useAnswer(MessageQuery, { ref: sha })}>
      {({ commit }) =>
        commit ? (
          <QuotedContext.Provider value={quote}>
            <div className="tl-commit-message">
              <Prose text={`${commit.subject}\n\n${commit.body}`} />
            </div>
          </QuotedContext.Provider>
        ) : (
          <p className="tl-muted">The server's checkout no longer holds this commit.</p>
        )
      }
    </Loaded>
  );
}
