import type { ReactNode } from 'react';
import type { Area } from './terminal/display.ts';
import type { Key } from './terminal/keys.ts';

/** What fills the screen and hears the keys. Its state lives outside React, so none is stale. */
export interface Page {
  /** Later keys wait for a promise, so that they reach the page that it opens. */
  press(key: Key, area: Area): unknown;
  /** A paste is never keys. A page without this ignores it. */
  paste?(text: string): void;
  view(area: Area): ReactNode;
  close?(): void;
}

/** A stack of pages. It is drawn again after every key. Every function works unbound. */
export interface Screen {
  open(page: Page): void;
  /** Closes the top page. Closing the last one quits. */
  back(): void;
  /** Closes every page but the first. */
  home(): void;
  /** For a change that no key made. */
  redraw(): void;
  quit(): void;
}
