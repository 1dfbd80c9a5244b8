import chalk, { backgroundColorNames, type ChalkInstance, foregroundColorNames } from 'chalk';

/** A number from the 256-colour table, or from its first 16 on a terminal that has no more. */
export type Colour = number;

export interface Palette {
  readonly frame: Colour;
  readonly empty: Colour;
  readonly faint: Colour;
  /** The face and the digits of each tile from 2 up. Past the end, the list starts again at 8. */
  readonly tiles: readonly (readonly [Colour, Colour])[];
}

/** Text takes the terminal's own colours, which suit its background. */
export const ACCENT = 'cyan';

const dark = (face: Colour): [Colour, Colour] => [face, 16];
const light = (face: Colour): [Colour, Colour] => [face, 231];

/** Once round the colour wheel, then again in deep shades. */
const RICH: Palette = {
  frame: 235,
  empty: 238,
  faint: 246,
  tiles: [
    ...[255, 223, 215, 202].map(dark),
    ...[167, 124].map(light),
    ...[221, 149, 41, 80].map(dark),
    ...[26, 99].map(light),
    dark(213),
    ...[125, 94, 28, 24, 55, 52, 58].map(light),
  ],
};

const BASIC: Palette = {
  frame: 0,
  empty: 0,
  faint: 7,
  tiles: [7, 3, 1, 5, 4, 6, 2, 11, 9, 13, 12, 14, 10].map((face) => [
    face,
    [1, 4, 5].includes(face) ? 15 : 0,
  ]),
};

/** Chalk's names in the table's order, once the two that repeat bright black are left out. */
const BASIC_FORE = foregroundColorNames.filter((name) => !/gr[ae]y/i.test(name));
const BASIC_BACK = backgroundColorNames.filter((name) => !/gr[ae]y/i.test(name));

/** Chalk, which colours Ink's text too, overlooks `NO_COLOR` and takes `CI` to mean no screen. */
export function chooseColours(stdout: NodeJS.WriteStream): void {
  const { CI: _ci, NO_COLOR, ...env } = process.env;
  const depth = NO_COLOR ? 1 : stdout.getColorDepth(env);
  chalk.level = depth >= 8 ? 2 : depth >= 4 ? 1 : 0;
}

/** Undefined where there is to be no colour. */
export function currentPalette(): Palette | undefined {
  return [undefined, BASIC, RICH, RICH][chalk.level];
}

export function tileColours({ tiles }: Palette, value: number): readonly [Colour, Colour] {
  const rank = Math.round(Math.log2(value)) - 1;
  return tiles[rank < 2 ? rank : 2 + ((rank - 2) % (tiles.length - 2))];
}

export function pen(fore: Colour, back: Colour): ChalkInstance {
  if (chalk.level > 1) return chalk.ansi256(fore).bgAnsi256(back);
  return chalk[BASIC_FORE[fore]][BASIC_BACK[back]];
}
