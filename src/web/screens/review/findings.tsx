import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Finding, FindingKind } from '../../../coach/findings.ts';
import { say } from '../../platform/language.ts';
import { Icon } from '../../ui/icon.tsx';
import { Failure } from '../../widgets/failure.tsx';
import { Mark } from './mark.tsx';
import { markOfTopic, type Topic } from './topics.ts';
import type { Coach } from './use-coach.ts';
import './findings.css';

/** What the coach's tab leads with. */
export function CoachLead({ coach }: { coach: Coach }): JSX.Element {
  const { coaching, retry } = coach;
  if (retry) return <Failure retry={retry} />;
  if (!coaching?.findings.length)
    return <h3>{say(coaching ? 'coach.noFindings' : 'review.reviewing')}</h3>;
  return <Findings findings={coaching.findings} chosen={coach} onChoose={coach.toggle} />;
}

interface FindingsProps {
  findings: readonly Finding[];
  /** Given where the findings are switches, and not links to the coach. */
  chosen?: { readonly topic: Topic };
  onChoose: (topic: FindingKind) => void;
}

/** What cost a game the most time. Each leads to its detail. */
export function Findings({ findings, chosen, onChoose }: FindingsProps): JSX.Element {
  const list = useRef<HTMLUListElement>(null);
  // The link that led here has left the page, and taken the focus with it.
  useLayoutEffect(() => {
    if (document.activeElement === document.body)
      list.current!.querySelector<HTMLElement>('[aria-pressed=true]')?.focus();
  }, []);
  return (
    <ul ref={list} class="findings" aria-label={say('coach.findings')}>
      {findings.map(({ kind, message }) => (
        <li>
          <button
            type="button"
            class="quiet"
            aria-pressed={chosen && chosen.topic === kind}
            onClick={() => onChoose(kind)}
          >
            <Mark kind={markOfTopic(kind)} />
            <span>{say(message)}</span>
            {!chosen && <Icon name="forward" />}
          </button>
        </li>
      ))}
    </ul>
  );
}
