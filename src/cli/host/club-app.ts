import { readFile } from 'node:fs/promises';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { appListener, type Substitute } from '../server.ts';

/** All that tells the page that it is at a club. */
const MARK = '<meta name="surefoot-club" content="" />';

/** The page must be as new as its server, so this removes any worker that would keep an old one. */
const NO_SERVICE_WORKER = 'skipWaiting();\nonactivate = () => registration.unregister();\n';

export async function clubApp(folder: string): Promise<RequestListener> {
  const html = await readFile(join(folder, 'index.html'), 'utf8');
  const page = { type: 'text/html', text: html.replace('<title>', `${MARK}\n    <title>`) };
  const substitutes = new Map<string, Substitute>([
    ['/', page],
    ['/index.html', page],
    ['/sw.js', { type: 'text/javascript', text: NO_SERVICE_WORKER }],
  ]);
  return appListener(folder, substitutes);
}
