// A game's seconds and clicks, each divided among what they went on.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameCoaching } from '../../../coach/coach.ts';
import { clicksLost, LAPSE_KINDS, type LapseKind } from '../../../coach/lapses.ts';
import { roundedParts, type TimeSplit } from '../../../coach/time.ts';
import type { MessageId } from '../../../messages/message.ts';
import { formatCount, formatTime } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { Term } from '../../ui/term.tsx';
import { Mark } from './mark.tsx';
import type { Playback } from './playback.ts';
import { LAPSE_NAMES, markOfTopic, type Topic } from './topics.ts';
import type { Coach } from './use-coach.ts';
import './coach.css';

const PARTS: Record<keyof TimeSplit, readonly [name: MessageId, meaning?: MessageId]> = {
  thinkingMs: ['coach.thinking', 'coach.thinking.meaning'],
  travelMs: ['coach.travel', 'coach.travel.meaning'],
  wastedMs: ['coach.wasted', 'coach.wasted.meaning'],
  unsplitMs: ['coach.unsplit'],
  setupMs: ['coach.setup', 'coach.setup.meaning'],
};

interface AccountsProps {
  coach: Coach;
  coaching: GameCoaching;
  playback: Playback;
}

export function Accounts({ coach, coaching, playback }: AccountsProps): JSX.Element {
  const isWhole = playback.ending.outcome === 'won' && coaching.pace[0]!.solved === 0;
  // A seek changes none of this.
  return useMemo(
    () => (
      <>
        <TimeAccount time={coaching.time} />
        <ClickAccount
          coaching={coaching}
          zini={isWhole ? playback.replay.metrics.zini : undefined}
          topic={coach.topic}
          onChoose={coach.toggle}
        />
      </>
    ),
    [coaching, coach.topic],
  );
}

function TimeAccount({ time }: { time: TimeSplit }): JSX.Element | null {
  const parts = roundedParts(time);
  if (parts.length === 0) return null;
  return (
    <section class="account" aria-label={say('coach.time')}>
      <h3>{say('coach.time')}</h3>
      <div class="time-bar" aria-hidden="true">
        {parts.map(({ part, ms }) => (
          <i data-part={part} style={{ flexGrow: ms }} />
        ))}
      </div>
      <dl>
        {parts.map(({ part, ms }) => (
          <div>
            <dt>{nameOf(part)}</dt>
            <dd>
              <i data-part={part} />
              {formatTime(ms, 1)}
            </dd>
          </div>
        ))}
      </dl>
      {parts.some(({ part }) => part === 'unsplitMs') && <p>{say('finding.noTrack')}</p>}
    </section>
  );
}

function nameOf(part: keyof TimeSplit): JSX.Element | string {
  const [name, meaning] = PARTS[part];
  return meaning ? <Term meaning={say(meaning)}>{say(name)}</Term> : say(name);
}

interface ClickAccountProps {
  coaching: GameCoaching;
  /** Given for a whole board that was won. */
  zini?: number;
  topic: Topic;
  onChoose: (kind: LapseKind) => void;
}

function ClickAccount({ coaching, zini, topic, onChoose }: ClickAccountProps): JSX.Element {
  const { clicks, lapses } = coaching;
  const rest = clicks.length - clicksLost(lapses) - (zini ?? Infinity);
  return (
    <section class="account" aria-label={say('metric.clicks')}>
      <h3>
        {say('coach.clicks', { count: clicks.length })}
        {zini !== undefined && zini < clicks.length && (
          <small>{say('coach.allowed', { count: zini })}</small>
        )}
      </h3>
      <ul class="findings">
        {LAPSE_KINDS.map((kind) => {
          const lost = clicksLost(lapses.filter((lapse) => lapse.kind === kind));
          return (
            lost > 0 && (
              <li>
                <button
                  type="button"
                  class="quiet"
                  aria-pressed={topic === kind}
                  onClick={({ currentTarget }) => {
                    onChoose(kind);
                    // On a phone the board is above this, and by now out of view.
                    currentTarget.closest('.screen')!.scrollTo({ top: 0 });
                  }}
                >
                  <Mark kind={markOfTopic(kind)} />
                  <span>{say(LAPSE_NAMES[kind])}</span>
                  <b>{formatCount(lost)}</b>
                </button>
              </li>
            )
          );
        })}
      </ul>
      {rest > 0 && <p>{say('coach.route', { count: rest })}</p>}
    </section>
  );
}
