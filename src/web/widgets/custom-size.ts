import {
  allowedRange,
  isAllowed,
  SIZE_FIELDS,
  type BoardSize,
  type SizeField,
} from '../../core/board-size.ts';
import { say } from '../platform/language.ts';

type TypedSize = Readonly<Record<SizeField, string>>;

interface FieldState {
  readonly help: string;
  readonly invalid: boolean;
}

export function typedSize({ width, height, mines }: BoardSize): TypedSize {
  return { width: String(width), height: String(height), mines: String(mines) };
}

/** The size, if every field is allowed, and what to say under each field. */
export function readCustomSize(typed: TypedSize): {
  size?: BoardSize;
  fields: Record<SizeField, FieldState>;
} {
  const size = {
    width: wholeNumber(typed.width),
    height: wholeNumber(typed.height),
    mines: wholeNumber(typed.mines),
  };
  const fields = {
    width: stateOf('width', size),
    height: stateOf('height', size),
    mines: stateOf('mines', size),
  };
  return { size: SIZE_FIELDS.every((field) => isAllowed(field, size)) ? size : undefined, fields };
}

function stateOf(field: SizeField, size: BoardSize): FieldState {
  if (field === 'mines' && !(isAllowed('width', size) && isAllowed('height', size))) {
    return { help: say('sizeField.fewerThanCells'), invalid: false };
  }
  const [min, max] = allowedRange(field, size);
  const invalid = !isAllowed(field, size);
  return { help: say(invalid ? 'sizeField.outOfRange' : 'sizeField.range', { min, max }), invalid };
}

export function wholeNumber(text: string): number {
  // Input methods for Chinese and Japanese type full-width digits.
  const digits = text.normalize('NFKC').trim();
  return /^\d+$/.test(digits) ? Number(digits) : NaN;
}
