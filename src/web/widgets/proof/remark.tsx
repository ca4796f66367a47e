import type { ComponentChildren, JSX } from 'preact';
import { placeOf, spoken, type Caption, type Role } from '../../../explain/caption.ts';
import type { Board } from '../../board/board.ts';
import {
  BADGE_DASHES,
  BADGE_RADIUS,
  BADGES,
  GLYPHS,
  inkOf,
  type Badge,
} from '../../board/overlays/badges.ts';
import { COLOURS, GROUP_COLOURS } from '../../board/overlays/colours.ts';
import { say, translator } from '../../platform/language.ts';
import './remark.css';

const { a, b } = GROUP_COLOURS;

/** The chips that are coloured all over, as their cells are. The others bear a badge. */
const FILLS: Partial<Record<Role, [ground: string, text: string, edge: string]>> = {
  a: [a.tint, COLOURS.ink, a.line],
  b: [b.tint, COLOURS.ink, b.line],
  number: [a.strong, a.onStrong, a.strong],
  numbers: [a.strong, a.onStrong, a.strong],
  other: [b.strong, b.onStrong, b.line],
  broken: [COLOURS.mine, COLOURS.paper, COLOURS.mine],
};

/**
 * A caption, with a chip for each of its marks. `stepOverlay` draws the same marks on the board.
 * Only a screen reader is given rows and columns, as the board is shown.
 */
export function Remark({ caption, board }: { caption: Caption; board?: Board }): JSX.Element {
  const orientation = board?.shown.value;
  const parts = translator().markUp<JSX.Element>(caption.message, (tag, children) => {
    const role = tag as Role;
    const place = orientation && placeOf(caption, role, (cell) => orientation.nameOf(cell));
    return (
      <>
        <Chip role={role}>{children}</Chip>
        {place && <span class="unseen">{say(place)}</span>}
      </>
    );
  });
  return <span class="remark">{parts}</span>;
}

/** A caption as `Remark` gives it to a screen reader, for announcing. */
export function spokenOn({ orientation }: Board, caption: Caption): string {
  return spoken(caption, (cell) => orientation.nameOf(cell), translator());
}

function Chip({ role, children }: { role: Role; children: ComponentChildren }): JSX.Element {
  const fill = FILLS[role];
  if (fill) {
    const [background, color, borderColor] = fill;
    return (
      <b class="mark-chip filled" data-role={role} style={{ background, color, borderColor }}>
        {children}
      </b>
    );
  }
  const badge = (BADGES as Partial<Record<Role, Badge>>)[role];
  return (
    <b class="mark-chip" data-role={role}>
      {badge && <BadgeIcon {...badge} />}
      {children}
    </b>
  );
}

function BadgeIcon(badge: Badge): JSX.Element {
  const { glyph, colour, hollow, ink = COLOURS.paper } = badge;
  const { path, width } = GLYPHS[glyph];
  return (
    <svg viewBox="9 9 82 82" aria-hidden="true">
      <circle cx="50" cy="50" r="41" fill={ink} />
      <circle
        cx="50"
        cy="50"
        r={BADGE_RADIUS}
        fill={hollow ? 'none' : colour}
        stroke={colour}
        stroke-width="6"
        stroke-dasharray={hollow ? BADGE_DASHES.join(' ') : undefined}
      />
      <path d={path} stroke={inkOf(badge)} stroke-width={width} />
    </svg>
  );
}
