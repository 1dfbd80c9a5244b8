import fc from 'fast-check';

const listOf = (item, length) => fc.array(item, { minLength: length, maxLength: length });
const pick = fc.constantFrom;

/** Mostly small squares, from nearly empty to full. */
export function boards(maxExponent) {
  const side = fc.oneof(fc.integer({ min: 2, max: 5 }), fc.integer({ min: 2, max: 12 }));
  const size = fc.oneof(
    side.map((rows) => [rows, rows]),
    fc.tuple(side, side),
  );
  return fc
    .tuple(size, pick(0, 1, 4, 20), pick(3, 11, maxExponent))
    .chain(([[rows, cols], gaps, top]) => {
      const tile = fc.integer({ min: 1, max: top }).map((exponent) => 2 ** exponent);
      const cell = fc.oneof(
        { arbitrary: fc.constant(0), weight: gaps },
        { arbitrary: tile, weight: 4 },
      );
      return listOf(listOf(cell, cols), rows);
    });
}

const lines = (rows, separator, start = '', end = '') =>
  rows.map((row) => start + row.join(separator) + end);
const padded = (rows, pad = 'padStart') => {
  const width = Math.max(...rows.flat().map((cell) => cell.length)) + 1;
  return rows.map((row) => row.map((cell) => cell[pad](width)));
};
const nested = (open, close, separator, between) => (rows) =>
  open + lines(rows, separator, open, close).join(between) + close;

function boxed(bar, stroke, joint, height) {
  return (rows) => {
    const cells = padded(rows);
    const across = (fill) => cells[0].map((cell) => fill.repeat(cell.length + 1));
    const [rule] = lines([across(stroke)], joint, joint, joint);
    const air = Array(height).fill(lines([across(' ')], bar, bar, bar)[0]);
    const bands = lines(cells, ` ${bar}`, bar, ` ${bar}`).flatMap((row) => [
      ...air,
      row,
      ...air,
      rule,
    ]);
    return [rule, ...bands].join('\n');
  };
}

function markdown(heading, stroke) {
  return (rows) => {
    const [top, ...rest] = heading ? [rows[0].map(heading), ...rows] : rows;
    return lines([top, top.map(() => stroke), ...rest], ' | ', '| ', ' |').join('\n');
  };
}

const MARKS = ['0', '.', '-', '_', '·', 'x'];
const BLANK_TOO = [...MARKS, '', '', ''];
const IN_CODE = ['0', '0', 'None', 'null'];
const separated = (separator, between) => (rows) => lines(rows, separator).join(between);

/** How each style prints rows of cells, and what it may write for an empty one. */
const STYLES = {
  spaces: [separated(' ', '\n'), MARKS],
  'double spacing': [separated('  ', '\n\n'), MARKS],
  'right-aligned': [(rows) => separated('', '\n')(padded(rows)), MARKS],
  'left-aligned': [(rows) => separated('', '\n')(padded(rows, 'padEnd')), MARKS],
  slashes: [separated(' ', ' / '), MARKS],
  commas: [separated(',', '\n'), BLANK_TOO],
  'commas and slashes': [separated(',', '/'), BLANK_TOO],
  'quoted fields': [(rows) => lines(rows, '","', '"', '"').join('\n'), BLANK_TOO],
  semicolons: [separated(';', '\n'), BLANK_TOO],
  tabs: [separated('\t', '\n'), BLANK_TOO],
  bars: [(rows) => lines(rows, ' | ', '| ', ' |').join('\n'), BLANK_TOO],
  'an ASCII box': [boxed('|', '-', '+', 0), BLANK_TOO],
  'a box': [boxed('│', '─', '┼', 0), BLANK_TOO],
  'a tall box': [boxed('|', '-', '+', 1), BLANK_TOO],
  Markdown: [markdown(undefined, ':-:'), MARKS],
  'Markdown with headings': [markdown((_, x) => 'ABCDEFGHIJKL'[x], '---'), MARKS],
  JSON: [nested('[', ']', ',', ','), ['0', 'null']],
  'indented JSON': [nested('[\n  ', '\n]', ',\n  ', ',\n'), ['0', 'null']],
  numpy: [(rows) => nested('[', ']', '', '\n ')(padded(rows)), ['0', '0.']],
  "numpy's repr": [(rows) => `array(${nested('[', ']', ', ', ',\n  ')(rows)}, dtype=int64)`, ['0']],
  tuples: [(rows) => `grid = ${nested('(', ')', ', ', ', ')(rows)}`, IN_CODE],
  C: [
    (rows) => `int board[${rows.length}][N] = ${nested('{', '}', ', ', ', // row\n')(rows)};`,
    ['0'],
  ],
  'a list a line': [(rows) => lines(rows, ', ', '[', ']').join('\n'), IN_CODE],
};

