// Picture files, and the pixels behind them, which a PNG's checksums would keep from all damage.

import { decodePicture } from '../../src/cli/decode-picture.ts';
import { positionRead } from '../../src/picture/position.ts';
import { readPicture } from '../../src/picture/read-picture.ts';
import { drawBoard, pixelsOf } from '../pictures.ts';

const ROWS = ['1F101H', '11101H', '00012H', '0002HH', '0002HH'];
const BOARDS = [1, 2, 3].map((look) => drawBoard(ROWS, { seed: `look ${look}`, pitch: 14 }));

const pictureFile = {
  samples: ['png', 'jpeg'].map((format) => BOARDS[0].toBuffer(`image/${format}`)),
  rounds: 150,
  parse: decodePicture,
  use({ width, height, data }) {
    if (data.length !== width * height * 4) throw new Error('The pixels do not fill the picture.');
  },
};

/** The width, two corners to place the grid by unless the first is 0, and then the pixels. */
const HEAD_BYTES = 5;

const pixels = {
  samples: BOARDS.map((board, index) =>
    Buffer.concat([
      Buffer.of(board.width, index && 20, 46, 104, 116),
      Buffer.from(pixelsOf(board).data),
    ]),
  ),
  rounds: 20,
  parse(bytes) {
    const [width, left, top, right, bottom] = bytes;
    const height = Math.floor((bytes.length - HEAD_BYTES) / (4 * width));
    const data = bytes.subarray(HEAD_BYTES, HEAD_BYTES + 4 * width * height);
    const corners = [
      [left, top],
      [right, bottom],
    ];
    return readPicture({ width, height, data }, left ? { corners } : {});
  },
  use(reading) {
    const { width, height, tiles } = positionRead(reading);
    if (tiles.length !== width * height || tiles.some(Number.isNaN))
      throw new Error('A cell has no tile.');
  },
};

export const PICTURE_PARSERS = { pictureFile, pixels };
