import { DIRECTIONS, type Engine, type Game, writeGame, writeGameUpdate } from '@kibitz/engine';
import fc from 'fast-check';

type Mutation = (text: string) => string;

/** Pieces that mean something in one format or another. */
const PIECES = [
  ...' \t\n\r\0/,;|.-_:"\'[]{}<>=!+px─│¾ƒ\x1b\ufeff\u202e\ud800',
  ...['0', '2', '1,024', '128k', '1e999', '9'.repeat(30), String(2 ** 48), 'null', '```\n'],
  ...['kibitz 1\n', 'replay', '4x4-1_', '0x0', 'Score: 4\n', '1. Your move:', '"__proto__":'],
];

const ENCODINGS: ((text: string) => string | Uint8Array)[] = [
  (text) => text,
  (text) => Buffer.from(text),
  (text) => Buffer.from(text, 'latin1'),
  (text) => Buffer.from(text, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16().subarray(0, -1),
];

/** Sound files of every format with a few things broken, and now and then plain noise. */
export function damagedFiles(engine: Engine): fc.Arbitrary<string | Uint8Array> {
  const pieces = (maxLength: number): fc.Arbitrary<string> =>
    fc.string({ unit: fc.constantFrom(...PIECES), maxLength });
  const mutation = fc
    .tuple(
      fc.nat(),
      fc.oneof(fc.nat(3), fc.nat(200)),
      fc.oneof(pieces(3), fc.string({ maxLength: 2 })),
    )
    .map(([place, removed, inserted]): Mutation => {
      return (text) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + inserted + text.slice(at + removed);
      };
    });
  const mutated = fc
    .tuple(
      fc.constantFrom(...soundFiles(engine)),
      fc.array(mutation, { maxLength: 4 }),
      fc.constantFrom(...ENCODINGS),
    )
    .map(([file, mutations, encode]) =>
      encode(mutations.reduce((text, mutate) => mutate(text), file)),
    );
  return fc.oneof({ arbitrary: mutated, weight: 8 }, pieces(40), fc.uint8Array({ maxLength: 60 }));
}

function soundFiles(engine: Engine): string[] {
  const play = (start: Game): Game =>
    Array.from({ length: 40 }, (_, turn) => DIRECTIONS[turn % 4]).reduce(
      (game, way) => game.move(way),
      start,
    );
  const game = play(engine.newGame({ seed: 1, size: { rows: 3, cols: 6 } }));
  const edited = play(game.undo().place(2, 64)).undo();
  const tile = { position: { x: 1, y: 0 }, value: 8 };
  return [
    writeGame(game) + writeGameUpdate(game, edited),
    writeGame(game, 'verse'),
    'replay_:-Émè&!Eù"E`I%C',
    'replay2x2$% ',
    JSON.stringify({
      grid: {
        size: 2,
        cells: [
          [null, null],
          [tile, null],
        ],
      },
      score: 12,
    }),
    JSON.stringify(game.board),
    'My board\n2,,4\n1024,8,\n,,2\n',
    '2 4 . 8 / 1,024 - _ 2',
    'Score: 8\n┌─┬─┐\n│2│ │\n├─┼─┤\n│4│8│\n└─┴─┘\n\n3. Your move: ',
    'EDC1BA9187611110',
    '0010/2000/4310/zz52',
  ];
}
