import { readBoard, writeBoardCode } from '@kibitz/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPlainBoard } from '../../apps/cli/src/protocol/plain-board.ts';

const side = fc.oneof(fc.constant(4), fc.integer({ min: 2, max: 6 }));
const tile = fc.oneof(
  fc.constantFrom(0, 2, 4),
  fc.integer({ min: 1, max: 17 }).map((exponent) => 2 ** exponent),
);
const boards = fc.tuple(side, side).chain(([rows, cols]) => {
  const row = fc.array(tile, { minLength: cols, maxLength: cols });
  return fc.array(row, { minLength: rows, maxLength: rows });
});
const FORMS = {
  json: (board) => JSON.stringify(board).replaceAll(',', ', '),
  rows: (board) => board.map((row) => row.join(' ')).join('/'),
  dots: (board) => board.map((row) => row.map((cell) => cell || '.').join(' ')).join(' / '),
  commas: (board) => board.join(),
  spaces: (board) => board.flat().join(' '),
  code: writeBoardCode,
  run: (board) => writeBoardCode(board).replaceAll('/', '').toUpperCase(),
};

test.each(Object.keys(FORMS))(
  "the engine command's quick reading of %s is the reader's",
  (form) => {
    const samples = fc.sample(boards, { seed: 1, numRuns: 500 }).map(FORMS[form]);
    const texts = [...samples, '1024/2048/4096/8192', '2 3/4 4', '2 2/4', '2 2/ 4 4/'];
    const quick = texts.filter(readPlainBoard);
    expect(quick.length).toBeGreaterThan(50);
    for (const text of quick) expect(readPlainBoard(text), text).toEqual(readBoard(text));
  },
);
