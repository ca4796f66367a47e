import { expect, test } from 'vitest';
import { decodeName } from './names.ts';

test.each([
  // Windows-1252
  ['Grünbär Søl', '4772fc6e62e4722053f86c'],
  ['Hämäläinen', '48e46de46ce4696e656e'],
  ['Jääskeläinen', '4ae4e4736b656ce4696e656e'],
  ['Conceição', '436f6e636569e7e36f'],
  ['Ölund', 'd66c756e64'],
  ['Þórður', 'def372f07572'],
  ['MÜLLER', '4ddc4c4c4552'],
  ['Müßig', '4dfcdf6967'],
  ['O’Néill', '4f924ee9696c6c'],
  ['Šimon', '8a696d6f6e'],
  ['René', '52656ee9'],
  // GBK
  ['玩家', 'cde6bcd2'],
  ['王tom', 'cdf5746f6d'],
  ['Tom 琦', '546f6d20e7f9'],
  ['xin鑫', '78696ef6ce'],
  ['陳謝明', 'ea90d678c3f7'],
  ['張', '8f88'],
  ['扫雷 123', 'c9a8c0d720313233'],
])('%s is read from its code page, and from UTF-8', (name, hex) => {
  expect(decodeName(Buffer.from(hex, 'hex'))).toBe(name);
  expect(decodeName(Buffer.from(name))).toBe(name);
});
