import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Option } from './fields.tsx';
import { Icon } from './icon.tsx';
import './fields.css';
import './lists.css';

interface SelectProps<Value> {
  label: string;
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
  /** Hides the label, for options that speak for themselves. */
  bare?: boolean;
}

export function Select<Value extends string>({
  label,
  options,
  value,
  onChange,
  bare,
}: SelectProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="field select">
      <label for={id} class={bare ? 'unseen' : undefined}>
        {label}
      </label>
      <select
        id={id}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value as Value)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
      <Icon name="chevron" />
    </div>
  );
}
