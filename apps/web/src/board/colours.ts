import type { CSSProperties } from 'react';

const DARK_INK = '#20180f';
const LIGHT_INK = '#ffffff';

/** Fill and ink from 2 to 2048. Each is deeper than the last, from cream through red to blue, until gold. */
const ENAMELS: readonly (readonly [string, string])[] = [
  ['#f7f2e4', DARK_INK],
  ['#f5dfa3', DARK_INK],
  ['#ffc562', DARK_INK],
  ['#ff9d3c', DARK_INK],
  ['#fa6e42', DARK_INK],
  ['#d92f35', LIGHT_INK],
  ['#c41d73', LIGHT_INK],
  ['#9d22ad', LIGHT_INK],
  ['#6c2fd6', LIGHT_INK],
  ['#2546d8', LIGHT_INK],
  ['#ffdd2e', DARK_INK],
];

/** Past 2048 tiles are dark and ringed. Their hues go the same way round, in a new shade each lap. */
const HUES = 7;
const FIRST_HUE = 75;
const SHADES: readonly (readonly [string, string])[] = [
  ['0.27 0.08', '0.8 0.17'],
  ['0.12 0.02', '0.72 0.19'],
  ['0.93 0.08', '0.42 0.17'],
  ['0.46 0.17', '0.98 0.03'],
  ['0.78 0.16', '0.22 0.07'],
];

export function tileColours(value: number): CSSProperties {
  const rank = Math.round(Math.log2(value)) - 1;
  if (rank < ENAMELS.length) return { backgroundColor: ENAMELS[rank][0], color: ENAMELS[rank][1] };
  const step = rank - ENAMELS.length;
  const hue = FIRST_HUE - (360 * (step % HUES)) / HUES;
  const [fill, ink] = SHADES[Math.floor(step / HUES) % SHADES.length];
  return {
    backgroundColor: `oklch(${fill} ${hue})`,
    color: `oklch(${ink} ${hue})`,
    '--ring': 'currentColor',
  };
}
