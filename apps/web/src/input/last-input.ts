// What the player did last, for the parts that must tell a slip from an intention.

/** Milliseconds within which a second tap or press is part of the first. */
export const DOUBLE_INPUT = 450;
/** The buttons that nobody means to press twice in a row. */
export const ONCE_ONLY = '.button.primary, dialog .button.plain';
/** Keys that press things, and do so once however long they are held. */
const PRESSING_KEYS = ['Enter', ' ', 'Escape'];

let last: { readonly key: string; readonly at: number } | undefined;
let pointing = false;
let spent:
  | { readonly key: string; readonly focus: Element | null; readonly until: number }
  | undefined;

export function watchInput(): void {
  addEventListener('pointerdown', hearPointer, true);
  addEventListener('keydown', hearKey, true);
  addEventListener('click', hearClick, true);
}

function hearPointer(): void {
  pointing = true;
  last = undefined;
}

function hearKey(event: KeyboardEvent): void {
  const { key, target, repeat } = event;
  last = { key, at: Date.now() };
  if (key === 'Tab') pointing = false;
  if (spent?.key !== key) spent = undefined;
  const doubled = spent?.focus === target && last.at < spent.until;
  const held = repeat && PRESSING_KEYS.includes(key) && !(target instanceof HTMLTextAreaElement);
  if (!doubled && !held) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function hearClick({ target }: MouseEvent): void {
  if (target instanceof Element && target.closest(ONCE_ONLY)) spendLastKey();
}

/** Whether the focus is where a click left it, and not where the player has tabbed to. */
export function focusIsIncidental(): boolean {
  return pointing;
}

/** Keeps a second Enter or Space from whatever has taken the focus after the first. */
export function spendLastKey(): void {
  // This allows a moment for a screen to load.
  if (!last || Date.now() - last.at >= 3 * DOUBLE_INPUT) return;
  if (last.key !== 'Enter' && last.key !== ' ') return;
  spent = { key: last.key, focus: document.activeElement, until: Date.now() + DOUBLE_INPUT };
}
