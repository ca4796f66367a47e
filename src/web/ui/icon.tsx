import type { JSX } from 'preact';

/** Strokes in a square of 24. */
const PATHS = {
  back: 'M15 6l-6 6 6 6',
  book: 'M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14',
  calendar: 'M4 5h16v15H4zM4 10h16M8 3v4M16 3v4',
  chart: 'M5 20v-7M12 20V4M19 20V9',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  chevron: 'M7 10l5 5 5-5',
  clock: 'M12 8v5l3 2M10 2h4M12 5a8 8 0 1 0 0 16 8 8 0 0 0 0-16',
  close: 'M6 6l12 12M18 6L6 18',
  dig: 'M4 4h16v16H4zM10 10l2.5-2v8',
  end: 'M7 6l6 6-6 6M17 6v12',
  file: 'M6 3h8l4 4v14H6zM14 3v4h4',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  flag: 'M7 21V4l12 5-12 5M4 21h8',
  forward: 'M9 6l6 6-6 6',
  help: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5c0-3 5-3 5 0 0 2-2.5 2-2.5 4M12 17h.01',
  hint: 'M9.5 21h5M9 17h6c0-3 3-4 3-8A6 6 0 0 0 6 9c0 4 3 5 3 8',
  menu: 'M4 7h16M4 12h16M4 17h16',
  minus: 'M5 12h14',
  odds: 'M18 5L6 19M7 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M17 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  pause: 'M8.5 5v14M15.5 5v14',
  people:
    'M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2 20c1-6 13-6 14 0M16 5c4 1 4 6 0 7m3 4q2 1 3 4',
  person: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4.5 20c1-6 14-6 15 0',
  play: 'M8 5l11 7-11 7z',
  plus: 'M5 12h14M12 5v14',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h2',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5L20 20',
  settings:
    'M4 7h8M18 7h2M4 17h2M12 17h8M15 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M9 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5',
  start: 'M17 6l-6 6 6 6M7 6v12',
  trail: 'M3 18c2-9 5-14 7-9s2 11 5 9 3-8 6-12',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  turn: 'M4 12h11v8H4zM11 4h3a6 6 0 0 1 6 6v2M13 2l-2 2 2 2',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-2',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" data-name={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: (event: MouseEvent) => void;
  pressed?: boolean;
  disabled?: boolean;
  /** Unlike `disabled`, this lets the button keep the focus. */
  'aria-disabled'?: boolean;
  'data-first'?: boolean;
}

export function IconButton({ icon, label, pressed, ...rest }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      {...rest}
    >
      <Icon name={icon} />
    </button>
  );
}
