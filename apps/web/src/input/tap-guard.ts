// Keeps a tap from a control that has just come under the finger. It watches the whole page, so no
// screen has to know of it.
import { DOUBLE_INPUT, ONCE_ONLY } from './last-input.ts';

const CONTROLS =
  'button, a[href], input, label, select, summary, textarea, [role=button], [data-picking=true] [role=gridcell]';
/** How far from the last tap the next may land, in pixels. */
const REACH = 40;
/** How long a finger stays over the spot, which allows a moment for a screen to load. */
const LINGER = 3 * DOUBLE_INPUT;
/** The style sheet has taps pass such a control by. */
const MARK = 'data-just-appeared';

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Sighting {
  readonly label: string;
  readonly isUnder: boolean;
}

let finger: Point = { x: Number.NEGATIVE_INFINITY, y: 0 };
let seen = new Map<Element, Sighting>();
const guarded = new Set<Element>();
let release: ReturnType<typeof setTimeout> | undefined;
let leave: ReturnType<typeof setTimeout> | undefined;
let observer: MutationObserver | undefined;

export function guardTaps(): void {
  addEventListener('pointerdown', touch, true);
  addEventListener('pointerup', (event) => observer && watch(event), true);
  // The finger is scrolling, and sees what it brings along.
  addEventListener('pointercancel', stopWatching, true);
  // A control may come into sight by an animation, with no change to the document.
  addEventListener('animationstart', () => observer && look(), true);
  addEventListener('click', ({ target, detail }) => {
    const control = target instanceof Element && target.closest(ONCE_ONLY);
    if (control && detail > 0) guard([control]);
  });
}

function touch(event: PointerEvent): void {
  const isNear = Math.hypot(event.x - finger.x, event.y - finger.y) <= REACH;
  // A run of taps is one intention, however long it goes on.
  if (isNear) guard([]);
  else releaseAll();
  watch(event);
}

function watch({ x, y }: Point): void {
  finger = { x, y };
  seen = controlsInReach();
  observer ??= new MutationObserver(look);
  observer.observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributes: true,
  });
  clearTimeout(leave);
  leave = setTimeout(stopWatching, LINGER);
}

function stopWatching(): void {
  observer?.disconnect();
  observer = undefined;
}

function look(): void {
  const before = seen;
  seen = controlsInReach();
  const arrived = [...seen].filter(([control, { label, isUnder }]) => {
    const old = before.get(control);
    return old?.label !== label || (isUnder && !old.isUnder);
  });
  if (arrived.length > 0) guard(arrived.map(([control]) => control));
}

/** An open sheet hides every other control, and its backdrop is one. */
function controlsInReach(): Map<Element, Sighting> {
  const sheet = document.querySelector('dialog[open]');
  const found = new Map<Element, Sighting>();
  if (sheet) found.set(sheet, { label: '', isUnder: distanceTo(sheet) > 0 });
  for (const control of (sheet ?? document).querySelectorAll(CONTROLS)) {
    const distance = distanceTo(control);
    if (distance > REACH || getComputedStyle(control).visibility !== 'visible') continue;
    found.set(control, { label: labelOf(control), isUnder: distance === 0 });
  }
  return found;
}

/** A button with other words is another button. A cell or a field that changes is still itself. */
function labelOf(control: Element): string {
  if (!control.matches('button')) return '';
  return (control.getAttribute('aria-label') ?? control.textContent).replace(/\P{L}/gu, '');
}

function distanceTo(element: Element): number {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const { x, y } = finger;
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

function guard(controls: readonly Element[]): void {
  for (const control of controls) {
    control.toggleAttribute(MARK, true);
    guarded.add(control);
  }
  clearTimeout(release);
  release = setTimeout(releaseAll, DOUBLE_INPUT);
}

function releaseAll(): void {
  for (const control of guarded) control.removeAttribute(MARK);
  guarded.clear();
}
