import { lazy, type ReactElement, Suspense } from 'react';
import { graphql } from '../client/graphql.ts';
import { useAnswer } from '../client/use-answer.ts';
import { useKept } from '../location/use-kept.ts';
import { CopyButton } from '../ui/CopyButton.tsx';
import { Segments } from '../ui/choices.tsx';
import { Section } from '../ui/Section.tsx';
import { Loaded, Loading } from '../ui/states.tsx';

const Markdown = lazy(() => import('./Markdown.tsx'));

const PrQuery = graphql(`
  query PrDescription($id: ID!) { task(id: $id) { id prDescription } }
`);

export function PrDescription({ taskId }: { taskId: string }): ReactElement {
  const answer = useAnswer(PrQuery, { id: taskId });
  const [form, setForm] = useKept<'source' | undefined>('description', undefined);
  const text = answer.data?.task?.prDescription;
  const actions = text && (
    <div className="tl-row">
      <Segments
        label="Show the description as"
        value={form}
        options={[
          ['', 'Preview'],
          ['source', 'Markdown'],
        ]}
        onChange={setForm}
      />
      <CopyButton text={text} label="Copy" />
    </div>
  );
  return (
    <Section title="Pull request description" action={actions}>
      <div className="tl-panel tl-markdown">
        <Loaded answer={answer}>
          {() => {
            if (!text) return <p className="tl-muted">No task has this id.</p>;
            if (form === 'source') return <pre>{text}</pre>;
            return (
              <Suspense fallback={<Loading />}>
                <Markdown text={text} />
              </Suspense>
            );
          }}
        </Loaded>
      </div>
    </Section>
  );
}
