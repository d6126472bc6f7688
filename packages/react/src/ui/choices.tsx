import type { ReactElement } from 'react';

interface Props<Value extends string> {
  label: string;
  value: Value | undefined;
  /** Each value with its name. The empty value stands for no choice. */
  options: (readonly [Value | '', string])[];
  onChange: (value: Value | undefined) => void;
}

export function Select({ label, value = '', options, onChange }: Props<string>): ReactElement {
  const listed = options.some(([option]) => option === value) ? options : [...options, [value, value]];
  return (
    <select
      className="tl-select"
      aria-label={label}
      value={value}
      onChange={(e) => onChange(e.target.value || undefined)}
    >
      {listed.map(([option, name]) => (
        <option key={option} value={option}>
          {name}
        </option>
      ))}
    </select>
  );
}

export function Segments<Value extends string>({ label, value, options, onChange }: Props<Value>): ReactElement {
  return (
    <fieldset className="tl-segments" aria-label={label}>
      {options.map(([option, name]) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === (value ?? '')}
          onClick={() => onChange(option || undefined)}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}
