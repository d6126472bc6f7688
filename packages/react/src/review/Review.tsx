import { type FormEvent, type ReactElement, useState } from 'react';
import { CHECKOUT_POLL_MS } from '../client/pace.ts';
import { useAnswer } from '../client/use-answer.ts';
import { useNavigation } from '../location/navigation.ts';
import { Loaded } from '../ui/states.tsx';
import { ReviewQuery } from './query.ts';
import { ReviewSheet } from './ReviewSheet.tsx';

const ENDS = [
  { name: 'base', label: 'Base', usual: 'the default branch' },
  { name: 'head', label: 'Head', usual: 'the working tree' },
] as const;

function Ends({ reload }: { reload: () => void }): ReactElement {
  const { location, go } = useNavigation();
  const [typed, setTyped] = useState({ base: location.base ?? '', head: location.head ?? '' });

  function compare(event: FormEvent): void {
    event.preventDefault();
    const [base, head] = [typed.base.trim() || undefined, typed.head.trim() || undefined];
    if (base === location.base && head === location.head) reload();
    else go({ view: 'review', base, head });
  }

  return (
    <form className="tl-toolbar" onSubmit={compare}>
      {ENDS.map(({ name, label, usual }) => (
        <label key={name} className="tl-field">
          <b>{label}</b>
          <input
            value={typed[name]}
            placeholder={usual}
            spellCheck={false}
            onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
          />
        </label>
      ))}
      <button type="submit" className="tl-button">
        Compare
      </button>
    </form>
  );
}

export function Review(): ReactElement {
  const { base, head } = useNavigation().location;
  const answer = useAnswer(ReviewQuery, { base, head }, { pollMs: CHECKOUT_POLL_MS });
  const key = `${base} ${head}`;
  return (
    <div className="tl-view">
      <Ends key={key} reload={answer.retry} />
      <Loaded answer={answer}>{({ review }) => <ReviewSheet key={`of ${key}`} review={review} />}</Loaded>
    </div>
  );
}
