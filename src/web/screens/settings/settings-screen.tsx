import type { JSX } from 'preact';
import { Screen } from '../../ui/screen.tsx';
import { Choice, Toggle } from '../../ui/fields.tsx';
import { HOLD_MS, type Settings } from '../../data/settings/schema.ts';
import { useData } from '../../data/data.ts';

type Switch = {
  [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
}[keyof Settings];

const LOOKS = [
  { value: 'modern', label: 'Modern', detail: 'Light or dark, as your system is' },
  { value: 'classic', label: 'Classic', detail: 'Grey bevels, red counters' },
] as const;

const DEVICE_OPTIONS = [
  { value: 'automatic', label: 'Automatic', detail: 'Suits this screen' },
  { value: 'mouse', label: 'Mouse', detail: 'Two or three buttons' },
  { value: 'trackpad', label: 'Trackpad', detail: 'Two fingers flag' },
  { value: 'touch', label: 'Touch', detail: 'Tap and hold, large cells' },
] as const;

export function SettingsScreen(): JSX.Element {
  const { settings, changeSettings, device } = useData();
  const current = settings.value;
  return (
    <Screen title="Settings">
      <div class="stack">
        <Choice
          first
          legend="Look"
          options={LOOKS}
          value={current.look}
          onChange={(look) => changeSettings({ look })}
        />
        <Choice
          legend="Device"
          options={DEVICE_OPTIONS}
          value={current.device}
          onChange={(chosen) => changeSettings({ device: chosen })}
        />
        <fieldset>
          <legend>Input</legend>
          {device.value === 'mouse' && (
            <SettingToggle
              name="clickChords"
              label="Chord with a click on a number"
              detail="Both buttons, the middle one, Shift+click and a double-click always do."
            />
          )}
          <SettingToggle
            name="keysAtPointer"
            label="Keys act at the pointer"
            detail="Open and flag the cell under the mouse from the keyboard."
          />
          <HoldTime />
        </fieldset>
        <fieldset>
          <legend>Rules</legend>
          <SettingToggle
            name="questionMarks"
            label="Question marks"
            detail="Marking a flag again turns it into a question mark."
          />
          <SettingToggle
            name="winByFlags"
            label="Win by flags"
            detail="Flagging exactly the mines also wins. A game under way keeps its rule."
          />
          <SettingToggle
            name="askBeforeAids"
            label="Ask before a hint, the odds or undo"
            detail="Each makes a ranked game practice."
          />
        </fieldset>
        <fieldset>
          <legend>Clock</legend>
          <SettingToggle name="showClock" label="Show the clock while playing" />
          <SettingToggle
            name="pauseOnBlur"
            label="Pause when the window loses focus"
            detail="A hidden tab always pauses."
          />
        </fieldset>
      </div>
    </Screen>
  );
}

function SettingToggle({
  name,
  ...caption
}: {
  name: Switch;
  label: string;
  detail?: string;
}): JSX.Element {
  const { settings, changeSettings } = useData();
  return (
    <Toggle
      {...caption}
      checked={settings.value[name]}
      onChange={(checked) => changeSettings({ [name]: checked })}
    />
  );
}

function HoldTime(): JSX.Element {
  const { settings, changeSettings } = useData();
  const { holdMs } = settings.value;
  return (
    <label class="field">
      Hold time for a finger: {holdMs} ms
      <input
        type="range"
        {...HOLD_MS}
        step={10}
        value={holdMs}
        onInput={(event) => changeSettings({ holdMs: event.currentTarget.valueAsNumber })}
      />
    </label>
  );
}
