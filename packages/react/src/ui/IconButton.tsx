import type { LucideIcon } from 'lucide-react';
import type { ButtonHTMLAttributes, ReactElement } from 'react';

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ icon: Icon, label, ...rest }: Props): ReactElement {
  return (
    <button type="button" className="tl-icon-button" aria-label={label} title={label} {...rest}>
      <Icon size={15} />
    </button>
  );
}
