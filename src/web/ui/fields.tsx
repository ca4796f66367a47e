import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import './fields.css';

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
  readonly detail?: string;
  readonly picture?: ComponentChildren;
}

interface ChoiceProps<Value> {
  legend: string;
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
  /** Whether a dialog should open with the focus here. */
  first?: boolean;
}

/** Radio buttons, drawn as cards. */
export function Choice<Value extends string>({
  legend,
  options,
  value,
  onChange,
  first,
}: ChoiceProps<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class={options.some(({ picture }) => picture) ? 'choices drawn' : 'choices'}>
        {options.map((option) => (
          <label key={option.value} class="choice">
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              data-first={(first && option.value === value) || undefined}
              onChange={() => onChange(option.value)}
            />
            {option.picture}
            <Caption label={option.label} detail={option.detail} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface ToggleProps {
  label: string;
  detail?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Toggle({ label, detail, checked, onChange }: ToggleProps): JSX.Element {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <Caption label={label} detail={detail} />
    </label>
  );
}

function Caption({ label, detail }: { label: string; detail?: string }): JSX.Element {
  return (
    <span>
      {label} {detail && <small>{detail}</small>}
    </span>
  );
}

interface TextFieldProps {
  label: string;
  value: string;
  onInput: (value: string) => void;
  /** What is allowed, or when `invalid`, what is wrong. */
  help?: string;
  invalid?: boolean;
  numeric?: boolean;
  first?: boolean;
}

export function TextField({
  label,
  value,
  onInput,
  help,
  invalid,
  numeric,
  first,
}: TextFieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        inputMode={numeric ? 'numeric' : undefined}
        autocomplete="off"
        value={value}
        aria-invalid={invalid}
        aria-describedby={`${id}-help`}
        data-first={first}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      <small id={`${id}-help`} class={invalid ? 'fault' : undefined} aria-live="polite">
        {help}
      </small>
    </div>
  );
}

export function Form({
  onSubmit,
  children,
}: {
  onSubmit: () => void;
  children: ComponentChildren;
}): JSX.Element {
  function submit(event: Event): void {
    event.preventDefault();
    onSubmit();
  }
  return (
    <form class="stack" onSubmit={submit}>
      {children}
    </form>
  );
}
