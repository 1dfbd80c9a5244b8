// A run of quick taps at one spot presses one thing. Once that has gone from under the finger, or has
// become another button, the rest of the run is ignored. Nothing else ever is.
import { DOUBLE_INPUT, ONCE_ONLY } from './last-input.ts';

/** How far apart two taps of one run may land, in pixels. */
const REACH = 40;
/** What stops something, and so must work however fast it is tapped. */
const URGENT = '[data-urgent=true]';
const CONTROLS = 'button, label, a, dialog, [role=gridcell]';

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly at: number;
}

let isTouch = false;
let last: Tap | undefined;
/** The last tap that was let through. */
let pressed:
  | { readonly tap: Tap; readonly control: Element | undefined; readonly label: string }
  | undefined;

const controlOf = (element: unknown): Element | undefined =>
  (element instanceof Element && element.closest(CONTROLS)) || undefined;

/** A button with other words is another button. A cell that changes is still itself. */
function labelOf(control: Element | undefined): string {
  return control?.matches('button') ? (control.ariaLabel ?? control.textContent) : '';
}

function isSpent(): boolean {
  if (!pressed?.control) return false;
  const { tap, control, label } = pressed;
  const under = controlOf(document.elementFromPoint(tap.x, tap.y));
  return under !== control || labelOf(under) !== label || control.matches(ONCE_ONLY);
}

function hearClick(event: MouseEvent): void {
  // A key or a script has pressed it.
  if (event.detail === 0) return;
  const tap = { x: event.x, y: event.y, at: Date.now() };
  // The system counts a mouse's clicks. Not every browser counts a finger's.
  const isInRun = isTouch
    ? last && tap.at - last.at < DOUBLE_INPUT && Math.hypot(tap.x - last.x, tap.y - last.y) <= REACH
    : event.detail > 1;
  last = tap;
  const control = controlOf(event.target);
  if (isInRun && isSpent() && !control?.matches(URGENT)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else pressed = { tap, control, label: labelOf(control) };
}

export function guardTaps(): void {
  addEventListener(
    'pointerdown',
    ({ pointerType }) => {
      isTouch = pointerType !== 'mouse';
    },
    true,
  );
  addEventListener('click', hearClick, true);
}
