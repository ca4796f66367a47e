// The kinds of row that Settings is made of: a name at one end, and its control at the other.

import type { ComponentChildren, JSX } from 'preact';
import type { MessageId } from '../../../messages/message.ts';
import { useData } from '../../data/data.ts';
import type { Settings } from '../../data/settings/schema.ts';
import { say } from '../../platform/language.ts';
import { Segments } from '../../ui/segments.tsx';

type NameOf<Value> = {
  [Name in keyof Settings]: Settings[Name] extends Value ? Name : never;
}[keyof Settings];

export function Group({
  title,
  children,
}: {
  title: MessageId;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="settings card" aria-label={say(title)}>
      <h3>{say(title)}</h3>
      {children}
    </section>
  );
}

interface SwitchProps {
  label: MessageId;
  detail?: MessageId;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, detail, checked, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="setting">
      <span>
        {say(label)} {detail && <small>{say(detail)}</small>}
      </span>
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

export function SettingSwitch({
  name,
  ...words
}: { name: NameOf<boolean> } & Pick<SwitchProps, 'label' | 'detail'>): JSX.Element {
  const { settings, changeSettings } = useData();
  return (
    <Switch
      {...words}
      checked={settings.value[name]}
      onChange={(checked) => changeSettings({ [name]: checked })}
    />
  );
}

export function SettingChoice<Name extends NameOf<string>>({
  name,
  label,
  options,
}: {
  name: Name;
  label: MessageId;
  options: Record<Settings[Name], MessageId>;
}): JSX.Element {
  const { settings, changeSettings } = useData();
  return (
    <div class="setting">
      <span>{say(label)}</span>
      <Segments
        label={say(label)}
        options={Object.entries<MessageId>(options).map(([value, id]) => ({
          value,
          label: say(id),
        }))}
        value={settings.value[name]}
        onChange={(chosen) => changeSettings({ [name]: chosen })}
      />
    </div>
  );
}

interface SliderProps {
  label: MessageId;
  /** The value with its unit. */
  reading: string;
  value: number;
  min: number;
  max: number;
  step: number;
  onChange: (value: number) => void;
}

export function Slider({ label, reading, onChange, ...range }: SliderProps): JSX.Element {
  return (
    <label class="setting">
      <span>
        {say(label)} <small>{reading}</small>
      </span>
      <input
        type="range"
        {...range}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}
