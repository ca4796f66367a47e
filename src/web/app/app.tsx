import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { OpenDialogs } from '../ui/contained.tsx';
import { Notice } from '../ui/notice.tsx';
import { Status } from '../ui/status.tsx';
import { Crash } from './crash.tsx';
import { CurrentScreen } from './routes.tsx';
import { TopBar } from './top-bar.tsx';
import './app.css';

export function App(): JSX.Element {
  const [error, retry] = useErrorBoundary(console.error) as [unknown, () => void];
  return error ? <Crash retry={retry} /> : <Screens />;
}

function Screens(): JSX.Element {
  return (
    <>
      <TopBar />
      <CurrentScreen />
      <Status />
      <Notice />
      <OpenDialogs />
    </>
  );
}