const TITLES = [
  'My board',
  'Score: 512',
  'Game 2 of 12/03/2026',
  'Board:',
  'stuck at move 128 today',
  '=====',
  '# 4x4',
];
const FOOTERS = [
  'Score: 16',
  'score 500 max 64 sum 164',
  'Game over!',
  'What should I play here, then?',
  '-----',
];

/** Changes to the cells that leave no sound board, at a given row and column. */
const DAMAGE = {
  'a lost cell': (row, x) => row.toSpliced(x, 1).map((cell) => cell || '0'),
  'a doubled cell': (row, x) => row.toSpliced(x, 0, row[x]),
  'a letter for a cell': (row, x) => row.with(x, 'o'),
  // One word in a row of blank fields is how a spreadsheet writes a title.
  'a word for a cell': (row, x) => row.with(x, row.filter(Boolean).length > 1 ? 'nan' : 'o'),
  'a number that is no tile': (row, x) => row.with(x, '6'),
  'a slip in a number': (row, x) => row.with(x, 'l6'),
  'a row of letters': (row) => row.map(() => 'o'),
  'a row with a remark': (row) => [
    ...row.slice(0, -1).map((cell) => cell || '0'),
    '2 and so on, as you see',
  ],
};

/** A board and a text of it. `damaged` texts have one fault, or hold the board twice. */
export function printedBoards({ damaged, exponents = false }) {
  const optional = (texts) => fc.option(pick(...texts), { nil: undefined, freq: 2 });
  const choices = fc.record({
    board: boards(48),
    style: pick(...Object.keys(STYLES)),
    mark: fc.nat(),
    title: optional(TITLES),
    footer: optional(FOOTERS),
    lineEnd: pick('\n', '\r\n'),
    damage: damaged ? pick('a second board', ...Object.keys(DAMAGE)) : fc.constant(undefined),
    place: fc.tuple(fc.oneof(pick(0, -1), fc.nat()), fc.nat()),
  });
  // Two boards that make a square together cannot be told from one with a blank line in it.
  const isPlain = ({ board, damage }) =>
    damage !== 'a second board' || board.length * 2 !== board[0].length;
  return choices
    .filter(isPlain)
    .map(({ board, style, mark, title, footer, lineEnd, damage, place: [y, x] }) => {
      const [print, marks] = STYLES[style];
      const rows = board.map((row) =>
        row.map((tile) =>
          String((exponents && tile ? Math.log2(tile) : tile) || marks[mark % marks.length]),
        ),
      );
      const row = rows.at(y % rows.length);
      const shown = DAMAGE[damage]
        ? rows.with(y % rows.length, DAMAGE[damage](row, x % row.length))
        : rows;
      const copies =
        damage === 'a second board' ? [print(shown), '', '', print(shown)] : [print(shown)];
      const text = [title, ...copies, footer].filter((part) => part !== undefined).join('\n');
      return { board, style, damage, text: text.replaceAll('\n', lineEnd) };
    });
}
