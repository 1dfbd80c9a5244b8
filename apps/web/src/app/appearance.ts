/** What each browser chooses for itself. The style sheets read each from the root's `data-`. */
export const LOOKS = {
  theme: ['auto', 'light', 'dark'],
  animation: ['auto', 'off', 'quick', 'normal', 'slow'],
} as const;

export type Look = keyof typeof LOOKS;

/** In localStorage, which unlike IndexedDB can be read before the first paint. */
const keyOf = (look: Look): string => `kibitz.${look}.v1`;
const { dataset } = document.documentElement;

export function currentLook(look: Look): string {
  return LOOKS[look].find((choice) => choice === dataset[look]) ?? 'auto';
}

export function restoreAppearance(): void {
  try {
    for (const look of Object.keys(LOOKS) as Look[]) {
      dataset[look] = localStorage.getItem(keyOf(look)) ?? 'auto';
    }
  } catch {
    // Without storage the page follows the system.
  }
}

export function chooseLook(look: Look, choice: string): void {
  dataset[look] = choice;
  try {
    localStorage.setItem(keyOf(look), choice);
  } catch {
    // The choice then lasts as long as the page.
  }
}

/** What the length of every animation is multiplied by. */
export function animationPace(): number {
  return Number(getComputedStyle(document.documentElement).getPropertyValue('--pace'));
}
