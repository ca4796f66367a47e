import './ui/theme.css';
import './ui/controls.css';
import { start } from './app/start.tsx';

void start();
