import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtCommand } from '../../test/command.ts';

const { folder, run } = builtCommand();

const EXAMPLE = /```console\n\$ (?:printf '(.*?)' \| )?surefoot (.*?)\n(.*?)```/gs;
const examples = Array.from(
  readFileSync('docs/command.md', 'utf8').matchAll(EXAMPLE),
  ([, input, words, output]) => ({ input, words, output }),
);

const withoutSpeed = (text) => text.replace(/.*games a second.*/, '').trim();

test.each(examples)(
  'the manual shows what `surefoot $words` prints',
  ({ input, words, output }) => {
    copyFileSync('docs/game.surefoot', join(folder, 'game.surefoot'));
    const { status, stdout, stderr } = run(words.split(' '), input?.replaceAll('\\n', '\n'));
    expect([status, withoutSpeed(stdout + stderr)]).toEqual([0, withoutSpeed(output)]);
  },
);
