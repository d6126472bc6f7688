import { Check, Copy } from 'lucide-react';
import { type MouseEvent, type ReactElement, useEffect, useState } from 'react';

/** A page served over plain HTTP, as on a team's network, has no `navigator.clipboard`. */
function copyBySelection(text: string, button: HTMLElement): boolean {
  const area = Object.assign(document.createElement('textarea'), { value: text, className: 'tl-unseen' });
  button.after(area);
  area.select();
  const copied = document.execCommand('copy');
  area.remove();
  button.focus();
  return copied;
}

export function CopyButton({ text, label }: { text: string; label: string }): ReactElement {
  const [outcome, setOutcome] = useState<'Copied' | 'Could not copy' | null>(null);
  useEffect(() => {
    if (!outcome) return;
    const timer = setTimeout(() => setOutcome(null), 2500);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy({ currentTarget }: MouseEvent<HTMLElement>): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('Copied');
    } catch {
      setOutcome(copyBySelection(text, currentTarget) ? 'Copied' : 'Could not copy');
    }
  }

  return (
    <button type="button" className="tl-button" onClick={copy} aria-live="polite">
      {outcome === 'Copied' ? <Check size={14} /> : <Copy size={14} />}
      {outcome ?? label}
    </button>
  );
}
