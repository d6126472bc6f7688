import type { ReactElement } from 'react';
import { graphql } from '../client/graphql.ts';
import { useAnswer } from '../client/use-answer.ts';
import { Account, AccountFields } from '../file/Account.tsx';
import { Section } from '../ui/Section.tsx';

const PurposeQuery = graphql(
  `
  query Purpose($path: String!) { why(path: $path) { ...AccountFields } }
`,
  [AccountFields],
);

/** The goal behind most of a file, with its best reasons. The history below it stands without this. */
export function Purpose({ path }: { path: string }): ReactElement | null {
  const why = useAnswer(PurposeQuery, { path }).data?.why;
  if (!why?.goal) return null;
  return (
    <Section title="Why it exists">
      <Account why={why} shown={1} />
    </Section>
  );
}
