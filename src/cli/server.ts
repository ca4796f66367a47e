import { once } from 'node:events';
import { createServer, type RequestListener, type Server, type ServerResponse } from 'node:http';
import sirv from 'sirv';
import { CONTENT_POLICY } from './content-policy.ts';

/** Lets a second `surefoot` recognise the first. */
const SERVER_NAME = 'Surefoot';
const PROBE_TIMEOUT_MS = 2000;

/** What is served in place of a file. */
export interface Substitute {
  readonly type: string;
  readonly text: string;
}

export async function serve(folder: string, host: string, port: number): Promise<Server> {
  const server = createServer(appListener(folder));
  await once(server.listen(port, host), 'listening');
  return server;
}

/** Serves the files that are in `folder` now, and nothing else but `substitutes`, by their paths. */
export function appListener(
  folder: string,
  substitutes?: ReadonlyMap<string, Substitute>,
): RequestListener {
  // Outside its dev mode sirv answers from a list made at the start, so no path can lead elsewhere.
  const sendFile = sirv(folder, { etag: true, extensions: ['html'], setHeaders: setCaching });
  return (request, response) => {
    response.setHeader('Server', SERVER_NAME);
    response.setHeader('Content-Security-Policy', `${CONTENT_POLICY}; frame-ancestors 'self'`);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    const [path = ''] = (request.url ?? '').split('?');
    const substitute = substitutes?.get(path);
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (substitute) {
      setCaching(response, path);
      response.setHeader('Content-Type', `${substitute.type}; charset=utf-8`).end(substitute.text);
    } else sendFile(request, response);
  };
}

/** Assets carry a hash of their content in their name; the other files change with each release. */
function setCaching(response: ServerResponse, path: string): void {
  const lasting = path.startsWith('/assets/');
  response.setHeader('Cache-Control', lasting ? 'max-age=31536000, immutable' : 'no-cache');
}

export async function isSurefootAt(url: string): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(PROBE_TIMEOUT_MS);
    const response = await fetch(url, { method: 'HEAD', redirect: 'manual', signal });
    return response.headers.get('Server') === SERVER_NAME;
  } catch {
    return false;
  }
}
