// What the player did last, for the parts that must tell a slip from an intention.

/** Milliseconds within which a second tap or press is part of the first. */
export const DOUBLE_INPUT = 450;
/** Keys that press things, and do so once however long they are held. */
const PRESSING_KEYS = ['Enter', ' ', 'Escape'];

let last: MouseEvent | KeyboardEvent | undefined;
let lastAt = 0;
let pointing = false;
let spent:
  | { readonly key: string; readonly focus: Element | null; readonly until: number }
  | undefined;

export function watchInput(): void {
  addEventListener('pointerdown', () => (pointing = true), true);
  // A click that a key has made has no count of clicks.
  addEventListener('click', (event) => event.detail && remember(event), true);
  addEventListener('keydown', hearKey, true);
}

function remember(event: MouseEvent | KeyboardEvent): void {
  last = event;
  lastAt = Date.now();
}

/** The input that has just changed the page, allowing a moment for a screen to load. */
function recentInput(): MouseEvent | KeyboardEvent | undefined {
  return Date.now() - lastAt < 3 * DOUBLE_INPUT ? last : undefined;
}

function hearKey(event: KeyboardEvent): void {
  const { key, target, repeat } = event;
  remember(event);
  if (key === 'Tab') pointing = false;
  if (spent?.key !== key) spent = undefined;
  const doubled = spent?.focus === target && lastAt < spent.until;
  const held = repeat && PRESSING_KEYS.includes(key) && !(target instanceof HTMLTextAreaElement);
  if (!doubled && !held) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Whether the focus is where a click left it, and not where the player has tabbed to. */
export function focusIsIncidental(): boolean {
  return pointing;
}

export function recentTap(): MouseEvent | undefined {
  const input = recentInput();
  return input instanceof MouseEvent ? input : undefined;
}

/** Keeps a second Enter or Space from whatever has taken the focus after the first. */
export function spendLastKey(): void {
  const input = recentInput();
  if (!(input instanceof KeyboardEvent) || (input.key !== 'Enter' && input.key !== ' ')) return;
  spent = { key: input.key, focus: document.activeElement, until: Date.now() + DOUBLE_INPUT };
}
