import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { keepsBbbv } from '../../../core/bbbv-range.ts';
import { possibleDeal, type Deal } from '../../../core/deal.ts';
import { GRADES } from '../../../core/grade.ts';
import { GUESS_RULES, type GuessRule } from '../../../core/record.ts';
import type { MessageId } from '../../../messages/message.ts';
import { REASONING_NAMES } from '../../../review/explain-game.ts';
import { say } from '../../platform/language.ts';
import { usePlay } from '../../session/play-area.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Choice, Form } from '../../ui/fields.tsx';
import { Segments } from '../../ui/segments.tsx';
import { Select } from '../../ui/select.tsx';
import { DealPicture } from './pictures.tsx';
import { useRangePicker } from './range-picker.tsx';
import { useSizePicker } from './size-picker.tsx';
import './picker.css';

const DEAL_WORDS: Record<Deal, [label: MessageId, detail: MessageId]> = {
  safe: ['picker.safe', 'picker.safe.detail'],
  opening: ['picker.opening', 'picker.opening.detail'],
  'no-guess': ['picker.noGuess', 'picker.noGuess.detail'],
};

const GUESS_WORDS: Record<GuessRule, [label: MessageId, detail: MessageId]> = {
  classic: ['picker.classic', 'picker.classic.detail'],
  fair: ['picker.fair', 'picker.fair.detail'],
  strict: ['picker.strict', 'picker.strict.detail'],
};

/** Asks for the size, what the first click gives, what becomes of a guess, and the 3BV. */
export function NewGameDialog(): JSX.Element {
  const play = usePlay();
  const { settings, changeSettings } = play.data;
  const { header } = play.controller.session.game;
  const { size, view: sizePicker } = useSizePicker(header.size);
  const deal = useSignal(settings.peek().deal);
  const grade = useSignal(settings.peek().grade);
  const guesses = useSignal(settings.peek().guesses);
  const bbbv = useRangePicker(
    size,
    header.bbbvRange,
    !size || keepsBbbv(possibleDeal(size, deal.value), guesses.value),
  );

  function start(): void {
    if (!size || bbbv.isInvalid) return;
    changeSettings({ grade: grade.value, guesses: guesses.value });
    play.show(() => play.controller.startGame(size, deal.value, bbbv.range));
  }

  return (
    <Dialog title={say('command.newGame')}>
      <div class="picker">
        <Form onSubmit={start}>
          {sizePicker}
          <Choice
            legend={say('picker.deal')}
            options={Object.entries(DEAL_WORDS).map(([value, [label, detail]]) => ({
              value: value as Deal,
              label: say(label),
              detail: say(detail),
              picture: <DealPicture deal={value as Deal} />,
            }))}
            value={deal.value}
            onChange={(chosen) => (deal.value = chosen)}
          />
          {deal.value === 'no-guess' && (
            <Select
              label={say('picker.grade')}
              options={[
                { value: 'any', label: say('picker.anyGrade') },
                ...GRADES.map((value) => ({ value, label: say(REASONING_NAMES[value]) })),
              ]}
              value={grade.value}
              onChange={(chosen) => (grade.value = chosen)}
            />
          )}
          <div class="guess-rule">
            <b aria-hidden="true">{say('picker.guesses')}</b>
            <Segments
              label={say('picker.guesses')}
              options={GUESS_RULES.map((value) => ({ value, label: say(GUESS_WORDS[value][0]) }))}
              value={guesses.value}
              onChange={(chosen) => (guesses.value = chosen)}
            />
            <small aria-live="polite">{say(GUESS_WORDS[guesses.value][1])}</small>
          </div>
          {bbbv.view}
          {size && possibleDeal(size, deal.value) !== deal.value && (
            <p role="alert">{say('picker.tooDense')}</p>
          )}
          <div class="row end start">
            <button type="button" onClick={play.ui.closeDialog}>
              {say('action.cancel')}
            </button>
            <button type="submit" class="primary" disabled={!size || bbbv.isInvalid}>
              {say('picker.start')}
            </button>
          </div>
        </Form>
      </div>
    </Dialog>
  );
}
