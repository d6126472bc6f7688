import { CircleAlert, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { describeFailure } from '../client/failure.ts';
import type { Answer } from '../client/use-answer.ts';
import { useUpdatesAtOnce } from '../client/use-connection.ts';

export function Loading(): ReactElement {
  return (
    <div className="tl-loading" role="status" aria-label="Loading">
      <i />
      <i />
      <i />
    </div>
  );
}

export function Empty(props: { icon: LucideIcon; title: string; children?: ReactNode }): ReactElement {
  useUpdatesAtOnce();
  return (
    <div className="tl-state">
      <props.icon size={28} strokeWidth={1.5} />
      <h2>{props.title}</h2>
      {props.children}
    </div>
  );
}

export function Failure({ message, retry }: { message: string; retry: () => void }): ReactElement {
  return (
    <div className="tl-state" role="alert" data-tone="bad">
      <CircleAlert size={28} strokeWidth={1.5} />
      <h2>This could not be loaded</h2>
      <p>{message}</p>
      <button type="button" className="tl-button" onClick={retry}>
        Try again
      </button>
    </div>
  );
}

/** Shows an answer's loading or error state until its data is in. */
export function Loaded<Data>(props: { answer: Answer<Data>; children: (data: Data) => ReactNode }): ReactNode {
  const { data, error, retry } = props.answer;
  if (error) return <Failure message={describeFailure(error)} retry={retry} />;
  return data === undefined ? <Loading /> : props.children(data);
}

/** What to type next, each command with its purpose. */
export function Commands({ commands }: { commands: Record<string, string> }): ReactElement {
  return (
    <dl className="tl-commands">
      {Object.entries(commands).map(([command, purpose]) => (
        <div key={command}>
          <dt>
            <code>{command}</code>
          </dt>
          <dd>{purpose}</dd>
        </div>
      ))}
    </dl>
  );
}
