import type { Size } from '@kibitz/engine';
import { commonText, paceText } from '../catalogue/en/common.ts';
import { language } from '../catalogue/section.ts';

const UNITS = ['k', 'M', 'G', 'T'];
const DECIMALS = [0, 1, 2, 3, 4];

/** A tile's value, shortened in binary units (`128k`, `1M`) if it is wider than `width`. */
export function tileLabel(value: number, width: number): string {
  if (String(value).length <= width || value < 1024) return String(value);
  const power = Math.min(UNITS.length, Math.floor(Math.round(Math.log2(value)) / 10));
  return `${value / 1024 ** power}${UNITS[power - 1]}`;
}

const formats = new Map<string, Intl.NumberFormat>();

/** With just so many decimals. English does without `Intl`, whose first call slows a command's start. */
export function formatDecimal(value: number, decimals: number): string {
  if (language() === 'en')
    return value.toFixed(decimals).replace(/\B(?<!\.\d*)(?=(\d{3})+\b)/g, ',');
  const key = `${language()} ${decimals}`;
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const format = formats.get(key) ?? new Intl.NumberFormat(language(), digits);
  formats.set(key, format);
  return format.format(value);
}

/** `1,024`. */
export function formatCount(count: number): string {
  return formatDecimal(count, 0);
}

/** `1 game`, `1,000 games`. For the command's output, which is in English. */
export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatSize({ rows, cols }: Size): string {
  return `${rows}×${cols}`;
}

/** The pace of autoplay or a replay. */
export function formatDelay(delay: number): string {
  if (delay === 0) return paceText.flatOut();
  const rounded = (value: number): number => Number(value.toFixed(1));
  return delay > 1000
    ? paceText.slow({ seconds: rounded(delay / 1000) })
    : paceText.quick({ count: rounded(1000 / delay) });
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
  const rounded = Number((chance * 100).toFixed(decimals));
  const step = 10 ** -decimals;
  const percent = (value: number): string =>
    commonText.percent({ figure: formatDecimal(value, decimals) });
  if (chance > 0 && rounded === 0) return `<${percent(step)}`;
  if (chance < 1 && rounded === 100) return `>${percent(100 - step)}`;
  return percent(rounded);
}

/** A share of moves or games, rounded down, so that it is 100% only with no miss. */
export function formatRate(share: number): string {
  return commonText.percent({ figure: Math.floor(100 * share + 1e-9) });
}
