import type { Page, Screen } from './page.ts';
import { Display } from './terminal/display.ts';
import { type Key, listenForKeys, type Paste } from './terminal/keys.ts';
import { takeOver } from './terminal/takeover.ts';
import { chooseColours } from './theme.ts';

const SHORTEST_FRAME = 16;
const LONGEST_FRAME = 300;
/** The rest after a frame, as a multiple of its cost, so that drawing never starves the AI. */
const REST_PER_FRAME = 5;

/**
 * Shows pages until the player leaves, and settles with the terminal as it was found. `save` is
 * given its turn first, however the end comes.
 */
export function runScreen(
  start: (screen: Screen) => void,
  save = async (): Promise<void> => {},
): Promise<void> {
  chooseColours(process.stdout);
  const pages: Page[] = [];
  const keys: (Key | Paste)[] = [];
  let running = true;
  let pressing = false;
  let frameTimer: NodeJS.Timeout | undefined;
  let nextFrame = 0;

  return new Promise((resolve, reject) => {
    const fail = (error: unknown): void => void finish(() => reject(error));
    const quit = (): void => void finish(resolve);
    const display = new Display(process.stdout, fail);
    const terminal = takeOver(() => {
      display.forget();
      redraw();
    }, save);
    const stopListening = listenForKeys(process.stdin, hear);
    process.stdin.once('end', quit).once('error', quit);

    async function finish(settle: () => void): Promise<void> {
      if (!running) return;
      running = false;
      clearTimeout(frameTimer);
      stopListening();
      // Writing to a terminal that has been closed ends the process.
      await save();
      display.close();
      terminal.release();
      for (const page of pages.toReversed()) page.close?.();
      settle();
    }

    /** Always on a timer, which runs after the saves that a key has set going. */
    function redraw(): void {
      if (running) frameTimer ??= setTimeout(draw, Math.max(0, nextFrame - performance.now()));
    }

    function draw(): void {
      frameTimer = undefined;
      // A slow line gets fewer frames, not a growing queue of old ones.
      if (process.stdout.writableNeedDrain) return void process.stdout.once('drain', redraw);
      const began = performance.now();
      display.show(pages.at(-1)?.view(display.area));
      const rest = (performance.now() - began) * REST_PER_FRAME;
      nextFrame = performance.now() + Math.min(LONGEST_FRAME, Math.max(SHORTEST_FRAME, rest));
    }

    function hear(key: Key | Paste): void {
      keys.push(key);
      if (!pressing) pressAll().catch(fail);
    }

    async function pressAll(): Promise<void> {
      pressing = true;
      for (let key = keys.shift(); key !== undefined && running; key = keys.shift()) {
        if (typeof key !== 'string') pages.at(-1)?.paste?.(key.text);
        else if (key === 'ctrl-c' || key === 'ctrl-d') quit();
        else if (key === 'ctrl-z') terminal.suspend();
        else if (key === 'ctrl-l') display.forget();
        else {
          const result = pages.at(-1)?.press(key, display.area);
          if (result instanceof Promise) await result;
        }
      }
      pressing = false;
      // The player is waiting for this frame, so it takes no rest.
      clearTimeout(frameTimer);
      frameTimer = undefined;
      nextFrame = 0;
      redraw();
    }

    /** One that was still loading when the screen closed must leave no timer running. */
    function open(page: Page): void {
      if (running) pages.push(page);
      else page.close?.();
    }

    function back(): void {
      pages.pop()?.close?.();
      if (pages.length === 0) quit();
    }

    function home(): void {
      while (pages.length > 1) back();
    }

    try {
      start({ open, back, home, redraw, quit });
      redraw();
    } catch (error) {
      fail(error);
    }
  });
}
