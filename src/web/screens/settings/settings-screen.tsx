import type { JSX } from 'preact';
import { CELL_SIZES } from '../../board/sizing.ts';
import { useData } from '../../data/data.ts';
import { HOLD_MS } from '../../data/settings/schema.ts';
import { say } from '../../platform/language.ts';
import { useCommands } from '../../ui/commands.ts';
import { Screen } from '../../ui/screen.tsx';
import { LanguageRow } from './language.tsx';
import { Group, SettingChoice, SettingSwitch, Slider, Switch } from './rows.tsx';
import './settings.css';

/** Where the slider starts: the cells of most other programs, at their usual zoom. */
const USUAL_CELL_SIZE = 24;

export function SettingsScreen(): JSX.Element {
  return (
    <Screen title={say('command.settings')} size="wide">
      <div class="settings-groups">
        <Appearance />
        <Group title="settings.playing">
          <SettingSwitch name="showClock" label="settings.showClock" />
          <SettingSwitch
            name="counters"
            label="settings.counters"
            detail="settings.counters.detail"
          />
          <SettingSwitch name="sound" label="settings.sound" />
          <SettingSwitch name="pauseOnBlur" label="settings.pauseOnBlur" />
        </Group>
        <Controls />
        <Group title="settings.rules">
          <SettingSwitch
            name="questionMarks"
            label="settings.questionMarks"
            detail="settings.questionMarks.detail"
          />
          <SettingSwitch
            name="winByFlags"
            label="settings.winByFlags"
            detail="settings.winByFlags.detail"
          />
          <SettingSwitch
            name="flagsObvious"
            label="settings.flagsObvious"
            detail="settings.flagsObvious.detail"
          />
          <SettingSwitch name="askBeforeAids" label="settings.askBeforeAids" />
        </Group>
      </div>
    </Screen>
  );
}

function Appearance(): JSX.Element {
  const { settings, changeSettings } = useData();
  const { cellSize, look } = settings.value;
  return (
    <Group title="settings.appearance">
      <LanguageRow />
      <SettingChoice
        name="look"
        label="settings.look"
        options={{ modern: 'settings.modern', classic: 'settings.classic' }}
      />
      <fieldset disabled={look === 'classic'}>
        <SettingChoice
          name="theme"
          label="settings.theme"
          options={{ system: 'settings.system', light: 'settings.light', dark: 'settings.dark' }}
        />
      </fieldset>
      <Switch
        label="settings.fixedCells"
        detail="settings.fixedCells.detail"
        checked={cellSize !== 'auto'}
        onChange={(fixed) =>
          changeSettings({ cellSize: fixed ? USUAL_CELL_SIZE : 'auto', fit: false })
        }
      />
      {cellSize !== 'auto' && (
        <Slider
          label="settings.cellSize"
          reading={say('settings.pixels', { count: cellSize })}
          {...CELL_SIZES}
          step={1}
          value={cellSize}
          onChange={(size) => changeSettings({ cellSize: size, fit: false })}
        />
      )}
    </Group>
  );
}

function Controls(): JSX.Element {
  const { settings, changeSettings, device } = useData();
  const { keys } = useCommands();
  const { holdMs } = settings.value;
  return (
    <Group title="settings.controls">
      <SettingChoice
        name="device"
        label="settings.device"
        options={{
          automatic: 'settings.automatic',
          mouse: 'settings.mouse',
          trackpad: 'settings.trackpad',
          touch: 'settings.touch',
        }}
      />
      {device.value === 'mouse' && (
        <SettingSwitch name="clickChords" label="settings.clickChords" />
      )}
      <Slider
        label="settings.holdTime"
        reading={say('settings.milliseconds', { count: holdMs })}
        {...HOLD_MS}
        step={10}
        value={holdMs}
        onChange={(ms) => changeSettings({ holdMs: ms })}
      />
      <SettingSwitch name="keysAtPointer" label="settings.keysAtPointer" />
      <div class="setting">
        <span>{say('command.keys')}</span>
        <button type="button" onClick={keys.run}>
          {say('settings.changeKeys')}
        </button>
      </div>
    </Group>
  );
}
