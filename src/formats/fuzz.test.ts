import { expect, test } from 'vitest';
import { Fuzzer } from '../../test/fuzz/fuzzer.ts';
import { PARSERS } from '../../test/fuzz/parsers.ts';

test.each(Object.entries(PARSERS))('damaged %s is read or refused', async (name, parser) => {
  const fuzzer = new Fuzzer({ ...parser, largeSamples: [] }, name);
  for (let round = 0; round < (parser.rounds ?? 600); round++) await fuzzer.round();
  expect(fuzzer.accepted).toBeGreaterThan(0);
  expect(fuzzer.refused).toBeGreaterThan(0);
});
