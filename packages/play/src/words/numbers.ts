import type { Size } from '@kibitz/engine';

const UNITS = ['k', 'M', 'G', 'T'];
const DECIMALS = [0, 1, 2, 3, 4];

/** A tile's value, shortened in binary units (`128k`, `1M`) if it is wider than `width`. */
export function tileLabel(value: number, width: number): string {
  if (String(value).length <= width || value < 1024) return String(value);
  const power = Math.min(UNITS.length, Math.floor(Math.round(Math.log2(value)) / 10));
  return `${value / 1024 ** power}${UNITS[power - 1]}`;
}

/** `1,024`. Not `toLocaleString`, whose first call loads tables and slows the start. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `1 game`, `1,000 games`. */
export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatSize({ rows, cols }: Size): string {
  return `${rows}×${cols}`;
}

/** The pace of autoplay or a replay. */
export function formatDelay(delay: number): string {
  if (delay === 0) return 'flat out';
  if (delay > 1000) return `${Number((delay / 1000).toFixed(1))} s a move`;
  return delay === 1000 ? '1 move/s' : `${Number((1000 / delay).toFixed(1))} moves/s`;
}

/** An exact share, with the fewest decimals that tell it from 0% and 100%. */
export function formatChance(chance: number): string {
  const isClear = (decimals: number): boolean => Number((chance * 100).toFixed(decimals)) % 100 > 0;
  return formatPercent(chance, DECIMALS.find(isClear) ?? 0);
}

/** An estimate, in whole percent, since further digits are noise. */
export function formatOdds(chance: number): string {
  return formatPercent(chance, 0);
}

/** It reads as 0% or 100% only when it is. */
export function formatPercent(chance: number, decimals: number): string {
  const rounded = (chance * 100).toFixed(decimals);
  const step = 10 ** -decimals;
  if (chance > 0 && Number(rounded) === 0) return `<${step.toFixed(decimals)}%`;
  if (chance < 1 && Number(rounded) === 100) return `>${(100 - step).toFixed(decimals)}%`;
  return `${rounded}%`;
}
