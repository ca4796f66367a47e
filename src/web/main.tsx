import './ui/theme.css';
import './ui/controls.css';
import { render } from 'preact';
import { App } from './app/app.tsx';
import { bindShortcuts } from './app/shortcuts.ts';
import { pauseWhenAway } from './play/auto-pause.ts';
import { startGame } from './play/current.ts';
import { followLinks } from './play/links.ts';
import { loadSettings, settings } from './settings/settings.ts';

await loadSettings();
startGame(settings.value.size);
followLinks();
pauseWhenAway();
bindShortcuts();
render(<App />, document.body);
