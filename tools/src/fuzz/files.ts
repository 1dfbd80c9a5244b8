import { crc32 } from 'node:zlib';
import { DIRECTIONS, type Engine, type Game, writeGame, writeGameUpdate } from '@kibitz/engine';
import fc from 'fast-check';

type Mutation = (text: string) => string;

/** Pieces that mean something in one format or another. */
const PIECES = [
  ...' \t\n\r\0/,;|.-_:"\'[]{}<>=!+px─│¾ƒ\x1b\ufeff\u202e\ud800',
  ...['0', '2', '1,024', '128k', '1e999', '9'.repeat(30), String(2 ** 48), 'null', '```\n'],
  ...['kibitz 1\n', 'replay', '4x4-1_', '0x0', 'Score: 4\n', '1. Your move:', '"__proto__":'],
  ...[
    'None',
    '[2]',
    '//',
    '(',
    ')',
    '|-|-|\n',
    '#seed=',
    '&',
    '"ply":"load"',
    '\x80',
    '\x82',
    '\xff',
  ],
];

/** The bytes of a 2048next replay on 2×3, with a record of every kind. */
const NEXT_BYTES =
  'RPL1\x23\x09\x02\x81\x01\x00\x02\x83\x02\x04pow2\x01\x09\x80\x05\x57\x09\x82\x03\x00\x00\x16' +
  '\x85\x01\x00\x00\x09\x17\x09\x81\x01\x05\x84';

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
  // Damage to the text of such a replay would never get past its checksum.
  const resealed = fc
    .array(mutation, { maxLength: 2 })
    .map((mutations) => sealNext(mutations.reduce((text, mutate) => mutate(text), NEXT_BYTES)));
  const noise = fc.oneof(pieces(40), fc.uint8Array({ maxLength: 60 }));
  return fc.oneof({ arbitrary: mutated, weight: 8 }, resealed, { arbitrary: noise, weight: 2 });
}

/** A 2048next replay of these bytes, each given as a character. */
export function sealNext(bytes: string): string {
  const body = Buffer.from(bytes, 'latin1');
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(crc32(body));
  return `REPLAY_v1RPL_B64_${Buffer.concat([body, checksum]).toString('base64')}`;
}

function andstatusGame(): string {
  const place = (piece: number, x: number, y: number): object => ({
    moves: [{ first: { piece, square: { x, y } } }],
  });
  const objects = [
    { finalBoard: { pieces: [2, 0, 0, 2] }, type: 'org.andstatus.game2048:GameRecord:2' },
    { ply: 'load', moves: [{ board: { pieces: [1, 0, 0, 0], score: 0 } }] },
    place(1, 1, 0),
    { player: 'user', ply: 'left' },
    place(2, 1, 1),
  ];
  return objects.map((object) => JSON.stringify(object)).join('');
}

export function soundFiles(engine: Engine): string[] {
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
    '0x102114322fff3fff',
    '120f345f678fffff',
    'https://2048verse.com/p/0010200043108652',
    '# [[np.int64(2), __],\n#  [np.int64(4), __]]',
    '8:0,0:0,\n2:1,4:0,\n[28:9]\n',
    sealNext(NEXT_BYTES),
    andstatusGame(),
    'https://example.org/#board=01/20&seed=3&fours=0.5',
    'array([[0, 2],\n       [None, 4]], dtype=int8)',
    '| | |\n|---|---|\n| [2] | x |\n| 4 | 8 |\nscore 12',
    '2 2\n0 2\n4 0\n12\n',
    '0x12013424561231',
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
