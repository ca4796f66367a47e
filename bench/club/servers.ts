import { once } from 'node:events';
import { startHost, startServer } from '../../test/club/process.ts';

/** Answers the benchmark's questions from inside a server, and ends it if the benchmark has died. */
const PROBE = `if (process.send) process.on('disconnect', () => process.exit(1)).on('message', (collects) => {
  if (collects) gc();
  process.send({ ...process.cpuUsage(), ...process.memoryUsage() });
})`;
const NODE_FLAGS = ['--expose-gc', `--import=data:text/javascript,${encodeURIComponent(PROBE)}`];

function probed(server) {
  const ask = async (collects) =>
    (server.child.send(collects), await once(server.child, 'message'))[0];
  return {
    ...server,
    /** Of all its threads. */
    processorMs: () => ask(false).then(({ user, system }) => (user + system) / 1000),
    /** After collecting its garbage. */
    megabytes: () =>
      ask(true).then(({ rss, heapUsed }) => ({ all: rss / 1e6, heap: heapUsed / 1e6 })),
  };
}

export async function clubServer(database) {
  return probed(await startHost([...NODE_FLAGS, 'dist/cli/main.js'], ['--database', database]));
}

export async function echoServer() {
  return probed(await startServer([...NODE_FLAGS, process.argv[1], 'echo-server']));
}
