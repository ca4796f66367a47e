import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const REPORT_USAGE = `process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

/** Runs the built command. The time is that of the processor, with the start of Node and every thread. */
export function runCommand(words, folder, stdin = 'ignore') {
  const preload = `--import=data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`;
  const args = [preload, resolve('dist/cli/main.js'), ...words];
  const options = { cwd: folder, encoding: 'utf8', stdio: [stdin, 'ignore', 'pipe'] };
  const { status, stderr } = spawnSync(process.execPath, args, options);
  const lines = stderr.trim().split('\n');
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(lines.pop());
  const seconds = (userCPUTime + systemCPUTime) / 1e6;
  return { status, message: lines.join(' '), seconds, megabytes: Math.round(maxRSS / 1024) };
}

/** Runs it on `count` files, taking the names in turn. */
export function measureCommand(words, folder, names, count) {
  const files = Array.from({ length: count }, (_, index) => names[index % names.length]);
  const result = runCommand([...words, ...files], folder);
  if (result.status !== 0) throw new Error(`${words[0]} failed: ${result.message}`);
  return result;
}

/** Nothing unless SUREFOOT_CORPUS is set. */
export function publicExpertRecordings() {
  if (!process.env.SUREFOOT_CORPUS) return undefined;
  const folder = join(process.env.SUREFOOT_CORPUS, 'replays');
  const expected = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
  const isExpert = (name) => expected[name].outcome && expected[name].mines === 99;
  return { folder, names: Object.keys(expected).filter(isExpert) };
}
