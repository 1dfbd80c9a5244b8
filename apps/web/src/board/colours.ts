import type { CSSProperties } from 'react';

const DARK_INK = '#20180f';
const LIGHT_INK = '#ffffff';

/** Fill and ink from 2 to 2048. */
const ENAMELS: readonly (readonly [string, string])[] = [
  ['#f7f2e4', DARK_INK],
  ['#efd9a2', DARK_INK],
  ['#ffb454', DARK_INK],
  ['#ff8555', DARK_INK],
  ['#d63a3a', LIGHT_INK],
  ['#ff9ec4', DARK_INK],
  ['#a23bc2', LIGHT_INK],
  ['#b3abff', DARK_INK],
  ['#2f6be0', LIGHT_INK],
  ['#5fe0cb', DARK_INK],
  ['#ffdd2e', DARK_INK],
];

/** Past 2048 tiles are ringed. They take nine hues in long strides, in a new shade each lap. */
const HUES = 9;
const HUE_STRIDE = 160;
const SHADES: readonly (readonly [string, string])[] = [
  ['0.25 0.06', '0.86 0.14'],
  ['0.93 0.06', '0.38 0.14'],
  ['0.44 0.14', '0.98 0.02'],
  ['0.78 0.14', '0.22 0.05'],
  ['0.12 0.01', '0.74 0.18'],
];

export function tileColours(value: number): CSSProperties {
  const rank = Math.round(Math.log2(value)) - 1;
  if (rank < ENAMELS.length) return { backgroundColor: ENAMELS[rank][0], color: ENAMELS[rank][1] };
  const step = rank - ENAMELS.length;
  const hue = (20 + step * HUE_STRIDE) % 360;
  const [fill, ink] = SHADES[Math.floor(step / HUES) % SHADES.length];
  return {
    backgroundColor: `oklch(${fill} ${hue})`,
    color: `oklch(${ink} ${hue})`,
    '--ring': 'currentColor',
  };
}
