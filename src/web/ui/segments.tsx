// A row of alternatives in one pill: pages of a screen, or values of a setting.

import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Route } from '../platform/route.ts';
import type { Option } from './fields.tsx';
import { Link } from './link.tsx';
import './fields.css';
import './segments.css';

interface PagesProps {
  label: string;
  pages: readonly { label: string; to: Route; current: boolean }[];
}

export function Pages({ label, pages }: PagesProps): JSX.Element {
  return (
    <nav class="segments" aria-label={label}>
      {pages.map(({ label: name, ...link }) => (
        <Link key={name} {...link}>
          {name}
        </Link>
      ))}
    </nav>
  );
}

interface SegmentsProps<Value> {
  label: string;
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Segments<Value extends string>({
  label,
  options,
  value,
  onChange,
}: SegmentsProps<Value>): JSX.Element {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.value}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
