import type { lookText } from '@kibitz/play';
import { readSetting, writeSetting } from './browser-settings.ts';
/** The style sheets read each from the root's `data-`. */
export const LOOKS = {
  theme: ['auto', 'light', 'dark'],
  animation: ['auto', 'off', 'quick', 'normal', 'slow'],
} as const;

export type Look = keyof typeof LOOKS;

const keyOf = (look: Look): string => `kibitz.${look}.v1`;
const { dataset } = document.documentElement;

export function currentLook(look: Look): keyof typeof lookText {
  return LOOKS[look].find((choice) => choice === dataset[look]) ?? 'auto';
}

function applyLook(look: Look, choice: string): void {
  dataset[look] = choice;
  // The browser's own bar takes the colour of whichever of these matches.
  const theme = currentLook('theme');
  for (const meta of document.querySelectorAll<HTMLMetaElement>('meta[name=theme-color]')) {
    const { scheme } = meta.dataset;
    meta.media =
      theme === 'auto' ? `(prefers-color-scheme: ${scheme})` : theme === scheme ? 'all' : 'not all';
  }
}

export function restoreAppearance(): void {
  for (const look of Object.keys(LOOKS) as Look[])
    applyLook(look, readSetting(keyOf(look)) ?? 'auto');
}

export function chooseLook(look: Look, choice: string): void {
  applyLook(look, choice);
  writeSetting(keyOf(look), choice);
}

/** What the length of every animation is multiplied by. */
export function animationPace(): number {
  return Number(getComputedStyle(document.documentElement).getPropertyValue('--pace'));
}
