import type { AnchorHTMLAttributes, MouseEvent, ReactElement } from 'react';
import type { ThroughlineLocation } from './location.ts';
import { useNavigation } from './navigation.ts';

interface Props extends AnchorHTMLAttributes<HTMLElement> {
  to: ThroughlineLocation;
}

export function Link({ to, className = 'tl-link', ...rest }: Props): ReactElement {
  const { go, hrefOf } = useNavigation();
  const href = hrefOf(to);
  if (href === null) return <span className={className} {...rest} />;

  function follow(event: MouseEvent): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(to);
  }
  return <a href={href} className={className} onClick={follow} {...rest} />;
}
