import type { Direction } from '@kibitz/engine';
import { KEY_DIRECTIONS } from '@kibitz/play';
import { useEffect, useEffectEvent } from 'react';
import { focusIsIncidental, spendLastKey } from './last-input.ts';

/** Actions by direction, or by key in lower case, such as `h`, `escape` or `ctrl+z`. */
export type KeyMap = Readonly<Record<string, (() => void) | undefined>>;

/** WASD goes by position, so that it is ZQSD on a French keyboard. */
export function directionOfKey(event: KeyboardEvent): Direction | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  if (event.key.startsWith('Arrow')) return event.key.slice(5).toLowerCase() as Direction;
  return event.code.startsWith('Key') ? KEY_DIRECTIONS[event.code[3].toLowerCase()] : undefined;
}

function nameOfKey(event: KeyboardEvent): string {
  const key = event.key.toLowerCase();
  if (event.shiftKey && key.startsWith('arrow')) return 'shift+arrow';
  if (event.ctrlKey || event.metaKey) return `ctrl+${event.shiftKey ? 'shift+' : ''}${key}`;
  return directionOfKey(event) ?? key;
}

function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (document.querySelector('dialog[open]')) return true;
  if (!(target instanceof Element) || key === 'Escape' || focusIsIncidental()) return false;
  if (target.matches('[type=range]')) return key === 'ArrowLeft' || key === 'ArrowRight';
  return target.matches('input') || (target.matches('button') && (key === ' ' || key === 'Enter'));
}

/** Hears keys anywhere on the page, except those meant for a dialog or a control tabbed to. */
export function useKeys(keys: KeyMap): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || event.altKey || belongsToControl(event)) return;
    const action = keys[nameOfKey(event)];
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  // A main action that has just appeared takes Enter from a button that was tabbed to before it.
  const hasMainAction = keys.enter !== undefined;
  useEffect(() => {
    const { activeElement: focus } = document;
    if (!hasMainAction || !(focus instanceof HTMLButtonElement) || focus.closest('dialog')) return;
    focus.blur();
    spendLastKey();
  }, [hasMainAction]);
}

/** Whenever `shown` changes, the Enter or Space that changed it does not count twice. */
export function useSpentKey(shown: string): void {
  useEffect(() => {
    if (!document.querySelector('dialog[open]')) spendLastKey();
  }, [shown]);
}
