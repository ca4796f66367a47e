import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../platform/language.ts';
import { Icon, type IconName } from './icon.tsx';

export interface MenuItem {
  readonly label: string;
  readonly shortcut?: string;
  readonly disabled?: boolean;
  readonly run: (event: MouseEvent) => void;
}

/** Groups of items, which are shown with a line between them. */
export type Menu = readonly (readonly MenuItem[])[];

interface MenuButton {
  readonly name: string;
  /** Stands for the name where there is no room for that. */
  readonly icon: IconName;
  readonly build: () => Menu;
}

/** A row of menu buttons. Each menu is built as it opens, so that a closed one costs nothing. */
export function Menus({ menus }: { menus: readonly MenuButton[] }): JSX.Element {
  const open = useSignal<string | undefined>(undefined);
  const bar = useRef<HTMLElement>(null);
  const names = menus.map(({ name }) => name);

  function close(): void {
    bar.current?.querySelector<HTMLElement>('[aria-expanded=true]')?.focus();
    open.value = undefined;
  }

  function onKeyDown(name: string, event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (open.value === undefined) {
      if (event.key !== 'ArrowDown') return;
      open.value = name;
    } else if (step) {
      open.value = names.at((names.indexOf(name) + step) % names.length);
    } else if (event.key === 'Escape' || event.key === 'Tab') {
      close();
    }
    if (event.key.startsWith('Arrow')) event.preventDefault();
  }

  return (
    <nav ref={bar} class="menus" aria-label={say('menu.all')}>
      {/* The click that dismisses a menu must not also open a cell. */}
      {open.value && <div class="menu-backdrop" onClick={close} />}
      {menus.map(({ name, icon, build }) => (
        <div key={name} class="menu-anchor" onKeyDown={(event) => onKeyDown(name, event)}>
          <button
            type="button"
            class="quiet"
            aria-haspopup="menu"
            aria-expanded={open.value === name}
            onClick={() => (open.value = open.value === name ? undefined : name)}
          >
            <Icon name={icon} />
            <span>{name}</span>
          </button>
          {open.value === name && <OpenMenu name={name} menu={build()} close={close} />}
        </div>
      ))}
    </nav>
  );
}

function OpenMenu({
  name,
  menu,
  close,
}: {
  name: string;
  menu: Menu;
  close: () => void;
}): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const items = (): HTMLElement[] => [...(element.current?.querySelectorAll('button') ?? [])];
  useLayoutEffect(() => items()[0]?.focus(), []);

  function onKeyDown(event: KeyboardEvent): void {
    const next = itemForKey(items(), event.key);
    if (!next) return;
    event.preventDefault();
    next.focus();
  }

  function choose({ disabled, run }: MenuItem, event: MouseEvent): void {
    if (disabled) return;
    close();
    run(event);
  }

  return (
    <div ref={element} role="menu" aria-label={name} tabIndex={0} onKeyDown={onKeyDown}>
      {menu.map((group, index) => [
        index > 0 && <hr />,
        group.map((item) => (
          <button
            type="button"
            role="menuitem"
            tabIndex={-1}
            aria-disabled={item.disabled}
            aria-keyshortcuts={item.shortcut}
            onClick={(event) => choose(item, event)}
            onPointerMove={(event) => event.currentTarget.focus()}
          >
            {item.label}
            {item.shortcut && <kbd aria-hidden="true">{item.shortcut}</kbd>}
          </button>
        )),
      ])}
    </div>
  );
}

/** Arrows wrap around, and a letter goes to the next item that starts with it. */
function itemForKey(items: HTMLElement[], key: string): HTMLElement | undefined {
  const current = items.findIndex((item) => item === document.activeElement);
  const index = { ArrowDown: current + 1, ArrowUp: current - 1, Home: 0, End: -1 }[key];
  if (index !== undefined) return items.at(index % items.length);
  if (key.length > 1) return undefined;
  const following = [...items.slice(current + 1), ...items];
  return following.find((item) => item.textContent.toLowerCase().startsWith(key.toLowerCase()));
}
