import { Search } from 'lucide-react';
import type { ReactElement, Ref } from 'react';
import { useAnswer } from '../client/use-answer.ts';
import type { ThroughlineLocation } from '../location/location.ts';
import { useNavigation } from '../location/navigation.ts';
import { Combobox, type Matches, type Option } from '../ui/Combobox.tsx';
import { FoundLabel } from './FoundLabel.tsx';
import { FindQuery, type Found, type FoundKind } from './found.ts';

export type Choice = Option & { to: ThroughlineLocation; exact?: boolean };

interface Props {
  label: string;
  /** All, unless given. */
  kinds?: FoundKind[];
  /** What it lists before anything is typed. */
  suggested: FoundKind[];
  /** Null for what this box can't open. */
  placeOf: (found: Found, hasCheckout: boolean) => ThroughlineLocation | null;
  /** Adds choices of the box's own to those that were found. */
  extend?: (choices: Choice[], text: string) => Choice[];
  value?: string;
  shortcut?: string;
  inputRef?: Ref<HTMLInputElement>;
}

/** Finds things by name as one types, and goes to the one that is picked. */
export function FindBox({ kinds, suggested, placeOf, extend = (choices) => choices, ...box }: Props): ReactElement {
  const { go } = useNavigation();

  function useMatches(text: string | null): Matches<Choice> | undefined {
    const { data, error } = useAnswer(FindQuery, text === null ? null : { text, kinds: text ? kinds : suggested }, {
      follow: 'start',
    });
    if (text === null || !(data || error)) return undefined;
    const choices = data?.find.nodes.flatMap((found) => {
      const to = placeOf(found, data.server.hasCheckout);
      return to
        ? { id: `${found.kind} ${found.ref}`, to, exact: found.exact, label: <FoundLabel found={found} /> }
        : [];
    });
    return { options: extend(choices ?? [], text), hasMore: data?.find.hasMore ?? false, error };
  }
  return <Combobox {...box} icon={Search} useMatches={useMatches} onPick={({ to }) => go(to)} />;
}
