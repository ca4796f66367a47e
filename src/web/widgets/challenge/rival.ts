import { useMemo } from 'preact/hooks';
import { orRefusal, type InputError } from '../../../core/input-error.ts';
import { parseChallenge, type Challenge, type Entrant } from '../../../formats/challenge.ts';
import { say } from '../../platform/language.ts';

export function useChallenge(text: string): Challenge | InputError {
  return useMemo(() => orRefusal(() => parseChallenge(text)), [text]);
}

/** A name made only of marks and blanks would show as nobody. */
export function nameOf({ name }: Entrant): string {
  const shown = name.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(shown) ? name : say('challenge.friend');
}
